//! The compiler finds a shortest route between two positions, and the program lists it.

use typed_hanoi::{A, B, HList, MovesOf, Route, length, value};

/// A position is the rod of each disc, smallest first.
type Swap = Route<HList![B, B, A], HList![A, A, B]>;

// This would make the compiler itself print the route, as an error:
// typed_hanoi::print_route!([B, B, A] => [A, A, B]);

fn main() {
    println!("{} moves", length::<Swap>());
    for step in value::<MovesOf<Swap>>() {
        println!("{step}");
    }
}
