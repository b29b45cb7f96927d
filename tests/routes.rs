//! Routes between any two positions, against breadth-first search and the checker.

use std::ops::Range;

use crate::common::cargo::{UserCrate, limit_for_tall_towers};
use crate::common::oracle::{self, Position, Step, rods};
use typed_hanoi::{A, B, HList, Route, draw_solution, draw_step};

/// Prints the length of a route and its moves. `Play` must prove them, and `check` call them shortest.
const SHOW: &str = r#"
const fn read<P>() -> (u64, &'static [MoveValue])
where
    P: Solve + Check<P> + ListMoves<Output: Reflect<Value = &'static [MoveValue]>>,
    P: Puzzle<Start: Play<MovesOf<P>, Output = Legal<GoalOf<P>>>>,
{
    assert!(check::<P, P>().is_shortest());
    (length::<P>(), value::<MovesOf<P>>())
}
for (length, moves) in ROUTES {
    print!("{length}");
    moves.iter().for_each(|step| print!(" {}", step.label()));
    println!();
}
"#;

fn route(start: &[usize], goal: &[usize]) -> String {
    format!("Route<HList!{}, HList!{}>", rods(start), rods(goal))
}

fn assert_shortest(name: &str, pairs: &[(Position, Position)]) {
    let calls = pairs.iter().map(|(start, goal)| format!("read::<{}>(),\n", route(start, goal)));
    let routes =
        format!("const ROUTES: &[(u64, &[MoveValue])] = &[{}];", calls.collect::<String>());
    let output = UserCrate::new(name).tall_output_of(&(routes + SHOW));
    assert_eq!(output.lines().count(), pairs.len());
    for (line, (start, goal)) in output.lines().zip(pairs) {
        let mut words = line.split(' ');
        let length: usize = words.next().unwrap().parse().unwrap();
        let steps: Vec<Step> = words.map(Step::parse).collect();
        assert_eq!(
            [length, steps.len()],
            [oracle::CLASSIC.distance(start, goal); 2],
            "{start:?} {goal:?}"
        );
        assert_eq!(oracle::CLASSIC.play(start.clone(), &steps).as_ref(), Ok(goal));
    }
}

fn random_pair(random: &mut fastrand::Rng, discs: usize) -> (Position, Position) {
    (0..discs).map(|_| (random.usize(..3), random.usize(..3))).unzip()
}

fn printed(name: &str, start: &[usize], goal: &[usize]) -> Vec<Step> {
    let limit = limit_for_tall_towers();
    let code = format!("{limit}typed_hanoi::print_route!({} => {});", rods(start), rods(goal));
    let ran = UserCrate::new(name).write("src/lib.rs", &code).run("cargo build");
    ran.labels().into_iter().map(Step::parse).collect()
}

#[test]
fn all_pairs_of_2_discs() {
    let position = |code: usize| vec![code % 3, code / 3];
    let pairs: Vec<_> = (0..81).map(|code| (position(code % 9), position(code / 9))).collect();
    assert_shortest("short-routes", &pairs);
}

/// The 729 pairs of three discs, in two tests so that they can run side by side.
fn pairs_of_3_discs(starts: Range<usize>) -> Vec<(Position, Position)> {
    let position = |code: usize| vec![code % 3, code / 3 % 3, code / 9];
    starts.flat_map(|start| (0..27).map(move |goal| (position(start), position(goal)))).collect()
}

#[test]
#[ignore = "slow"]
fn all_pairs_of_3_discs_from_the_first_14_positions() {
    assert_shortest("first-routes", &pairs_of_3_discs(0..14));
}

#[test]
#[ignore = "slow"]
fn all_pairs_of_3_discs_from_the_other_13() {
    assert_shortest("other-routes", &pairs_of_3_discs(14..27));
}

#[test]
#[ignore = "slow"]
fn random_pairs_of_0_to_8_discs() {
    let mut random = fastrand::Rng::with_seed(8);
    let sizes = [0, 1, 2].into_iter().chain((4..=8).flat_map(|discs| [discs; 16]));
    let pairs: Vec<_> = sizes.map(|discs| random_pair(&mut random, discs)).collect();
    assert_shortest("random-routes", &pairs);
}

#[test]
fn the_largest_disc_moves_twice_where_that_is_shorter() {
    let steps = printed("twice", &[1, 1, 0], &[0, 0, 1]);
    assert_eq!((steps.len(), steps.iter().filter(|step| step.1 == 2).count()), (5, 2));
}

#[test]
fn equal_positions_print_an_empty_route() {
    assert_eq!(printed("empty-route", &[2; 64], &[2; 64]), []);
}

#[test]
#[ignore = "slow"]
fn a_route_of_20_discs_prints_whole() {
    let (start, goal) = random_pair(&mut fastrand::Rng::with_seed(20), 20);
    let steps = printed("long-route", &start, &goal);
    assert!(steps.len() > 100_000);
    assert_eq!(oracle::CLASSIC.play(start, &steps), Ok(goal));
}

/// A stretch of the classic solution is a shortest route between its ends.
#[test]
fn distances_at_64_discs() {
    let mut random = fastrand::Rng::with_seed(64);
    let mut stretches = vec![[0, u64::MAX]];
    stretches.extend((0..6).map(|_| [random.u64(..), random.u64(..)]));
    let (mut program, mut expected) = (String::new(), String::new());
    for [from, to] in stretches {
        let route = route(&oracle::position_after(64, from), &oracle::position_after(64, to));
        program += &format!("println!(\"{{}}\", length::<{route}>());\n");
        expected += &format!("{}\n", from.abs_diff(to));
    }
    assert_eq!(UserCrate::new("distances").tall_output_of(&program), expected);
}

#[test]
fn a_route_is_drawn_and_stepped() {
    let (start, steps) = (vec![1, 1, 0], ["A2C", "B0C", "B1A", "C0A", "C2B"].map(Step::parse));
    type Swap = Route<HList![B, B, A], HList![A, A, B]>;
    assert_eq!(draw_solution!(type Swap), oracle::CLASSIC.drawing(&start, &steps));

    let mut position = oracle::CLASSIC.play(start, &steps[..3]).unwrap();
    let before = oracle::CLASSIC.picture(&position);
    assert_eq!(draw_step!(type Swap, 3), before + &oracle::CLASSIC.frame(&mut position, steps[3]));
}
