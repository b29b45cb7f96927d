//! The Makefile's targets and variables.

mod common;

use common::cargo::{Ran, finish, mock_cargo, scratch, shell};
use common::oracle;

/// Builds in the checkout's own folder, where the library's tests have built its dependencies.
fn in_checkout(line: &str) -> Ran {
    finish(shell(line).env_remove("CARGO_TARGET_DIR"))
}

/// What a line that succeeds prints. cargo may warn of things that are not this project's.
#[track_caller]
fn printed_by(line: &str) -> String {
    let ran = in_checkout(line);
    assert_eq!(ran.code, Some(0), "{ran:?}");
    ran.stdout
}

#[test]
fn moves_succeeds_exactly_when_the_answer_is_printed() {
    assert!(printed_by("make").contains("A3C"));
    assert!(printed_by("make moves HEIGHT=7").contains("A6C"));
    let raw = printed_by("HANOI_HEIGHT=2 make moves raw=1");
    assert!(raw.contains("Move<A, UInt<UTerm, B1>, C>"));
    let ran = in_checkout("make moves height=24");
    assert!(ran.code != Some(0) && ran.stdout.contains("from 0 to 23"), "{ran:?}");
}

#[test]
fn ascii_draws_the_step_that_is_asked_for() {
    let step = printed_by("make ascii height=8 move=137");
    assert_eq!(step, include_str!("../../tests/expected/height-8-move-137.txt"));
    assert_eq!(printed_by("make ascii move=0"), oracle::drawn_step(4, 0));
    let last = printed_by("make ascii height=64 move=18,446,744,073,709,551,614");
    assert_eq!(last, oracle::drawn_step(64, u64::MAX - 1));
}

#[test]
fn the_solve_example_counts_the_moves_of_the_puzzle_that_is_set() {
    let solve = |settings| printed_by(&format!("{settings} cargo run --quiet --example solve"));
    assert_eq!(solve("HANOI_HEIGHT=64"), format!("{}\n", u64::MAX));
    assert_eq!(solve("HANOI_HEIGHT=5 HANOI_PUZZLE=adjacent"), format!("{}\n", 3_u32.pow(5) - 1));
}

/// Runs `line` with a cargo that only lists its arguments and its variables, one a line.
fn mocked(test: &str, line: &str) -> Ran {
    let path = mock_cargo(&scratch(test), r#"printf '%s\n' "$@"; env"#);
    finish(shell(line).env("PATH", path))
}

#[test]
fn variables_reach_cargo_in_each_spelling_and_unexpanded() {
    for (line, wanted) in [
        ("make moves HEIGHT=7", "HANOI_HEIGHT=7"),
        ("make moves heights=6", "HANOI_HEIGHT=6"),
        ("make moves HANOI_HEIGHT=5", "HANOI_HEIGHT=5"),
        ("height=3 make moves", "HANOI_HEIGHT=3"),
        ("HEIGHT='$(error expanded)' make moves", "HANOI_HEIGHT=$(error expanded)"),
        ("HANOI_HEIGHT=2 make moves height=3", "HANOI_HEIGHT=3"),
        ("make RAW=yes", "HANOI_RAW=yes"),
        ("make moves PUZZLE='four rods'", "HANOI_PUZZLE=four rods"),
        ("make ascii puzzle=cyclic", "HANOI_PUZZLE=cyclic"),
        ("make ascii MOVE=3", "HANOI_MOVE=3"),
        ("make moves HEIGHT='$(error expanded)'", "HANOI_HEIGHT=$(error expanded)"),
        ("make moves HANOI_PUZZLE='$(error expanded)'", "HANOI_PUZZLE=$(error expanded)"),
        ("make times puzzle='`echo x` \"y\"'", "--puzzle=`echo x` \"y\""),
        ("make times EXAMPLE=a,b", "--example=a,b"),
        ("make times HEIGHTS=1..3", "--heights=1..3"),
        ("heights=1..3 make times", "--heights=1..3"),
        ("HANOI_HEIGHT=2 make times", "--heights=4,8,12,16..21"),
        ("make times puzzle=cyclic", "--heights=6..14"),
        ("make times example='$(error expanded) `echo x`'", "--example=$(error expanded) `echo x`"),
        ("make moves RUSTFLAGS=-O CARGO_BUILD_JOBS=1 SHELL=/bin/sh", "RUSTFLAGS=-O"),
        ("HEIGHT=1080 make test", "HANOI_HEIGHT="),
        ("make test-all TRYBUILD=overwrite", "TRYBUILD=overwrite"),
        ("make test-all TRYBUILD='$(error expanded)'", "TRYBUILD=$(error expanded)"),
    ] {
        let ran = mocked("make-variables", line);
        assert!(ran.stdout.lines().any(|said| said == wanted), "{line}: {}", ran.stderr);
    }
}

#[test]
fn times_explains_its_own_two_examples_and_ends_by_naming_its_files() {
    let [first, other] = ["make times", "make times example=append"]
        .map(|line| mocked("make-times", line).success());
    assert!(first.contains("\n--example=solve,moves\n") && !first.contains("--puzzle"));
    assert!(first.contains("`solve` pays") && !other.contains("`solve` pays"));
    for said in [first, other] {
        assert!(said.ends_with("\nWrote target/times.csv and target/times.svg.\n"), "{said}");
    }
}

#[test]
fn a_variable_that_the_target_does_not_use_is_one_error() {
    for (line, cause) in [
        ("make moves n=7", "`make moves` does not use n; it takes height puzzle raw"),
        ("make discs=7", "`make moves` does not use discs"),
        ("make moves Height=7", "does not use Height; it takes height"),
        ("make moves name=7", "does not use name"),
        ("make moves move=3", "does not use move"),
        ("make ascii height=8 moves=3", "does not use moves; it takes height move puzzle"),
        ("make times runs=5", "it takes example height move puzzle raw"),
        ("make clean height=1", "it takes no variables"),
        ("make moves height=2 HEIGHT=3", "are one variable"),
    ] {
        mocked("make-refusals", line).refused(cause);
    }
}
