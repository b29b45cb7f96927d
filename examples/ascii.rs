//! The compiler draws the solution, and the program only writes the drawing out.
//!
//! ```text
//! cargo run --example ascii
//! HANOI_HEIGHT=8 HANOI_MOVE=137 cargo run --example ascii
//! ```

use std::io::{self, ErrorKind, Write};

use typed_hanoi::limits::{MAX_DRAW_HEIGHT, MAX_HEIGHT};
use typed_hanoi::{Classic, draw_solution, draw_step, length, setting};

const ONE_STEP: bool = setting!("HANOI_MOVE").is_set();
const TOO_TALL: &str = "set HANOI_MOVE to draw one step of a taller tower";
const TOO_LATE: &str = "N discs take 2^N - 1 moves, and N is HANOI_HEIGHT, or 4 if unset";

// These are statics because rustc would add a note to a refusal for each use of a `const`.
static HEIGHT: usize = match ONE_STEP {
    true => setting!("HANOI_HEIGHT").height(1..=MAX_HEIGHT, ""),
    false => setting!("HANOI_HEIGHT").height(0..=MAX_DRAW_HEIGHT, TOO_TALL),
};
static LAST_MOVE: u64 = length::<Classic<{ HEIGHT }>>().saturating_sub(1);
static MOVE: u64 = setting!("HANOI_MOVE").number(0..=LAST_MOVE, 0, TOO_LATE);

// rustc draws both arms, so the one that is not wanted gets the smallest tower.
static DRAWING: &str = match ONE_STEP {
    true => draw_step!(if ONE_STEP { HEIGHT } else { 1 }, MOVE),
    false => draw_solution!(if ONE_STEP { 0 } else { HEIGHT }),
};

fn main() -> io::Result<()> {
    match io::stdout().write_all(DRAWING.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
