//! The adjacent puzzle: a disc that goes from one end to the other must stop at B on the way.

use core::marker::PhantomData;

use frunk_core::HList;
use frunk_core::hlist::{HCons, HNil};

use crate::judge::induction::{Claim, MovedBy};
use crate::puzzle::moves::Move;
use crate::puzzle::rod::{A, B, C};
use crate::puzzle::standard::{Adjacent, DiscsOf, Height};
use crate::puzzle::ways::Neighbours;
use crate::walk::Expand;
use crate::walk::split::Optimal;

/// Takes a list of discs, largest first, from the end rod `Near` to the other one, `Far`.
pub struct Across<Discs, Near, Far>(PhantomData<(Discs, Near, Far)>);

impl<Near, Far> Expand for Across<HNil, Near, Far> {
    type Output = HNil;
}

/// Before each move of the largest disc, the rest cross to the end that it does not use.
impl<Largest, Rest, Near, Far> Expand for Across<HCons<Largest, Rest>, Near, Far> {
    type Output = HList![
        Across<Rest, Near, Far>,
        Move<Near, Largest, B>,
        Across<Rest, Far, Near>,
        Move<B, Largest, Far>,
        Across<Rest, Near, Far>,
    ];
}

impl<Discs, Near, Far> Claim for Across<Discs, Near, Far> {
    type Source = Near;
    type Target = Far;
}

/// The theorem: the discs `Self` get across in either direction.
#[allow(dead_code)] // It does its work by compiling.
trait Crossed:
    Sized + MovedBy<Across<Self, A, C>, Neighbours> + MovedBy<Across<Self, C, A>, Neighbours>
{
}

impl Crossed for HNil {}
impl<Largest, Rest: Crossed> Crossed for HCons<Largest, Rest> {}

impl<const HEIGHT: usize> Expand for Adjacent<HEIGHT>
where
    Self: Height,
{
    type Output = Optimal<Self, Across<DiscsOf<Self>, A, C>>;
}
