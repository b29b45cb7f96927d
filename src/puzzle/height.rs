//! Heights: the most that a puzzle has, and the discs that one stands for.

use frunk_core::HList;
use frunk_core::hlist::{HCons, HNil};
use typenum::{B0, B1, UInt, UTerm};

use crate::limits::MAX_HEIGHT;
use crate::logic::{AtMost, Len, Number};
use crate::refusals::LowEnough;

/// Gives back a list of discs or rods, unless it is longer than any puzzle's.
pub type IfLow<Items> = <AtMost<Len<Items>, MAX_HEIGHT> as LowEnough<MAX_HEIGHT>>::Gate<Items>;

/// Lists discs 0 to `Self - 1`.
///
/// It goes by halves, because one level for each disc would be too deep for the next trait solver.
/// The numbers under 2h are 2k and 2k + 1, for each k under h.
pub trait ListDiscs: Number {
    type SmallestFirst: Double;
    type LargestFirst: Double;
}

impl ListDiscs for UTerm {
    type SmallestFirst = HNil;
    type LargestFirst = HNil;
}

impl<Half: ListDiscs> ListDiscs for UInt<Half, B0> {
    type SmallestFirst = <Half::SmallestFirst as Double>::Rising<HNil>;
    type LargestFirst = <Half::LargestFirst as Double>::Falling;
}

impl<Half: ListDiscs> ListDiscs for UInt<Half, B1> {
    type SmallestFirst = <Half::SmallestFirst as Double>::Rising<HList![Half::Doubled]>;
    type LargestFirst = HCons<Half::Doubled, <Half::LargestFirst as Double>::Falling>;
}

/// Replaces each number k in a list with 2k and 2k + 1.
pub trait Double {
    /// In that order, in front of `Rest`.
    type Rising<Rest: Double>: Double;
    /// In the other order.
    type Falling: Double;
}

impl Double for HNil {
    type Rising<Rest: Double> = Rest;
    type Falling = HNil;
}

impl<K: Number, Tail: Double> Double for HCons<K, Tail> {
    type Rising<Rest: Double> = HList![K::Doubled, UInt<K, B1>, ...Tail::Rising<Rest>];
    type Falling = HList![UInt<K, B1>, K::Doubled, ...Tail::Falling];
}
