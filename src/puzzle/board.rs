//! Towers of discs, and the board that holds them.

use core::marker::PhantomData;

use frunk_core::hlist::HNil;
use typenum::{False, True};

use super::rod::{A, B, C, D};
use crate::logic::{Branch, Numbers};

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

/// The [`Tower`]s on rods `A`, `B` and `C`, in that order, and then on `D` if there is one.
///
/// ```
/// use typed_hanoi::{A, B, Board, C, D, HList, Reflect, RodValue, Tower};
/// use typed_hanoi::typenum::{U0, U1, U2};
///
/// type Midway = Board<Tower<A, HList![U2]>, Tower<B, HList![U0, U1]>, Tower<C>>;
/// assert_eq!(Midway::VALUE.rod_of(1), Some(RodValue::B));
///
/// type Wide = Board<Tower<A>, Tower<B>, Tower<C>, Tower<D, HList![U0]>>;
/// assert_eq!(Wide::VALUE.rod_of(0), Some(RodValue::D));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board<TowerA, TowerB, TowerC, TowerD = ()>(
    PhantomData<(TowerA, TowerB, TowerC, TowerD)>,
);

/// A board, given the discs on each of the first three rods.
pub type Holding<OnA, OnB, OnC, TowerD = ()> =
    Board<Tower<A, OnA>, Tower<B, OnB>, Tower<C, OnC>, TowerD>;

pub type EmptyBoard = Holding<HNil, HNil, HNil>;

/// The last place on a board: a tower on `D`, or `()` for no rod.
#[diagnostic::on_unimplemented(
    message = "a board lists its rods in the order A, B, C, D",
    note = "the fourth tower of a board is `Tower<D, _>`"
)]
pub trait FourthRod {
    type Exists: Branch;
    type Discs: Numbers;
    type With<Discs: Numbers>: FourthRod;
}

impl FourthRod for () {
    type Exists = False;
    type Discs = HNil;
    type With<Discs: Numbers> = ();
}

impl<OnD: Numbers> FourthRod for Tower<D, OnD> {
    type Exists = True;
    type Discs = OnD;
    type With<Discs: Numbers> = Tower<D, Discs>;
}

/// Reads and replaces the discs on one rod of a three-rod board.
#[diagnostic::on_unimplemented(
    message = "this puzzle has only the rods A, B and C",
    label = "refused here"
)]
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
