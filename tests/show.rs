//! `show` on seeded random types. The generator writes each type twice: as code, and as it should show.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fmt::Write;

use crate::common::cargo::UserCrate;
use fastrand::Rng;
use typed_hanoi::typenum::{N5, U2, U1000};
use typed_hanoi::{Classic, HList, show, trace};

/// The user's own types. Some have the names of typenum's and frunk's, and even their last modules.
const ITEMS: &str = "
    use typenum::{B0, B1, NInt, PInt, UInt, UTerm, Z0};
    mod uint { pub struct UInt<X, Y>(X, Y); pub struct UTerm; }
    mod hlist { pub struct HCons<X, Y>(X, Y); pub struct HNil; }
    mod größen { pub struct Größe<X, Y>(X, Y); pub struct 塔; }
    struct Pair<X, Y>(X, Y);
    struct Tagged<const TAG: char, X>(X);
    struct Flags<const N: i32, const ON: bool>;
    trait Holds<X> { type Item; }
";

const LEAVES: [(&str, &str); 10] = [
    ("u8", "u8"),
    ("()", "()"),
    ("String", "String"),
    ("B1", "B1"),
    ("Z0", "0"),
    ("HNil", "[]"),
    ("uint::UTerm", "UTerm"),
    ("hlist::HNil", "HNil"),
    ("größen::塔", "塔"),
    ("Flags<-7, true>", "Flags<-7, true>"),
];

/// Types around the types `$0` and `$1`.
const SHAPES: [(&str, &str); 15] = [
    ("Pair<$0, $1>", "Pair<$0, $1>"),
    ("uint::UInt<$0, $1>", "UInt<$0, $1>"),
    ("hlist::HCons<$0, $1>", "HCons<$0, $1>"),
    ("größen::Größe<$0, $1>", "Größe<$0, $1>"),
    ("($0, $1)", "($0, $1)"),
    ("($0,)", "($0,)"),
    ("[$0; 3]", "[$0; 3]"),
    ("&'static [$0]", "&[$0]"),
    ("&'static mut $0", "&mut $0"),
    ("*const $0", "*const $0"),
    ("fn($0) -> Option<$1>", "fn($0) -> Option<$1>"),
    ("unsafe extern \"C\" fn($0, $1)", "unsafe extern \"C\" fn($0, $1)"),
    ("Box<dyn Fn($0) -> Vec<$1>>", "Box<dyn Fn($0) -> Vec<$1>>"),
    ("Box<dyn Holds<$0, Item = $1> + Send>", "Box<dyn Holds<$0, Item = $1> + Send>"),
    ("HList![$0, ...Option<$1>]", "[$0, ...Option<$1>]"),
];

const CHARS: [char; 16] =
    ['<', '>', ',', '\'', '\\', '(', ')', '[', '}', ':', '-', ' ', '\n', 'é', '塔', '\u{200b}'];

/// A typenum of up to 130 digits, whose first is now and then a zero.
fn random_number(random: &mut Rng) -> (String, String) {
    let len = random.choice([1, 2, 3, 4, 5, 6, 7, 10, 20, 65, 128, 129]).unwrap();
    let mut digits: String = (0..len).map(|_| random.digit(2)).collect();
    digits.replace_range(..1, if random.u8(..6) == 0 { "0" } else { "1" });
    number(&digits, random.choice(["", "", "PInt", "NInt"]).unwrap())
}

fn number(digits: &str, sign: &str) -> (String, String) {
    let spell = |int: &str, uint: &str, bit: &str| {
        let after = |high, digit| format!("{uint}UInt<{high}, {bit}B{digit}>");
        let size = digits.chars().fold(format!("{uint}UTerm"), after);
        if sign.is_empty() { size } else { format!("{int}{sign}<{size}>") }
    };
    let shown = match u128::from_str_radix(digits, 2) {
        Ok(size) if digits.starts_with('1') => {
            format!("{}{size}", if sign == "NInt" { "-" } else { "" })
        }
        _ => spell("typenum::int::", "typenum::uint::", "typenum::bit::"),
    };
    (spell("", "", ""), shown)
}

fn random_type(random: &mut Rng, depth: usize) -> (String, String) {
    match random.u8(..if depth < 3 { 9 } else { 2 }) {
        0 => random_number(random),
        1 => random.choice(LEAVES).map(|(code, shown)| (code.into(), shown.into())).unwrap(),
        2 => {
            let (tag, (code, shown)) =
                (random.choice(CHARS).unwrap(), random_type(random, depth + 1));
            (format!("Tagged<{tag:?}, {code}>"), format!("Tagged<{tag:?}, {shown}>"))
        }
        3 | 4 => {
            let (code, shown): (Vec<String>, Vec<String>) =
                (0..random.usize(..5)).map(|_| random_type(random, depth + 1)).unzip();
            (format!("HList![{}]", code.join(", ")), format!("[{}]", shown.join(", ")))
        }
        _ => {
            let (code, shown) = random.choice(SHAPES).unwrap();
            let (x, y) = (random_type(random, depth + 1), random_type(random, depth + 1));
            (
                code.replace("$0", &x.0).replace("$1", &y.0),
                shown.replace("$0", &x.1).replace("$1", &y.1),
            )
        }
    }
}

#[test]
fn random_types_show_as_their_generator_wrote_them() {
    let mut random = Rng::with_seed(6);
    let mut cases: Vec<_> = (0..300).map(|_| random_type(&mut random, 0)).collect();
    for sign in ["", "PInt", "NInt"] {
        let edges = ["0".into(), "1".into(), "1".repeat(128), format!("1{:0128}", 0)];
        cases.extend(edges.map(|digits| number(&digits, sign)));
    }
    cases.extend(CHARS.map(|tag| {
        (format!("HList![Tagged<{tag:?}, UTerm>, UTerm]"), format!("[Tagged<{tag:?}, 0>, 0]"))
    }));
    let shows: String = cases.iter().map(|(code, _)| format!("&show::<{code}>(),\n")).collect();
    let program = format!(
        "#![allow(warnings)] #![recursion_limit = \"512\"] use typed_hanoi::*; {ITEMS}
        fn main() {{ for shown in [{shows}] as [&dyn std::fmt::Display; {}] {{ println!(\"{{shown}}\") }} }}",
        cases.len()
    );
    let output = UserCrate::new("shows").write("src/main.rs", &program).run("cargo run").success();
    assert_eq!(output.lines().count(), cases.len());
    for (shown, (code, expected)) in output.lines().zip(&cases) {
        assert_eq!(shown, expected, "{code}");
    }
}

fn shown<T>(_: &T) -> String {
    show::<HList![T, U2]>().to_string()
}

#[test]
fn closures_functions_and_unsized_types_show_too() {
    fn maker<N: Default>() -> impl Fn() -> N {
        || Option::unwrap_or_default(None)
    }
    assert_eq!(shown(&|| ()), "[{{closure}}, 2]");
    assert_eq!(shown(&maker::<N5>), "[maker<-5>, 2]");
    assert_eq!(shown(&maker::<N5>()), "[maker<-5>::{{closure}}, 2]");
    assert_eq!(shown(&<U2 as Default>::default), "[<2 as Default>::default, 2]");
    assert_eq!(show::<[U2]>().to_string(), "[2]");
    assert_eq!(show::<dyn AsRef<str>>().to_string(), "dyn AsRef<str>");
}

#[test]
fn what_only_looks_like_a_number_or_a_list_is_not_shown_as_one() {
    use typed_hanoi::HCons;
    use typed_hanoi::typenum::{B1, UInt};

    fn odd<T: ?Sized>() -> (String, String) {
        (show::<T>().to_string(), std::any::type_name::<T>().into())
    }
    for (shown, name) in [odd::<UInt<u8, B1>>(), odd::<UInt<U2, u8>>(), odd::<UInt<U2, U2>>()] {
        assert_eq!(shown, name);
    }
    assert_eq!(show::<HCons<U2, U2>>().to_string(), "[2, ...2]");
}

#[test]
fn a_name_keeps_as_much_of_its_path_as_tells_it_apart() {
    #![allow(dead_code, non_camel_case_types)]
    mod left {
        pub struct Id;
        pub mod inner {
            pub struct Id;
        }
    }
    mod right {
        pub struct Id;
        pub struct u8;
        pub mod inner {
            pub struct Id;
        }
    }
    assert_eq!(show::<(left::Id, left::Id)>().to_string(), "(Id, Id)");
    assert_eq!(show::<(left::Id, Vec<right::Id>)>().to_string(), "(left::Id, Vec<right::Id>)");
    assert_eq!(
        show::<HList![left::inner::Id, right::inner::Id, right::Id]>().to_string(),
        "[left::inner::Id, right::inner::Id, right::Id]"
    );
    assert_eq!(show::<(u8, right::u8)>().to_string(), "(u8, right::u8)");
}

#[test]
fn a_typenum_array_shows_as_a_list() {
    use typed_hanoi::typenum::{N2, P1, tarr};
    assert_eq!(show::<tarr![P1, N2]>().to_string(), "[1, -2]");
    assert_eq!(show::<HList![tarr![], tarr![HList![U2]]]>().to_string(), "[[], [[2]]]");
}

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: each call goes on unchanged to the system's allocator.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn neither_show_nor_trace_allocates() {
    let before = ALLOCATIONS.get();
    let mut text = String::with_capacity(10_000);
    write!(text, "{} {}", show::<Vec<HList![U1000, HList![N5], ...u8]>>(), trace::<Classic<3>>())
        .unwrap();
    assert_eq!(ALLOCATIONS.get() - before, 1, "the one allocation is the text's");
    assert!(text.starts_with("Vec<[1000, [-5], ...u8]> Classic<3>\n"));
}
