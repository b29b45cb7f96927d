// this puzzle has only the rods A, B and C
use typed_hanoi::*;

print_moves!(type Restricted<Clockwise, 3, A, D>);

fn main() {}
