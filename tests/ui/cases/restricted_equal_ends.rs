// the tower is on its target rod already
use typed_hanoi::*;

print_moves!(type Restricted<Clockwise, 3, B, B>);

fn main() {}
