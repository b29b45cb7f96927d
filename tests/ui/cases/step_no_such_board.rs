// the solution does not have this many moves
use typed_hanoi::*;

pub const BOARD: BoardValue = value::<BoardAfter<Classic<3>, number!(8)>>();

fn main() {}
