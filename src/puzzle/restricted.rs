//! The puzzle of taking a tower to another of three rods, by any ways that join them.

use core::marker::PhantomData;

use super::Puzzle;
use super::board::{EmptyBoard, OnRod, WithDiscs};
use super::height::ListDiscs;
use super::rod::{A, B, C, Differs, RodPair};
use super::standard::{Classic, Height, HeightOf, TowerOf};
use super::ways::{Allows, WayList};
use crate::logic::{And, Not, Or};
use crate::refusals::{AnotherRod, JoinsTheRods, WithoutD};

/// The puzzle of taking discs 0 to `HEIGHT - 1` from `Source` to `Target`, by `Ways` alone.
///
/// `Ways` is an HList of the pairs `(From, To)` that a disc may take. The rods are A, B and C, and
/// each needs a way to it and a way from it. Like every puzzle here, it stands for its shortest
/// solution.
///
/// ```
/// use typed_hanoi::{A, B, C, HList, Restricted, length};
///
/// type OneWayBack = HList![(A, B), (B, C), (C, A), (B, A)];
///
/// assert_eq!(length::<Restricted<OneWayBack, 2>>(), 7);
/// assert_eq!(length::<Restricted<OneWayBack, 2, B, A>>(), 3);
/// ```
///
/// `HEIGHT` is at most [`MAX_HEIGHT`](crate::limits::MAX_HEIGHT). Up to 40 discs, a `u64` counts the
/// moves under any ways.
#[derive(Clone, Copy, Debug)]
pub struct Restricted<Ways, const HEIGHT: usize, Source = A, Target = C>(
    PhantomData<(Ways, Source, Target)>,
);

impl<Ways, const HEIGHT: usize, Source, Target> Puzzle for Restricted<Ways, HEIGHT, Source, Target>
where
    Self: Height,
    EmptyBoard: OnRod<Source> + OnRod<Target>,
{
    type Start = WithDiscs<EmptyBoard, Source, TowerOf<Self>>;
    type Goal = WithDiscs<EmptyBoard, Target, TowerOf<Self>>;
    type Ways = Ways;
}

/// The height passes through the gate of each check, so a puzzle that is refused has no discs to solve.
impl<Ways: WayList, const HEIGHT: usize, Source: RodPair<Target, Differs: AnotherRod>, Target>
    Height for Restricted<Ways, HEIGHT, Source, Target>
where
    Not<Ways::NamesD>: WithoutD<Gate<Ways>: AreJoined<Output: JoinsTheRods>>,
    Classic<HEIGHT>: Height,
    IfJoined<Ways, IfApart<Source, Target, HeightOf<Classic<HEIGHT>>>>: ListDiscs,
{
    type Output = IfJoined<Ways, IfApart<Source, Target, HeightOf<Classic<HEIGHT>>>>;
}

type IfApart<Source, Target, T> = <Differs<Source, Target> as AnotherRod>::Gate<T>;
type IfWithoutD<Ways> = <Not<<Ways as WayList>::NamesD> as WithoutD>::Gate<Ways>;
type IfJoined<Ways, T> = <<IfWithoutD<Ways> as AreJoined>::Output as JoinsTheRods>::Gate<T>;

/// Whether these ways lead from each of the rods A, B and C to each other.
pub trait AreJoined {
    type Output;
}

/// With only three rods, it is enough that each has a way in and a way out.
impl<Ways: WayList> AreJoined for Ways {
    type Output =
        And<InAndOut<Ways, A, B, C>, And<InAndOut<Ways, B, C, A>, InAndOut<Ways, C, A, B>>>;
}

type InAndOut<Ways, Rod, X, Y> = And<
    Or<Allows<Ways, X, Rod>, Allows<Ways, Y, Rod>>,
    Or<Allows<Ways, Rod, X>, Allows<Ways, Rod, Y>>,
>;
