//! A learner's slips, through every feature. None may hang, pass, or blame an innocent call.

mod common;

use common::HANOI;
use common::cargo::{Ran, UserCrate};

/// Each use of a solver `Mine` for the classic puzzle of `N` discs.
const USES: [&str; 10] = [
    "assert_solves!(N, type Mine);",
    "const _: Solution = solution::<Mine>();",
    "fn outline() -> String { trace::<Mine>().to_string() }",
    "const _: &str = draw_solution!(type Classic<N>, type Mine);",
    "const _: &str = draw_step!(type Classic<N>, type Mine, 0);",
    "const _: usize = size_of::<Played<StartOf<Classic<N>>, Mine>>();",
    "const _: usize = size_of::<LengthOf<Mine>>();",
    "const _: usize = size_of::<MovesOf<Mine>>();",
    "const _: usize = size_of::<Flat<Mine>>();",
    "print_moves!(type Mine);",
];

const MOVE: &str = "Move<S, Sub1<UInt<H, L>>, T>";

fn check(user: &UserCrate, solver: &str, height: usize, uses: &str) -> Ran {
    let mine = format!("const N: usize = {height}; type Mine = Hanoi<typenum::U<N>, A, B, C>;");
    let ran = user.check(&format!("{solver} {mine} {uses}"));
    assert!(!ran.stderr.contains("is the answer"), "{}", ran.stderr);
    ran
}

/// The error's own line names the culprit, and a taller tower gets no more errors.
fn assert_named(name: &str, solver: &str, culprit: &str) {
    let user = UserCrate::new(name);
    for each in USES {
        let ran = check(&user, solver, 3, each);
        let first = ran.first_error("").lines().next().unwrap().replace("typed_hanoi::", "");
        assert!(first.replace("typenum::", "").contains(culprit), "{each}: {first}");
    }
    let count =
        |height| check(&user, solver, height, &USES.join("\n")).stderr.matches("error[").count();
    assert!(count(20) <= count(10));
}

#[test]
fn a_missing_base_case() {
    assert_named("no-base", &HANOI.replace("Hanoi<typenum::U0,", "Hanoi<(),"), "`Hanoi<UTerm, ");
}

#[test]
fn a_move_with_its_arguments_swapped() {
    let solver = HANOI.replace(MOVE, "Move<Sub1<UInt<H, L>>, S, T>");
    assert_named("swapped", &solver, "`Move<UInt<UInt<UTerm, B1>, B0>, A, C>` is not a move");
}

#[test]
fn a_helper_with_no_impl_at_every_level() {
    let solver = HANOI.replace(MOVE, "Helper<Sub1<UInt<H, L>>>") + "struct Helper<N>(N);";
    assert_named("no-impl", &solver, "`Helper<UInt<UInt<UTerm, B1>, B0>>`");
}

#[test]
fn a_call_that_never_shrinks_is_an_overflow() {
    let user = UserCrate::new("endless");
    for (index, each) in USES.into_iter().enumerate() {
        let rods = ["S, T, V", "V, S, T"][index % 2];
        let shrinks = format!("Hanoi<Sub1<UInt<H, L>>, {rods}>");
        let solver = HANOI.replace(&shrinks, &format!("Hanoi<UInt<H, L>, {rods}>"));
        check(&user, &solver, 20, each).first_error("E0275");
    }
}

#[test]
fn a_call_that_expands_straight_to_itself_is_an_overflow() {
    let user = UserCrate::new("circular");
    for (index, each) in USES.into_iter().enumerate() {
        let body = ["Self", "Hanoi<typenum::U0, T, V, S>"][index % 2];
        let solver = HANOI.replace("Output = HNil", &format!("Output = {body}"));
        check(&user, &solver, 20, each).first_error("E0275");
    }
}

/// The next trait solver skips a constant in which it meets an overflow. So generic code must not be
/// able to read a result without a bound that works it out, at any depth near the limit.
#[test]
fn no_false_assertion_passes_through_a_generic_bound() {
    let bounds = [
        ("Solve", "length::<S>() == 5"),
        ("CountMoves<Output: Unsigned>", "S::Output::U64 == 5"),
        ("ListMoves<Output: Reflect<Value = &'static [MoveValue]>>", "S::Output::VALUE.len() == 5"),
        ("Flatten<Output: HList>", "S::Output::LEN == 5"),
        ("Sized where Classic<1>: Check<S>", "check::<Classic<1>, S>().solves()"),
    ];
    let mut code = String::from(
        "use typenum::*; struct Chain<N>(N);
        impl Expand for Chain<U0> { type Output = HNil; }
        impl<H, L> Expand for Chain<UInt<H, L>> where UInt<H, L>: core::ops::Sub<B1> {
            type Output = HList![Chain<Sub1<UInt<H, L>>>, Move<A, U0, B>, Move<B, U0, A>];
        }\n",
    );
    for (index, (bound, claim)) in bounds.iter().enumerate() {
        let (bound, clause) = bound.split_at(bound.find(" where").unwrap_or(bound.len()));
        code += &format!("const fn claim{index}<S: {bound}>() -> bool {clause} {{ {claim} }}\n");
        for depth in (24..32).chain([70, 100]) {
            code += &format!("const _: () = assert!(claim{index}::<Chain<U{depth}>>());\n");
        }
    }
    let user = UserCrate::new("false-claims");
    user.check("fn count<S: CountMoves>() -> u64 { <S::Output as typenum::Unsigned>::U64 }")
        .first_error("Unsigned");
    let said = user.check(&code).stderr;
    let source = std::fs::read_to_string(user.path().join("src/lib.rs")).unwrap();
    for (line, number) in source.lines().zip(1..).filter(|(line, _)| line.starts_with("const _")) {
        assert!(said.contains(&format!("--> src/lib.rs:{number}:")), "this passed: {line}");
    }
}
