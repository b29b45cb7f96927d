// this board has the same disc on two rods
use typed_hanoi::typenum::U0;
use typed_hanoi::*;

type Start = Board<Tower<A, HList![U0]>, Tower<B, HList![U0]>, Tower<C>>;
pub const LENGTH: u64 = length::<Relocate<Start, C>>();

fn main() {}
