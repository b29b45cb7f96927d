// too many moves to list: the limit is 2^20 - 1
use typed_hanoi::*;

pub const MOVES: &[MoveValue] = value::<MovesOf<Classic<64>>>();

fn main() {}
