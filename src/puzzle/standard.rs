//! The puzzles that take discs 0 to `HEIGHT - 1` from the first rod to the last.

use frunk_core::hlist::HNil;
use typenum::{Const, ToUInt, U};

use super::Puzzle;
use super::board::{Holding, Tower};
use super::height::ListDiscs;
use super::rod::D;
use super::ways::{AnyWay, Clockwise, Neighbours};
use crate::limits::{MAX_ADJACENT_HEIGHT, MAX_CYCLIC_HEIGHT, MAX_HEIGHT};
use crate::logic::{AtMost, Within};
use crate::refusals::LowEnough;

/// The classic puzzle: take discs 0 to `HEIGHT - 1` from rod `A` to rod `C`.
///
/// `HEIGHT` is at most [`MAX_HEIGHT`].
///
/// ```
/// use typed_hanoi::{Classic, length};
///
/// assert_eq!(length::<Classic<4>>(), 15);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Classic<const HEIGHT: usize>;

/// As [`Classic`], but a disc goes only from A to B, B to C or C to A.
///
/// `HEIGHT` is at most [`MAX_CYCLIC_HEIGHT`].
///
/// ```
/// use typed_hanoi::{Cyclic, length};
///
/// assert_eq!(length::<Cyclic<4>>(), 59);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Cyclic<const HEIGHT: usize>;

/// As [`Classic`], but a disc goes only between A and B, or B and C.
///
/// `HEIGHT` is at most [`MAX_ADJACENT_HEIGHT`].
///
/// ```
/// use typed_hanoi::{Adjacent, length};
///
/// assert_eq!(length::<Adjacent<4>>(), 80);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Adjacent<const HEIGHT: usize>;

/// As [`Classic`], but with a fourth rod, `D`, where the tower ends.
///
/// `HEIGHT` is at most [`MAX_HEIGHT`].
///
/// ```
/// use typed_hanoi::{FourRods, length};
///
/// assert_eq!(length::<FourRods<64>>(), 18_433);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FourRods<const HEIGHT: usize>;

/// The height of a puzzle, if the puzzle passes its checks.
pub trait Height {
    type Output: ListDiscs;
}

pub type HeightOf<P> = <P as Height>::Output;

/// A puzzle's discs, largest first, as a solver takes them.
pub type DiscsOf<P> = <HeightOf<P> as ListDiscs>::LargestFirst;

/// A puzzle's discs, smallest first, as a tower lists them.
pub type TowerOf<P> = <HeightOf<P> as ListDiscs>::SmallestFirst;

/// The height in a puzzle's type, as a typenum. A generic height fails at this step, so its error asks
/// for a bound, and does not say that the tower is too tall.
#[diagnostic::on_unimplemented(
    message = "this puzzle's height is not known to be from 0 to {MOST}",
    note = "in generic code, add the bound of the feature, such as `Classic<N>: Solve`"
)]
pub trait UncheckedHeight<const MOST: usize> {
    type Output;
}

type Unchecked<P, const MOST: usize> = <P as UncheckedHeight<MOST>>::Output;
type Checked<P, const MOST: usize> =
    <AtMost<Unchecked<P, MOST>, MOST> as LowEnough<MOST>>::Gate<Unchecked<P, MOST>>;

macro_rules! puzzles {
    ($($name:ident up to $most:ident by $ways:ident: $start:ty => $goal:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<const HEIGHT: usize> UncheckedHeight<$most> for $name<HEIGHT>
        where
            Const<HEIGHT>: ToUInt,
        {
            type Output = U<HEIGHT>;
        }

        impl<const HEIGHT: usize> Height for $name<HEIGHT>
        where
            Self: UncheckedHeight<$most, Output: Within<$most, Output: LowEnough<$most>>>,
            Checked<Self, $most>: ListDiscs,
        {
            type Output = Checked<Self, $most>;
        }

        impl<const HEIGHT: usize> Puzzle for $name<HEIGHT>
        where
            Self: Height,
        {
            type Start = $start;
            type Goal = $goal;
            type Ways = $ways;
        }
    )*};
}

type AllOnA<P, TowerD = ()> = Holding<TowerOf<P>, HNil, HNil, TowerD>;
type AllOnC<P> = Holding<HNil, HNil, TowerOf<P>>;
type AllOnD<P> = Holding<HNil, HNil, HNil, Tower<D, TowerOf<P>>>;

puzzles! {
    Classic up to MAX_HEIGHT by AnyWay: AllOnA<Self> => AllOnC<Self>;
    Cyclic up to MAX_CYCLIC_HEIGHT by Clockwise: AllOnA<Self> => AllOnC<Self>;
    Adjacent up to MAX_ADJACENT_HEIGHT by Neighbours: AllOnA<Self> => AllOnC<Self>;
    FourRods up to MAX_HEIGHT by AnyWay: AllOnA<Self, Tower<D>> => AllOnD<Self>;
}
