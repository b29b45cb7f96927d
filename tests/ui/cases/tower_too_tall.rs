// this tower is too tall
use typed_hanoi::*;

pub const LENGTH: u64 = length::<Classic<65>>();

fn main() {}
