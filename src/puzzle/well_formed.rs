//! Checks a board that a user wrote.
//!
//! The recursive traits here never fail: each gives a bit, and one refusal at the end reads it.
//! A bound that failed deep in the recursion would print every level above it.

use core::ops::{Add, BitAnd};

use frunk_core::hlist::{HCons, HNil};
use typenum::{
    And, Cmp, Compare, Equal, False, Greater, IsLess, IsLessOrEqual, Le, Less, Sum, True, U64,
};

use super::board::Holding;
use crate::logic::{Tallied, Tally};
use crate::refusals::{DistinctDiscs, FewDiscs, SmallestOnTop};

/// Gives back a board of at most 64 discs, all different, with each on a larger one.
#[diagnostic::on_unimplemented(
    message = "this is not a board",
    note = "a board is `Board<Tower<A, _>, Tower<B, _>, Tower<C, _>>`, with the rods in that order"
)]
pub trait WellFormed {
    type Output;
}

pub type Checked<Board> = <Board as WellFormed>::Output;

impl<OnA, OnB, OnC, Few, Ordered, Distinct> WellFormed for Holding<OnA, OnB, OnC>
where
    Self: CountDiscs<Output: IsLessOrEqual<U64, Output = Few>>,
    Few: FewDiscs,
    Few::Then<Self>: Inspect<Ordered = Ordered, Distinct = Distinct>,
    Ordered: SmallestOnTop,
    Ordered::Then<Distinct>: DistinctDiscs,
{
    type Output = <Ordered::Then<Distinct> as DistinctDiscs>::Then<Self>;
}

pub trait CountDiscs {
    type Output;
}

impl<OnA: Tally, OnB: Tally, OnC: Tally> CountDiscs for Holding<OnA, OnB, OnC>
where
    Tallied<OnA>: Add<Tallied<OnB>, Output: Add<Tallied<OnC>>>,
{
    type Output = Sum<Sum<Tallied<OnA>, Tallied<OnB>>, Tallied<OnC>>;
}

pub trait Inspect {
    type Ordered;
    type Distinct;
}

impl<OnA, OnB, OnC> Inspect for Holding<OnA, OnB, OnC>
where
    OnA: Increase + Avoid<OnB> + Avoid<OnC>,
    OnB: Increase + Avoid<OnC>,
    OnC: Increase,
    Increases<OnA>: BitAnd<Increases<OnB>, Output: BitAnd<Increases<OnC>>>,
    Avoids<OnA, OnB>: BitAnd<Avoids<OnA, OnC>, Output: BitAnd<Avoids<OnB, OnC>>>,
{
    type Ordered = And<And<Increases<OnA>, Increases<OnB>>, Increases<OnC>>;
    type Distinct = And<And<Avoids<OnA, OnB>, Avoids<OnA, OnC>>, Avoids<OnB, OnC>>;
}

/// Whether sizes strictly increase.
pub trait Increase {
    type Output;
}

type Increases<Discs> = <Discs as Increase>::Output;

impl Increase for HNil {
    type Output = True;
}

impl<Only> Increase for HCons<Only, HNil> {
    type Output = True;
}

/// increases(top :: next :: rest) = top < next and increases(next :: rest)
impl<Top, Next, Rest> Increase for HCons<Top, HCons<Next, Rest>>
where
    HCons<Next, Rest>: Increase,
    Top: IsLess<Next, Output: BitAnd<Increases<HCons<Next, Rest>>>>,
{
    type Output = And<Le<Top, Next>, Increases<HCons<Next, Rest>>>;
}

/// Whether two increasing lists have no size in common. It walks them as a merge does.
pub trait Avoid<Other> {
    type Output;
}

type Avoids<One, Other> = <One as Avoid<Other>>::Output;

impl<Other> Avoid<Other> for HNil {
    type Output = True;
}

impl<X, Xs> Avoid<HNil> for HCons<X, Xs> {
    type Output = True;
}

impl<X, Xs> Avoid<Clash> for HCons<X, Xs> {
    type Output = False;
}

/// avoids(x :: xs, y :: ys) = x != y and avoids(the two lists less the smaller of x and y)
impl<X, Xs, Y, Ys> Avoid<HCons<Y, Ys>> for HCons<X, Xs>
where
    X: Cmp<Y, Output: Advance>,
    <Compare<X, Y> as Advance>::Left<X, Xs>: Avoid<<Compare<X, Y> as Advance>::Right<Y, Ys>>,
{
    type Output =
        Avoids<<Compare<X, Y> as Advance>::Left<X, Xs>, <Compare<X, Y> as Advance>::Right<Y, Ys>>;
}

/// What is left of two lists after their heads are compared.
pub trait Advance {
    type Left<Head, Tail>;
    type Right<Head, Tail>;
}

/// Stands in for a list once a common size is found.
pub struct Clash;

impl Advance for Less {
    type Left<Head, Tail> = Tail;
    type Right<Head, Tail> = HCons<Head, Tail>;
}

impl Advance for Greater {
    type Left<Head, Tail> = HCons<Head, Tail>;
    type Right<Head, Tail> = Tail;
}

impl Advance for Equal {
    type Left<Head, Tail> = HCons<Head, Tail>;
    type Right<Head, Tail> = Clash;
}
