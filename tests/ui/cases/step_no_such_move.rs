// the solution has no move with this number
use typed_hanoi::*;

pub const MOVE: MoveValue = value::<MoveAt<Classic<3>, number!(7)>>();

fn main() {}
