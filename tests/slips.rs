//! A learner's slips, through every feature. None may hang, pass, or blame an innocent call.

use crate::common::HANOI;
use crate::common::cargo::{Ran, UserCrate};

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

/// Solvers with one slip each, and the part that is to blame: a missing base case, a move with its
/// arguments swapped, and a helper with no impl at every level.
fn slips() -> [(String, &'static str); 3] {
    [
        (HANOI.replace("Hanoi<typenum::U0,", "Hanoi<(),"), "`Hanoi<UTerm, "),
        (
            HANOI.replace(MOVE, "Move<Sub1<UInt<H, L>>, S, T>"),
            "`Move<UInt<UInt<UTerm, B1>, B0>, A, C>` is not a move",
        ),
        (
            HANOI.replace(MOVE, "Helper<Sub1<UInt<H, L>>>") + "struct Helper<N>(N);",
            "`Helper<UInt<UInt<UTerm, B1>, B0>>`",
        ),
    ]
}

#[test]
fn the_first_line_of_the_first_error_names_the_slip() {
    let user = UserCrate::new("named-slips");
    for (solver, culprit) in slips() {
        for each in USES {
            let ran = check(&user, &solver, 3, each);
            let first = ran.first_error("").lines().next().unwrap().replace("typed_hanoi::", "");
            assert!(first.replace("typenum::", "").contains(culprit), "{each}: {first}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_taller_tower_gets_no_more_errors() {
    let user = UserCrate::new("counted-slips");
    for (solver, _) in slips() {
        let errors = |height| check(&user, &solver, height, &USES.join("\n")).stderr;
        assert!(errors(20).matches("error[").count() <= errors(10).matches("error[").count());
    }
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
