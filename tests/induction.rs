//! `MovedBy` proves right solvers for every height, and refuses each way to cheat it.
//!
//! Each solver is written once, with words in capitals for its tower, and is tried on HLists and on
//! typenums.

use crate::common::cargo::{IS_NEXT_SOLVER, UserCrate};

const WORDS: [&str; 6] = ["EMPTY", "VARIABLES", "TOWER", "LARGEST", "REST", "SHRINKS"];
const HLISTS: [&str; 6] = ["HNil", "Big, Rest", "HCons<Big, Rest>", "Big", "Rest", "Rest: Sized"];
const TYPENUMS: [&str; 6] = [
    "U0",
    "High, Low",
    "UInt<High, Low>",
    "Sub1<UInt<High, Low>>",
    "Sub1<UInt<High, Low>>",
    "UInt<High, Low>: Sub<B1>",
];

fn on(towers: [&str; 6], solver: &str) -> String {
    WORDS.iter().zip(towers).fold(solver.into(), |text, (word, code)| text.replace(word, code))
}

/// A call `name<N, S, V, T>` that claims to go from `S` to `T`, and has these parts.
fn call(name: &str, parts: &str) -> String {
    format!(
        "struct {name}<N, S, V, T>(N, S, V, T);
        impl<S, V, T> Expand for {name}<EMPTY, S, V, T> {{ type Output = HNil; }}
        impl<VARIABLES, S, V, T> Expand for {name}<TOWER, S, V, T> where SHRINKS {{
            type Output = HList![{parts}];
        }}
        impl<N, S, V, T> Claim for {name}<N, S, V, T> {{ type Source = S; type Target = T; }}"
    )
}

const BASE: &str = "impl Solved for EMPTY {}";
const STEP: &str = "impl<VARIABLES> Solved for TOWER where SHRINKS, REST: Solved {}";

/// The theorem and its proof, for calls given as a name and some orders of rods, such as `ABC CBA`.
fn theorem(ways: &str, calls: &[(&str, &str)]) -> String {
    let mut bounds = String::new();
    for (name, orders) in calls {
        for order in orders.split(' ') {
            let rods: String = order.chars().map(|rod| format!(", {rod}")).collect();
            bounds += &format!(" + MovedBy<{name}<Self{rods}>, {ways}>");
        }
    }
    format!("trait Solved: Sized{bounds} {{}} {BASE} {STEP}")
}

const EVERY_ORDER: &str = "ABC ACB BAC BCA CAB CBA";
const CLASSIC: &str = "Hanoi<REST, S, T, V>, Move<S, LARGEST, T>, Hanoi<REST, V, S, T>";

fn hanoi(parts: &str) -> String {
    call("Hanoi", parts) + &theorem("AnyWay", &[("Hanoi", EVERY_ORDER)])
}

/// The largest disc stops on `V`, and the rest go to and fro.
fn across(ways: &str, orders: &str) -> String {
    let parts = "Across<REST, S, V, T>, Move<S, LARGEST, V>, Across<REST, T, V, S>,
        Move<V, LARGEST, T>, Across<REST, S, V, T>";
    call("Across", parts) + &theorem(ways, &[("Across", orders)])
}

/// Two calls that expand into each other. `One` takes a way that is allowed, and `Two` goes round.
fn one_and_two(ways: &str) -> String {
    let one = "Two<REST, S, T, V>, Move<S, LARGEST, T>, Two<REST, V, S, T>";
    let two = "Two<REST, S, V, T>, Move<S, LARGEST, V>, One<REST, T, V, S>,
        Move<V, LARGEST, T>, Two<REST, S, V, T>";
    let calls = [("One", "ACB BAC CBA"), ("Two", "ABC BCA CAB")];
    call("One", one) + &call("Two", two) + &theorem(ways, &calls)
}

/// Four rods, where each move is to or from D. The rest wait on `V`.
fn star(ways: &str) -> String {
    let parts =
        "Star<REST, S, T, V>, Move<S, LARGEST, D>, Move<D, LARGEST, T>, Star<REST, V, S, T>";
    call("Star", parts) + &theorem(ways, &[("Star", EVERY_ORDER)])
}

const STAR: &str = "HList![(A, D), (D, A), (B, D), (D, B), (C, D), (D, C)]";

#[track_caller]
fn with(solver: &str, right: &str, wrong: &str) -> String {
    assert!(solver.contains(right), "no `{right}` in {solver}");
    solver.replace(right, wrong)
}

/// Asks for the theorem at one height.
fn at(tower: &str) -> String {
    format!("fn holds<N: Solved>() {{}} const _: fn() = holds::<{tower}>;")
}

/// Checks programs in one crate, and holds each to some words of its first error, or to having none.
#[track_caller]
fn assert_first_errors(name: &str, cases: &[(String, Option<&str>)]) {
    let mut code = "#![allow(unused)] use std::ops::Sub; use typed_hanoi::*;\
        use typenum::{B0, B1, Sub1, UInt, consts::*};\n"
        .to_string();
    for (k, (program, _)) in cases.iter().enumerate() {
        code += &format!("mod case_{k} {{ use super::*; {} }}\n", program.replace('\n', " "));
    }
    let user = UserCrate::new(name);
    let ran = user.write("src/lib.rs", &code).run("cargo check --message-format short");
    let said = ran.stderr.replace("typed_hanoi::", "");
    assert!(!said.contains("E0275"), "an overflow leaves the later cases unchecked:\n{said}");
    for (k, (program, expected)) in cases.iter().enumerate() {
        let place = format!("src/lib.rs:{}:", k + 2);
        let first = said.lines().find(|line| line.starts_with(&place));
        let is_right = match (first, expected) {
            (Some(line), Some(words)) => line.contains(words),
            _ => first.is_none() && expected.is_none(),
        };
        assert!(is_right, "{program}\nexpected: {expected:?}\nfound: {first:?}");
    }
    assert_eq!(ran.code == Some(0), cases.iter().all(|case| case.1.is_none()), "{}", ran.stderr);
}

#[test]
fn right_solvers_are_proved() {
    let dithering = "Move<S, LARGEST, T>, Move<T, LARGEST, S>, ".repeat(6);
    let solvers = [
        hanoi(CLASSIC),
        with(&hanoi(CLASSIC), ", AnyWay>", ">"),
        hanoi(&with(CLASSIC, "Move", &(dithering + "Move"))),
        hanoi(
            "HNil, HList![HList![Hanoi<REST, S, T, V>], HNil, HList![Move<S, LARGEST, T>]],
            HList![Hanoi<REST, V, T, S>, HList![Hanoi<REST, S, V, T>]]",
        ),
        hanoi("HCons<Hanoi<REST, S, T, V>, Move<S, LARGEST, T>>, Hanoi<REST, V, S, T>"),
        across("Neighbours", "ABC CBA"),
        across("HList![(D, B), (A, D), (B, D), (D, A), (A, D), (C, C)]", "ADB BDA"),
        one_and_two("Clockwise"),
        one_and_two("HList![(C, B), (C, A), (B, C), (B, A), (A, B)]"),
        star(STAR),
        star("AnyWay"),
    ];
    let mut cases = Vec::new();
    for solver in solvers {
        cases.push((on(HLISTS, &solver) + &at("HList![U9, U4, U1]"), None));
        cases.push((on(TYPENUMS, &solver) + &at("U100"), None));
    }
    assert_first_errors("proved", &cases);
}

const NOT_KNOWN: &str = "the smaller discs are not known to be moved by";
const NO_CLAIM: &str = "is no move, and has no `Claim`";

/// A step from A to C whose inner calls are the right solver's. Its error can name only those rods.
fn from_a_to_c(parts: &str) -> String {
    let claim = "trait Gone: Sized + MovedBy<Go<Self, A, B, C>, AnyWay> {}";
    hanoi(CLASSIC) + &call("Go", parts) + claim + &with(STEP, "Solved for", "Gone for")
}

#[test]
fn a_wrong_solver_is_refused_in_the_puzzles_words() {
    let classic = hanoi(CLASSIC);
    let slip = |right, wrong| with(&classic, right, wrong);
    let one_call = |parts| call("Go", parts) + &theorem("AnyWay", &[("Go", "ABC")]);
    let slips = [
        // A false claim.
        (
            from_a_to_c("Hanoi<REST, S, T, V>, Move<S, LARGEST, T>"),
            "a call claims to end on C, but leaves the smaller discs on B",
        ),
        (
            from_a_to_c("Hanoi<REST, S, V, T>"),
            "a call claims to end on C, but leaves the largest disc on A",
        ),
        (
            from_a_to_c("Hanoi<REST, S, T, V>, Move<S, LARGEST, T>, Hanoi<REST, V, T, S>"),
            "a call claims to end on C, but leaves the smaller discs on A",
        ),
        (one_call(""), "a call claims to end on C, but leaves the largest disc on A"),
        (slip("type Source = S", "type Source = V"), "a call takes the smaller discs from"),
        (
            slip("impl<N, S, V, T> Claim", "#[cfg(any())] impl<N, S, V, T> Claim"),
            "does not say where it takes its tower",
        ),
        // A part that is no call, and a call with no equation for a tower that has discs.
        (from_a_to_c("Hanoi<REST, S, T, V>, u8"), NO_CLAIM),
        (
            with(&one_call(""), "impl<VARIABLES, S", "#[cfg(any())] impl<VARIABLES, S"),
            "is not known to be a call",
        ),
        // A call that does not shrink, or shrinks to nothing at once.
        (with(&one_call("Go<TOWER, S, V, T>"), "Target = T", "Target = S"), NOT_KNOWN),
        (slip("Hanoi<REST, V, S, T>", "Hanoi<TOWER, V, S, T>"), NOT_KNOWN),
        (slip("Hanoi<REST,", "Hanoi<EMPTY,"), NOT_KNOWN),
        // A move of the wrong disc, or from the wrong rod.
        (slip("Move<S, LARGEST", "Move<S, U0"), "a call may move only its largest disc"),
        (slip("Move<S, LARGEST", "Move<S, TOWER"), "a call may move only its largest disc"),
        (
            from_a_to_c("Hanoi<REST, S, T, V>, Move<D, LARGEST, T>, Hanoi<REST, V, S, T>"),
            "the largest disc cannot leave D, because it is on A",
        ),
        (
            from_a_to_c("Hanoi<REST, S, T, V>, Move<S, LARGEST, T>, Hanoi<REST, S, V, T>"),
            "a call takes the smaller discs from A, but they are on B",
        ),
        // A base case that moves.
        (
            slip("Output = HNil", "Output = HList![Move<S, U0, T>]"),
            "with no discs to move, a call must expand to `HNil`",
        ),
        // A way that is not allowed.
        (
            across("HList![(A, B), (B, A), (B, C)]", "ABC CBA"),
            "the ways do not let a disc go from C to B",
        ),
        (
            one_and_two("HList![(A, B), (B, C), (A, C)]"),
            "the ways do not let a disc go from C to A",
        ),
        (with(&star("AnyWay"), ", AnyWay>", ">"), "the ways do not let a disc go from"),
        (star(&with(STAR, "(D, B), ", "")), "the ways do not let a disc go from D to B"),
        (
            with(
                &from_a_to_c(&with(CLASSIC, "Move", "Move<S, LARGEST, S>, Move")),
                "AnyWay",
                "HCons<(A, A), AnyWay>",
            ),
            "the ways do not let a disc go from A to A",
        ),
        // A move while the rest are in the way.
        (
            from_a_to_c("Hanoi<REST, S, V, T>, Move<S, LARGEST, T>"),
            "the largest disc cannot go from A to C while the rest are on C",
        ),
        (
            from_a_to_c("Move<S, LARGEST, T>, Hanoi<REST, S, V, T>"),
            "the largest disc cannot go from A to C while the rest are on A",
        ),
        // A slip in an inner list, and one in the last of five parts.
        (
            from_a_to_c("HList![Hanoi<REST, S, V, T>, HList![Move<S, LARGEST, T>]]"),
            "the largest disc cannot go from A to C while the rest are on C",
        ),
        (
            from_a_to_c(
                "Hanoi<REST, S, V, T>, Move<S, LARGEST, V>, Hanoi<REST, T, V, S>, Move<V, LARGEST, T>, Hanoi<REST, V, S, T>",
            ),
            "a call takes the smaller discs from B, but they are on A",
        ),
        // The next trait solver gives the words only for the first few parts of a list.
        (
            from_a_to_c(&("HNil, ".repeat(12) + "Move<S, LARGEST, T>, Hanoi<REST, S, V, T>")),
            "E0277",
        ),
        // A call that the theorem lacks, or has under other ways, and a step that assumes nothing.
        (slip(" + MovedBy<Hanoi<Self, B, C, A>, AnyWay>", ""), NOT_KNOWN),
        (with(&across("Neighbours", "ABC CBA"), "A>, Neighbours", "A>, AnyWay"), NOT_KNOWN),
        (slip(", REST: Solved", ""), NOT_KNOWN),
    ];
    let cases = [HLISTS, TYPENUMS]
        .map(|towers| slips.each_ref().map(|(solver, words)| (on(towers, solver), Some(*words))));
    assert_first_errors("wrong-solvers", cases.as_flattened());
}

#[test]
fn no_other_crate_implements_the_trait() {
    let idle = "struct Idle; struct Mine;
        impl Expand for Idle { type Output = HNil; }
        impl Claim for Idle { type Source = A; type Target = C; }";
    let cheats = [
        ("impl MovedBy<Idle> for U3 {}", "conflicting implementations"),
        ("impl MovedBy<Idle> for HList![U0] {}", "conflicting implementations"),
        ("impl Claim for Move<A, Mine, C> { type Source = A; type Target = C; }", "only traits"),
        ("impl Sub<B1> for UInt<Mine, Mine> { type Output = U0; }", "only traits"),
        // rustc implements a trait for its own trait object, if it has one.
        ("fn holds(_: &dyn MovedBy<Idle>) {}", "the trait `MovedBy` is not dyn"),
    ];
    assert_first_errors(
        "impls",
        &cheats.map(|(cheat, words)| (idle.to_owned() + cheat, Some(words))),
    );
    // rustc does not look at this one while any other impl of the trait is in conflict.
    let own_tower = idle.to_owned() + "impl MovedBy<Idle> for Mine {}";
    assert_first_errors("own-tower", &[(own_tower, Some("is not known to be a tower"))]);
}

/// The solver leaves out its move at 70 discs, which is more than any check of one height reaches.
#[test]
fn a_solver_that_is_wrong_only_at_70_discs_is_not_proved() {
    let unless = "use typenum::{Eq, IsEqual};
        trait Unless { type Then<Part>; }
        impl Unless for False { type Then<Part> = Part; }
        impl Unless for True { type Then<Part> = HNil; }";
    let parts = with(
        CLASSIC,
        "Move<S, LARGEST, T>",
        "<Eq<TOWER, U70> as Unless>::Then<Move<S, LARGEST, T>>",
    );
    let calls =
        with(&call("Hanoi", &parts), "SHRINKS", "SHRINKS, TOWER: IsEqual<U70, Output: Unless>");
    let solver = unless.to_owned() + &calls;
    let proof = |assumed| {
        let theorem = theorem("AnyWay", &[("Hanoi", EVERY_ORDER)]);
        solver.clone() + &with(&theorem, "SHRINKS", &format!("SHRINKS, TOWER: {assumed}"))
    };
    let cases = [
        (solver.clone() + "assert_solves!(6, type Hanoi<U6, A, B, C>);", None),
        (proof("Sized"), Some("error[E0277]")),
        (proof("IsEqual<U70, Output: Unless>"), Some(NO_CLAIM)),
        // A step that assumes the slip away covers only the heights below it.
        (proof("IsEqual<U70, Output = False>") + &at("U6"), None),
        (proof("IsEqual<U70, Output = False>") + &at("U70"), Some("type mismatch")),
    ];
    assert_first_errors("seventy", &cases.map(|(program, words)| (on(TYPENUMS, &program), words)));
}

const SIX_CALLS: &str = "Hanoi<N, A, B, C>, Hanoi<N, A, C, B>, Hanoi<N, B, A, C>,
    Hanoi<N, B, C, A>, Hanoi<N, C, A, B>, Hanoi<N, C, B, A>";

/// The textbook solver, whose base case is `one_disc`.
fn from_one_disc(one_disc: &str) -> String {
    let solver = with(&call("Hanoi", CLASSIC), "Output = HNil", &format!("Output = {one_disc}"));
    let towers =
        TYPENUMS.map(|code| code.replace("UInt<High, Low>", "UInt<UInt<High, Middle>, Low>"));
    on(["U1", "High, Middle, Low", &towers[2], &towers[3], &towers[4], &towers[5]], &solver)
}

#[test]
fn the_macro_proves_right_solvers_and_no_others() {
    let proof = |solver: &str, heights: &str| {
        format!("{} prove!(for N in {heights}: {SIX_CALLS});", on(TYPENUMS, solver))
    };
    let classic = call("Hanoi", CLASSIC);
    let bounded =
        with(&classic, "impl<VARIABLES", "impl<High: typenum::Unsigned, Low: typenum::Bit");
    let textbook = from_one_disc("Move<S, U0, T>");
    let by_d = call("Hanoi", &with(CLASSIC, "LARGEST, T>", "LARGEST, D>, Move<D, LARGEST, T>"));
    let (unfit, not_allowed) = ("this solver cannot be proved", "the ways do not let a disc go");
    let cases = [
        (proof(&classic, "0.."), None),
        (proof(&classic, "1.."), None),
        (proof(&bounded, "0.."), None),
        (proof(&classic, "0..").replace("Hanoi", "Bit"), None),
        (proof(&textbook, "1.."), None),
        (proof(&by_d, &format!("0.., by {STAR}")), None),
        (proof(&by_d, "0.."), Some(not_allowed)),
        (proof(&classic, "0.., by Clockwise"), Some(not_allowed)),
        // A base case that is missing or wrong, and a step that is circular.
        (proof(&textbook, "0.."), Some(unfit)),
        (
            proof(&with(&classic, "Hanoi<EMPTY", "Hanoi<()"), "0.."),
            Some("is not known to be a call"),
        ),
        (proof(&from_one_disc("Move<S, U0, V>"), "1.."), Some("but leaves the largest disc on")),
        (proof(&from_one_disc("Move<S, U1, T>"), "1.."), Some("may move only its largest disc")),
        (proof(&call("Hanoi", "Hanoi<TOWER, S, V, T>"), "0.."), Some(NOT_KNOWN)),
        // Only with one disc is there no pile in the way.
        (proof(&call("Hanoi", "Move<S, LARGEST, T>"), "1.."), Some("while the rest are on")),
        // An equation that computes with its height.
        (
            proof(&with(&classic, "SHRINKS", "SHRINKS, TOWER: typenum::SquareRoot"), "0.."),
            Some(unfit),
        ),
    ];
    assert_first_errors("macro", &cases);
}

#[test]
fn one_slip_in_one_tall_tower_is_a_few_errors() {
    let user = UserCrate::new("one-slip");
    for (right, wrong, words) in [
        ("Move<S, LARGEST, T>", "Move<LARGEST, S, T>", "A, C>` is no move"),
        ("Hanoi<REST, V, S, T>", "Hanoi<REST, S, V, T>", "a call takes the smaller discs from"),
    ] {
        let solver = on(TYPENUMS, &call("Hanoi", &with(CLASSIC, right, wrong)));
        let ran = user.check_tall(&format!(
            "use std::ops::Sub; use typenum::{{B1, Sub1, U0, U20, UInt}}; {solver}
            fn holds<N: MovedBy<Hanoi<N, A, B, C>>>() {{}} const _: fn() = holds::<U20>;"
        ));
        // The next trait solver reports only the first part that fails, which is an inner call.
        ran.first_error(if *IS_NEXT_SOLVER { NOT_KNOWN } else { words });
        assert!(ran.errors().len() <= 4, "{}", ran.stderr);
    }
}

/// These wrong proofs by hand compile, and the docs of `MovedBy` tell a reader to look for each.
#[test]
fn what_a_reader_must_still_see() {
    let idle = hanoi("");
    let lazy = with(&hanoi(CLASSIC), "Output = HNil", "Output = HList![Move<S, U0, T>]");
    let no_base = with(&lazy, BASE, "");
    let assumed_base = "trait Begun: MovedBy<Hanoi<Self, A, B, C>> {}
        impl Begun for HNil where for<'a> HNil: MovedBy<Hanoi<HNil, A, B, C>> {}";
    let no_step = with(&idle, STEP, "");
    let cases = [
        (no_base.clone(), None),
        (no_base + &at("HList![U0]"), Some("Solved` is not satisfied")),
        (with(&lazy, BASE, assumed_base), None),
        (no_step, None),
        // A claim of nothing.
        (with(&idle, "Target = T", "Target = S") + &at("HList![U1, U0]"), None),
        // Discs out of order.
        (hanoi(CLASSIC) + &at("HList![U0, U1, U1]"), None),
    ];
    assert_first_errors("trusted", &cases.map(|(program, words)| (on(HLISTS, &program), words)));
}
