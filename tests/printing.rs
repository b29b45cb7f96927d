//! `cargo build --example moves` and the printing macros, run as users run them.

use std::path::PathBuf;

use crate::common::cargo::{UserCrate, command, files_under, finish, run, scratch};
use crate::common::oracle::{self, Step};
use typed_hanoi::limits::{MAX_PRINT_HEIGHT, MAX_RAW_HEIGHT};

const PLAIN: &str = "cargo build --example moves";

#[test]
fn the_plain_command_prints_height_4_and_leaves_nothing() {
    let target = scratch("plain-target");
    let ran = finish(command(PLAIN).env("CARGO_TARGET_DIR", &target));
    assert_eq!(ran.labels(), oracle::labels(4));
    ran.one_error("A0B means: move disc 0, the smallest, from rod A to rod B");
    let left: Vec<PathBuf> =
        files_under(&target).into_iter().filter(is_left_by_the_example).collect();
    assert_eq!(left, [] as [PathBuf; 0]);

    // The search finds a long-type file where there is one.
    let shortened = "trait Print { const NOW: () = (); }
        const _: () = <typed_hanoi::MovesOf<typed_hanoi::Classic<5>> as Print>::NOW; fn main() {}";
    let user = UserCrate::new("long-type");
    user.write("src/lib.rs", "").write("examples/moves.rs", shortened);
    finish(command(PLAIN).current_dir(user.path()).env("CARGO_TARGET_DIR", &target));
    assert!(files_under(&target).iter().any(is_left_by_the_example));
}

/// Anything of the example's but cargo's own records.
#[allow(clippy::ptr_arg)]
fn is_left_by_the_example(path: &PathBuf) -> bool {
    let name = path.file_name().unwrap().to_str().unwrap();
    name.contains("long-type") || name.starts_with("moves") && !name.ends_with(".d")
}

#[test]
fn each_height_prints_the_oracles_moves() {
    for height in (0..=12).chain([16]) {
        let ran = run(&format!("HANOI_HEIGHT={height} {PLAIN}"));
        assert!(ran.labels() == oracle::labels(height), "height {height}");
    }
}

#[test]
#[ignore = "slow"]
fn the_tallest_tower_prints_whole_in_a_narrow_terminal() {
    // In fewer columns, rustc would cut the name of the question.
    let narrow = "cargo rustc --example moves -- --diagnostic-width=40";
    let user = UserCrate::new("narrow");
    let code = format!("typed_hanoi::print_moves!({MAX_PRINT_HEIGHT}); fn main() {{}}");
    let ran = user.write("examples/moves.rs", &code).write("src/lib.rs", "").run(narrow);
    let expected = (0..(1 << MAX_PRINT_HEIGHT) - 1).map(|k| oracle::step_at(MAX_PRINT_HEIGHT, k));
    assert!(ran.labels().into_iter().map(Step::parse).eq(expected));
}

#[test]
#[ignore = "slow"]
fn twenty_discs_print_the_oracles_moves() {
    assert!(run(&format!("HANOI_HEIGHT=20 {PLAIN}")).labels() == oracle::labels(20));
}

#[test]
fn raw_mode_prints_the_solvers_own_type() {
    let ran = run(&format!("HANOI_HEIGHT=1 HANOI_RAW=1 {PLAIN}"));
    assert_eq!(ran.answer(), "Moves<HCons<HNil, HCons<Move<A, UTerm, C>, HCons<HNil, HNil>>>>");
}

/// A classic solution as rustc names its type: each half, around the move in the middle.
fn raw_type(steps: &[Step]) -> String {
    let (before, [Step(source, disc, target), after @ ..]) = steps.split_at(steps.len() / 2) else {
        return "HNil".into();
    };
    let digits = format!("{disc:b}");
    let digits = digits.trim_start_matches('0').chars();
    let disc = digits.fold("UTerm".into(), |high: String, bit| format!("UInt<{high}, B{bit}>"));
    let step = format!("Move<{}, {disc}, {}>", oracle::RODS[*source], oracle::RODS[*target]);
    format!("HCons<{}, HCons<{step}, HCons<{}, HNil>>>", raw_type(before), raw_type(after))
}

#[test]
#[ignore = "slow"]
fn the_tallest_raw_type_prints_whole() {
    let ran = run(&format!("HANOI_HEIGHT={MAX_RAW_HEIGHT} HANOI_RAW=1 {PLAIN}"));
    assert!(ran.answer() == format!("Moves<{}>", raw_type(&oracle::solution(MAX_RAW_HEIGHT))));
}

#[test]
fn heights_are_read_as_people_type_them() {
    for (text, height) in [("", 4), (" 3 ", 3), ("+3", 3), ("03", 3), ("3,", 3)] {
        assert_eq!(
            finish(command(PLAIN).env("HANOI_HEIGHT", text)).labels(),
            oracle::labels(height)
        );
    }
}

#[test]
fn a_bad_setting_is_one_short_error() {
    for text in ["abc", "-1", "3.5", "3,5", "24", "64", "99999999999999999999999", "四"] {
        let ran = finish(command(PLAIN).env("HANOI_HEIGHT", text));
        ran.refusal("HANOI_HEIGHT must be a whole number from 0 to 23");
    }
    run(&format!("HANOI_HEIGHT=21 HANOI_RAW=1 {PLAIN}")).refusal("from 0 to 20, not 21");
    run(&format!("HANOI_RAW=maybe {PLAIN}")).refusal("HANOI_RAW must be 1 or 0");
}

#[test]
fn a_puzzle_is_named_as_people_type_it() {
    let printed = |name| finish(command(PLAIN).env("HANOI_HEIGHT", "1").env("HANOI_PUZZLE", name));
    for name in ["four-rods", "Four_Rods", " FOUR RODS ", "FourRods"] {
        assert_eq!(printed(name).labels(), ["A0D"]);
    }
    assert_eq!(printed("").labels(), ["A0C"]);
    assert_eq!(printed("Cyclic").labels(), ["A0B", "B0C"]);
    for name in ["four", "4", "classic,cyclic"] {
        printed(name).refusal("HANOI_PUZZLE must be classic, cyclic, adjacent or four-rods");
    }
    run(&format!("HANOI_PUZZLE=cyclic HANOI_HEIGHT=16 {PLAIN}")).refusal("from 0 to 15, not 16");
    run(&format!("HANOI_RAW=-1 {PLAIN}")).refusal("HANOI_RAW must be 1 or 0");
}

#[test]
fn only_a_puzzles_own_solution_is_called_shortest() {
    let user = UserCrate::new("claims");
    user.check("print_moves!(type Adjacent<1>);").one_error("Answer<Moves<(A0B, B0C)>, Shortest>");
    user.check("print_moves!(type moves![A0C]);").one_error("Answer<Moves<A0C>, AsGiven>");
    user.check("print_moves!(type HList![Classic<1>]);").one_error("<A0C>, AsGiven>");
}

#[test]
fn any_type_prints_whole() {
    let user = UserCrate::new("any-type");
    user.check("print_type!(str);").one_error("`Equals<str, AsGiven>`");
    let ran = user.check("print_type!(MovesOf<Classic<12>>);");
    let said = ran.one_error("this error is the answer");
    assert!(
        said.contains(&format!("`Equals<Moves<{}>, AsGiven>`", raw_type(&oracle::solution(12))))
    );
    assert!(!said.contains("long-type"));
    assert!(!user.check("print_type!(MovesOf<Classic<21>>);").stderr.contains("is the answer"));
}

/// rustc counts the names in a type, and a larger disc has more of them.
#[test]
fn the_raw_form_of_large_discs_is_whole_or_refused() {
    let user = UserCrate::new("large-discs");
    let print = |sizes: std::ops::Range<usize>| {
        let discs: String = sizes.map(|size| format!("typenum::U{size}, ")).collect();
        let start = format!("Board<Tower<A, HList![{discs}]>, Tower<B>, Tower<C>>");
        user.check(&format!("print_moves!(type Relocate<{start}, C>, raw = true);"))
    };
    print(10..30).short_error("too many moves to print whole");
    assert_eq!(print(1000..1010).answer().matches("Move<").count(), 1023);
}

/// Around the depth that a trait solver allows, an answer is whole or is not claimed.
#[test]
#[ignore = "slow"]
fn a_deep_recursion_is_never_an_answer_without_moves() {
    let user = UserCrate::new("deep");
    let depths = || (20..=45).chain(118..=130);
    let chain = "use typenum::*; struct Chain<N>(N);
        impl Expand for Chain<U0> { type Output = HNil; }
        impl<H, L> Expand for Chain<UInt<H, L>> where UInt<H, L>: core::ops::Sub<B1> {
            type Output = HList![Move<A, U0, B>, Move<B, U0, A>, Chain<Sub1<UInt<H, L>>>];
        }";
    let mut answered = 0;
    for depth in depths() {
        let ran = user.check(&format!("{chain} print_moves!(type Chain<U{depth}>);"));
        if ran.stderr.contains("is the answer") {
            assert_eq!(ran.labels().len(), 2 * depth);
            answered += 1;
        }
    }
    assert!(0 < answered && answered < depths().count());
}

#[test]
fn the_macros_print_more_than_once_in_a_module() {
    let code = "use typed_hanoi::*;
        print_moves!(1); print_moves!(2); print_route!([A] => [B]); print_route!([C] => [A]);";
    let said = UserCrate::new("four-answers").write("src/lib.rs", code).run("cargo check").stderr;
    for answer in ["<A0C>", "<(A0B, A1C, B0C)>", "<A0B>", "<C0A>", "due to 4 previous errors"] {
        assert!(said.contains(answer), "{said}");
    }
}
