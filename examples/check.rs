//! The compiler checks a list of moves. Change a label, and it says which rule the move breaks.

use typed_hanoi::{assert_solves, check_moves};

// Three discs, from A to C.
assert_solves!(3, [A0C, A1B, C0B, A2C, B0A, B1C, A0C]);

// From one position to another. A position is the rod of each disc, smallest first.
assert_solves!([B, B, A] => [A, A, B], [A2C, B0C, B1A, C0A, C2B]);

fn main() {
    let detour = check_moves!(1, [A0B, B0C]);
    println!("solves: {}, shortest: {}", detour.solves(), detour.is_shortest());
}
