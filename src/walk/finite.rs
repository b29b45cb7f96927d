//! The walk that comes before any other: that each part is a move or a call, and that the recursion
//! ends.
//!
//! A call that never shrinks leads back to itself. rustc caches nothing inside such a cycle, so any
//! other walk would take exponential time to fail. Here each goal holds its depth, so no goal comes
//! round again, and rustc soon reports an overflow.

use frunk_core::hlist::HNil;

use super::split::{CheckedSplit, Parts, Shape};
use crate::puzzle::moves::Move;

/// `Depth` has one pair of parentheses for each list around the node.
#[diagnostic::on_unimplemented(
    message = "a part of this solution is not known to be a move or a call",
    note = "if no error names that part, try a tower of three discs",
    note = "in generic code, add the bound of the feature, such as `Solve`"
)]
pub trait Finite<Depth = ()> {}

impl<Depth> Finite<Depth> for HNil {}

impl<Source, Disc, Target, Depth> Finite<Depth> for Move<Source, Disc, Target> {}

/// All the items of a list are equally deep, so that equal calls still make equal goals.
impl<X, Y, Z, S: Shape, Depth> Finite<Depth> for Parts<X, Y, Z, S>
where
    X: CheckedSplit<Node: Finite<(Depth,)>>,
    Y: CheckedSplit<Node: Finite<(Depth,)>>,
    Z: CheckedSplit<Node: Finite<S::IfThirdIsItem<(Depth,), Depth>>>,
{
}
