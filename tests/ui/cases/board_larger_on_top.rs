// has a disc on top of one that is not larger
use typed_hanoi::typenum::{U0, U1};
use typed_hanoi::*;

type Start = Board<Tower<A, HList![U1, U0]>, Tower<B>, Tower<C>>;
pub const LENGTH: u64 = length::<Relocate<Start, C>>();

fn main() {}
