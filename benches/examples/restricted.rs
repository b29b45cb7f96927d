//! Checks the solution under the slowest of the 18 sets of ways that join three rods.

use typed_hanoi::{A, B, C, HList, Restricted, assert_solves, setting};

const HEIGHT: usize = setting!("HANOI_HEIGHT").height(0..=64, "");

#[allow(dead_code)] // Rust 1.88 does not count `assert_solves!` as a use.
type Puzzle = Restricted<HList![(A, C), (C, B), (B, A)], HEIGHT>;

assert_solves!(type Puzzle, type Puzzle);

fn main() {}
