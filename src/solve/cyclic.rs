//! The cyclic puzzle: two calls that expand into each other.
//!
//! Discs go only clockwise, so taking a tower one rod on is a different job from taking it two rods
//! on. In both calls the rods are in clockwise order, and the discs are listed largest first.

use core::marker::PhantomData;

use frunk_core::HList;
use frunk_core::hlist::{HCons, HNil};

use crate::judge::induction::{Claim, MovedBy};
use crate::puzzle::moves::Move;
use crate::puzzle::rod::{A, B, C};
use crate::puzzle::standard::{Cyclic, DiscsOf, Height};
use crate::puzzle::ways::Clockwise;
use crate::walk::Expand;
use crate::walk::split::Optimal;

/// Takes the discs from `Here` to `Next`.
pub struct OneOn<Discs, Here, Next, Last>(PhantomData<(Discs, Here, Next, Last)>);

/// Takes the discs from `Here` to `Last`.
pub struct TwoOn<Discs, Here, Next, Last>(PhantomData<(Discs, Here, Next, Last)>);

impl<Here, Next, Last> Expand for OneOn<HNil, Here, Next, Last> {
    type Output = HNil;
}

impl<Here, Next, Last> Expand for TwoOn<HNil, Here, Next, Last> {
    type Output = HNil;
}

/// The rest wait on `Last` while the largest disc moves.
impl<Largest, Rest, Here, Next, Last> Expand for OneOn<HCons<Largest, Rest>, Here, Next, Last> {
    type Output = HList![
        TwoOn<Rest, Here, Next, Last>,
        Move<Here, Largest, Next>,
        TwoOn<Rest, Last, Here, Next>,
    ];
}

/// The largest disc moves twice. The rest wait on `Last` for its first move, and on `Here` for its
/// second.
impl<Largest, Rest, Here, Next, Last> Expand for TwoOn<HCons<Largest, Rest>, Here, Next, Last> {
    type Output = HList![
        TwoOn<Rest, Here, Next, Last>,
        Move<Here, Largest, Next>,
        OneOn<Rest, Last, Here, Next>,
        Move<Next, Largest, Last>,
        TwoOn<Rest, Here, Next, Last>,
    ];
}

impl<Discs, Here, Next, Last> Claim for OneOn<Discs, Here, Next, Last> {
    type Source = Here;
    type Target = Next;
}

impl<Discs, Here, Next, Last> Claim for TwoOn<Discs, Here, Next, Last> {
    type Source = Here;
    type Target = Last;
}

/// The theorem: from each rod, both calls do what they claim with the discs `Self`.
#[allow(dead_code)] // It does its work by compiling.
trait Cycled:
    Sized
    + MovedBy<OneOn<Self, A, B, C>, Clockwise>
    + MovedBy<OneOn<Self, B, C, A>, Clockwise>
    + MovedBy<OneOn<Self, C, A, B>, Clockwise>
    + MovedBy<TwoOn<Self, A, B, C>, Clockwise>
    + MovedBy<TwoOn<Self, B, C, A>, Clockwise>
    + MovedBy<TwoOn<Self, C, A, B>, Clockwise>
{
}

impl Cycled for HNil {}
impl<Largest, Rest: Cycled> Cycled for HCons<Largest, Rest> {}

impl<const HEIGHT: usize> Expand for Cyclic<HEIGHT>
where
    Self: Height,
{
    type Output = Optimal<Self, TwoOn<DiscsOf<Self>, A, B, C>>;
}
