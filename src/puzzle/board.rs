//! Towers of discs, and the board that holds three of them.

use core::marker::PhantomData;

use frunk_core::hlist::HNil;

use super::rod::{A, B, C};

/// A rod and its discs: an HList of typenum sizes, top first.
///
/// ```
/// use typed_hanoi::{A, HList, Tower};
/// use typed_hanoi::typenum::{U1, U4, U9};
///
/// let three_discs = Tower::<A, HList![U1, U4, U9]>::default();
/// let no_discs = Tower::<A>::default();
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tower<Rod, Discs = HNil>(PhantomData<(Rod, Discs)>);

/// The [`Tower`]s on rods `A`, `B` and `C`, in that order.
///
/// ```
/// use typed_hanoi::{A, B, Board, C, HList, Reflect, RodValue, Tower};
/// use typed_hanoi::typenum::{U0, U1, U2};
///
/// type Midway = Board<Tower<A, HList![U2]>, Tower<B, HList![U0, U1]>, Tower<C>>;
/// assert_eq!(Midway::VALUE.rod_of(1), Some(RodValue::B));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board<TowerA, TowerB, TowerC>(PhantomData<(TowerA, TowerB, TowerC)>);

/// A board, given the discs on each rod.
pub type Holding<OnA, OnB, OnC> = Board<Tower<A, OnA>, Tower<B, OnB>, Tower<C, OnC>>;

pub type EmptyBoard = Holding<HNil, HNil, HNil>;

/// Reads and replaces the discs on one rod of a board.
#[diagnostic::on_unimplemented(message = "`{Rod}` is not a rod", note = "the rods are A, B and C")]
pub trait OnRod<Rod> {
    type Discs;
    type With<Discs>;
}

pub type DiscsOn<Board, Rod> = <Board as OnRod<Rod>>::Discs;
pub type WithDiscs<Board, Rod, Discs> = <Board as OnRod<Rod>>::With<Discs>;

#[diagnostic::do_not_recommend]
impl<OnA, OnB, OnC> OnRod<A> for Holding<OnA, OnB, OnC> {
    type Discs = OnA;
    type With<Discs> = Holding<Discs, OnB, OnC>;
}

#[diagnostic::do_not_recommend]
impl<OnA, OnB, OnC> OnRod<B> for Holding<OnA, OnB, OnC> {
    type Discs = OnB;
    type With<Discs> = Holding<OnA, Discs, OnC>;
}

#[diagnostic::do_not_recommend]
impl<OnA, OnB, OnC> OnRod<C> for Holding<OnA, OnB, OnC> {
    type Discs = OnC;
    type With<Discs> = Holding<OnA, OnB, Discs>;
}
