//! Positions, and the puzzle of going from one to another.

use core::marker::PhantomData;
use core::ops::Add;

use frunk_core::hlist::{HCons, HNil};
use typenum::{Add1, B1, Eq, IsEqual, IsLessOrEqual, LeEq, U0, U64};

use super::Puzzle;
use super::board::{DiscsOn, EmptyBoard, OnRod, WithDiscs};
use super::rod::Rod;
use crate::logic::{Tallied, Tally};
use crate::refusals::{FewDiscs, SameDiscs};

/// The puzzle of going from one position to another, with up to 64 discs.
///
/// A position is an HList of the rod of each disc, smallest first.
///
/// ```
/// use typed_hanoi::{A, B, HList, Route, length};
///
/// assert_eq!(length::<Route<HList![B, B, A], HList![A, A, B]>>(), 5);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Route<Start, Goal>(PhantomData<(Start, Goal)>);

impl<Start, Goal> Puzzle for Route<Start, Goal>
where
    Self: Ends<Start: Settle<EmptyBoard>, Goal: Settle<EmptyBoard>>,
{
    type Start = Settled<<Self as Ends>::Start, EmptyBoard>;
    type Goal = Settled<<Self as Ends>::Goal, EmptyBoard>;
}

/// A disc and the rod that it is on.
pub struct On<Disc, Rod>(PhantomData<(Disc, Rod)>);

/// The two ends of a route, checked, as lists of [`On`], largest disc first.
pub trait Ends {
    type Start;
    type Goal;
}

impl<Start: Tally, Goal: Tally, Few> Ends for Route<Start, Goal>
where
    Tallied<Start>: IsEqual<Tallied<Goal>> + IsLessOrEqual<U64>,
    Eq<Tallied<Start>, Tallied<Goal>>: SameDiscs<Then<LeEq<Tallied<Start>, U64>> = Few>,
    Few: FewDiscs,
    Few::Then<Start>: Number,
    Few::Then<Goal>: Number,
{
    type Start = Numbered<Few::Then<Start>>;
    type Goal = Numbered<Few::Then<Goal>>;
}

/// Pairs each rod with its disc, and turns the list round.
pub trait Number<Disc = U0, Done = HNil> {
    type Output;
}

type Numbered<Rods, Disc = U0, Done = HNil> = <Rods as Number<Disc, Done>>::Output;

/// number([], _, done) = done
impl<Disc, Done> Number<Disc, Done> for HNil {
    type Output = Done;
}

/// number(rod :: rods, disc, done) = number(rods, disc + 1, (disc on rod) :: done)
impl<R: Rod, Rods, Disc: Add<B1>, Done> Number<Disc, Done> for HCons<R, Rods>
where
    Rods: Number<Add1<Disc>, HCons<On<Disc, R::Itself>, Done>>,
{
    type Output = Numbered<Rods, Add1<Disc>, HCons<On<Disc, R::Itself>, Done>>;
}

/// Puts discs on a board, largest first.
pub trait Settle<Board> {
    type Output;
}

type Settled<Discs, Board> = <Discs as Settle<Board>>::Output;
type Pushed<Board, R, Disc> = WithDiscs<Board, R, HCons<Disc, DiscsOn<Board, R>>>;

/// settle([], board) = board
impl<Board> Settle<Board> for HNil {
    type Output = Board;
}

/// settle((disc on rod) :: rest, board) = settle(rest, push(board, rod, disc))
impl<Disc, R, Rest, Board: OnRod<R>> Settle<Board> for HCons<On<Disc, R>, Rest>
where
    Rest: Settle<Pushed<Board, R, Disc>>,
{
    type Output = Settled<Rest, Pushed<Board, R, Disc>>;
}
