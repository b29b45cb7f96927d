// and the limit is 32767 moves or 32 MB
use typed_hanoi::*;

pub const DRAWING: &str = draw_solution!(type Cyclic<44>);

fn main() {}
