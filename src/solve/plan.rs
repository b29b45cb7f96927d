//! Plans: lists of moves in which a long stretch is a name, until it is unfolded.

use frunk_core::hlist::{HCons, HNil};

use crate::puzzle::moves::Move;

/// Replaces each named stretch with its moves. Each reduction implements it for its own stretches.
pub trait Unfold {
    type Output;
}

pub type Unfolded<Plan> = <Plan as Unfold>::Output;

impl Unfold for HNil {
    type Output = HNil;
}

impl<Source, Disc, Target> Unfold for Move<Source, Disc, Target> {
    type Output = Self;
}

impl<Head: Unfold, Tail: Unfold> Unfold for HCons<Head, Tail> {
    type Output = HCons<Unfolded<Head>, Unfolded<Tail>>;
}
