//! The lessons, run as the guide says.

mod common;

use common::cargo::run;
use common::oracle::{self, Step};

fn lesson(name: &str, height: usize) -> String {
    run(&format!("HANOI_HEIGHT={height} cargo run --example {name}")).success()
}

#[test]
fn the_three_encodings_give_the_classic_solution() {
    for (name, tall) in [("append", 9), ("accumulator", 9), ("nested", 18)] {
        for height in [0, 1, 4, tall] {
            assert!(lesson(name, height).lines().eq(oracle::labels(height)), "{name} {height}");
        }
    }
}

#[test]
fn the_trace_shows_each_move_and_counts_the_goals() {
    for (height, distinct) in [(0, 1), (1, 3), (2, 6), (5, 15), (10, 30)] {
        let tree = lesson("trace", height);
        let lines = || tree.lines().map(|line| line.trim_start_matches(['|', ' ']));
        assert!(lines().filter(|line| line.starts_with(oracle::RODS)).eq(oracle::labels(height)));
        let calls = (2 << height) - 1;
        assert_eq!(lines().filter(|line| line.ends_with("(repeat)")).count(), calls - distinct);
        assert!(tree.ends_with(&format!("calls: {calls}, distinct goals: {distinct}\n")));
    }
}

#[test]
fn cyclic_solutions_go_clockwise_and_have_the_lengths_of_oeis_a005666() {
    for (height, length) in [0, 2, 7, 21, 59, 163, 447, 1223].into_iter().enumerate() {
        let steps: Vec<Step> = lesson("cyclic", height).lines().map(Step::parse).collect();
        assert_eq!(steps.len(), length);
        assert!(steps.iter().all(|step| step.2 == (step.0 + 1) % 3));
        assert_eq!(oracle::play(vec![0; height], &steps), Ok(vec![2; height]));
    }
}

#[test]
fn each_lesson_refuses_a_tower_past_its_limit() {
    let limits =
        [("append", 12), ("accumulator", 12), ("nested", 24), ("trace", 16), ("cyclic", 10)];
    for (name, tallest) in limits {
        let ran = run(&format!("HANOI_HEIGHT={} cargo check --example {name}", tallest + 1));
        ran.refusal(&format!("HANOI_HEIGHT must be a whole number from 0 to {tallest}"));
    }
}
