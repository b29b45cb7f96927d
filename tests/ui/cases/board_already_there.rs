// the tower is on its target rod already
use typed_hanoi::typenum::U0;
use typed_hanoi::*;

type Start = Board<Tower<A>, Tower<B>, Tower<C, HList![U0]>>;
pub const LENGTH: u64 = length::<Relocate<Start, C>>();

fn main() {}
