// these ways name rod D
use typed_hanoi::*;

print_moves!(type Restricted<AnyWay, 3>);

fn main() {}
