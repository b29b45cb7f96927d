//! How large the discs of a solution are.

use frunk_core::hlist::HNil;
use typenum::{U0, U1};

use super::split::{CheckedSplit, Node, Parts};
use crate::logic::{Larger, Number, Plus};
use crate::puzzle::moves::Move;

/// One more than the largest disc that a node moves, or 0 if it moves none.
pub trait Ceiling {
    type Output: Number;
}

pub type CeilingOf<N> = <N as Ceiling>::Output;

impl Ceiling for HNil {
    type Output = U0;
}

impl<Source, Disc: Number, Target> Ceiling for Move<Source, Disc, Target> {
    type Output = Plus<Disc, U1>;
}

impl<
    X: CheckedSplit<Node: Ceiling>,
    Y: CheckedSplit<Node: Ceiling>,
    Z: CheckedSplit<Node: Ceiling>,
    Shape,
> Ceiling for Parts<X, Y, Z, Shape>
{
    type Output = Larger<Larger<CeilingOf<Node<X>>, CeilingOf<Node<Y>>>, CeilingOf<Node<Z>>>;
}
