//! The compiler solves the puzzle, and prints no move. The program only says how many there are.
//!
//! Equal calls are equal goals, which rustc works out once, and each disc adds only a few. So this
//! builds at any height. `make times` times it beside `moves`, which prints the same solution.
//!
//! ```text
//! HANOI_HEIGHT=64 cargo run --example solve
//! HANOI_HEIGHT=20 HANOI_PUZZLE=cyclic cargo run --example solve
//! ```

#[path = "settings/puzzle.rs"]
mod puzzle;

use puzzle::{Puzzle, RULES};
use typed_hanoi::{length, setting};

// This is a static because rustc would add a note to a refusal for each use of a `const`.
static HEIGHT: usize = setting!("HANOI_HEIGHT").height(0..=RULES.max_height(), "");

// No formula gives this. The trait solver expands every call, and the lengths of the parts add up.
const LENGTH: u64 = length::<Puzzle<HEIGHT>>();

fn main() {
    println!("{LENGTH}");
}
