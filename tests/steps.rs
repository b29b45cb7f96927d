//! Any one move and board, without the rest of the solution.

use crate::common::cargo::UserCrate;
use crate::common::oracle::{self, Step};

/// Compiles move `k`, the board after it and its drawing, and compares them with the oracle's.
fn assert_steps(name: &str, cases: &[(usize, u64)]) {
    let (mut program, mut expected) = (String::new(), String::new());
    for &(height, k) in cases {
        let (puzzle, next) = (format!("Classic<{height}>"), k + 1);
        program += &format!(
            "println!(\"{{}}\", value::<MoveAt<{puzzle}, number!({k})>>());
            print!(\"{{}}\", draw_board!(BoardAfter<{puzzle}, number!({next})>));
            print!(\"{{}}\", draw_step!({height}, {k}));
            assert_eq!(draw_step!(type {puzzle}, {k}), draw_step!({height}, {k}));\n"
        );
        expected += &(oracle::step_at(height, k).words() + "\n");
        expected += &oracle::CLASSIC.picture(&oracle::position_after(height, next));
        expected += &oracle::drawn_step(height, k);
    }
    let output = UserCrate::new(name).output_of(&program);
    output.lines().zip(expected.lines()).for_each(|(line, wanted)| assert_eq!(line, wanted));
    assert_eq!(output.len(), expected.len());
}

#[test]
fn the_two_oracles_agree() {
    for height in 0..=10 {
        let steps = (0..(1 << height) - 1).map(|k| oracle::step_at(height, k));
        assert_eq!(steps.collect::<Vec<Step>>(), oracle::solution(height));
    }
}

#[test]
fn every_step_of_a_short_tower() {
    let steps_of = |height: usize| (0..(1 << height) - 1).map(move |k| (height, k));
    assert_steps("short-steps", &(1..=6).flat_map(steps_of).collect::<Vec<_>>());
}

#[test]
fn one_step_of_the_tallest_tower() {
    assert_steps("one-tall-step", &[(64, u64::MAX / 3)]);
}

#[test]
#[ignore = "slow"]
fn the_first_middle_last_and_random_steps_of_tall_towers() {
    let mut random = fastrand::Rng::with_seed(64);
    let mut cases = Vec::new();
    for height in [33, 63, 64] {
        let length = u64::MAX >> (64 - height);
        let chosen = [0, length / 2, length - 1].into_iter();
        cases.extend(chosen.chain((0..8).map(|_| random.u64(..length))).map(|k| (height, k)));
    }
    assert_steps("tall-steps", &cases);
}
