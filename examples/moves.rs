//! The compiler solves the puzzle and prints the moves as an error, so this example never builds.
//!
//! ```text
//! cargo build --example moves
//! HANOI_HEIGHT=7 cargo build --example moves
//! HANOI_HEIGHT=2 HANOI_RAW=1 cargo build --example moves
//! ```

// Tests and lints build every example, and want no answer.
#[cfg(not(any(test, clippy)))]
mod answer {
    use typed_hanoi::limits::{MAX_PRINT_HEIGHT, MAX_RAW_HEIGHT};
    use typed_hanoi::{print_moves, setting};

    const RAW: bool = setting!("HANOI_RAW").is_on();
    const TALLEST: usize = if RAW { MAX_RAW_HEIGHT } else { MAX_PRINT_HEIGHT };
    const TOO_TALL: &str = "rustc cannot print a taller tower's moves whole";
    const HEIGHT: usize = setting!("HANOI_HEIGHT").height(0..=TALLEST, TOO_TALL);

    print_moves!(HEIGHT, raw = RAW);
}

fn main() {}
