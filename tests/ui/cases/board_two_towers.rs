// this board has discs on more than one rod
use typed_hanoi::typenum::{U0, U1};
use typed_hanoi::*;

type Start = Board<Tower<A, HList![U0]>, Tower<B, HList![U1]>, Tower<C>>;
pub const LENGTH: u64 = length::<Relocate<Start, C>>();

fn main() {}
