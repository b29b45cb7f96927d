//! The compiler draws the solution, and the program only writes the drawing out.
//!
//!     cargo run --example ascii
//!     HANOI_HEIGHT=8 HANOI_MOVE=137 cargo run --example ascii

use std::io::{self, ErrorKind, Write};

use typed_hanoi::limits::{MAX_DRAW_HEIGHT, MAX_HEIGHT};
use typed_hanoi::{Classic, Solve, draw_solution, draw_step, setting};

const ONE_STEP: bool = setting!("HANOI_MOVE").is_set();
static HEIGHT: usize = if ONE_STEP {
    setting!("HANOI_HEIGHT").height(1..=MAX_HEIGHT, "")
} else {
    setting!("HANOI_HEIGHT")
        .height(0..=MAX_DRAW_HEIGHT, "set HANOI_MOVE to draw one step of a taller tower")
};
static LAST_MOVE: u64 = Classic::<{ HEIGHT }>::LEN.saturating_sub(1);
static MOVE: Option<u64> = setting!("HANOI_MOVE").number(0..=LAST_MOVE, "");

// rustc draws both arms, so the one that is not wanted gets the smallest tower.
static DRAWING: &str = match MOVE {
    Some(_) => draw_step!(
        if ONE_STEP { HEIGHT } else { 1 },
        match MOVE {
            Some(k) => k,
            None => 0,
        }
    ),
    None => draw_solution!(if ONE_STEP { 0 } else { HEIGHT }),
};

fn main() -> io::Result<()> {
    match io::stdout().write_all(DRAWING.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
