// these ways cut a rod off
use typed_hanoi::*;

print_moves!(type Restricted<HList![(A, B), (B, C)], 3>);

fn main() {}
