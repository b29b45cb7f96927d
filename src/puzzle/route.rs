//! The puzzle of going from one position to another.
//!
//! A *position* is the rod of each disc. Users list the smallest disc first. The solver lists the
//! largest first, so that the smaller discs are always a tail of the list.

use core::marker::PhantomData;

use frunk_core::hlist::{HCons, HNil};

use super::Puzzle;
use super::board::{DiscsOn, EmptyBoard, OnRod, WithDiscs};
use super::height::{IfLow, ListDiscs};
use super::rod::{RodPair, Third};
use super::ways::AnyWay;
use crate::limits::MAX_HEIGHT;
use crate::logic::{Equal, Len, List, Within};
use crate::refusals::{LowEnough, SameDiscs};

/// The puzzle of going from one position to another, with three rods and up to 64 discs.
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

impl<Start, Goal, Discs> Puzzle for Route<Start, Goal>
where
    Self: Ends<Discs = Discs, Start: Place<Discs>, Goal: Place<Discs>>,
{
    type Start = Placed<<Self as Ends>::Start, Discs>;
    type Goal = Placed<<Self as Ends>::Goal, Discs>;
    type Ways = AnyWay;
}

/// The discs and the two positions of a route, each with the largest disc first.
pub trait Ends {
    type Discs;
    type Start;
    type Goal;
}

/// Each check takes its input from the one before, so only the first that fails is reported.
impl<Start: List, Goal: List> Ends for Route<Start, Goal>
where
    Len<Start>: Within<MAX_HEIGHT, Output: LowEnough<MAX_HEIGHT>>,
    IfLow<Start>: List,
    Equal<Len<IfLow<Start>>, Len<Goal>>: SameDiscs,
    IfMatched<Start, Goal, Len<Start>>: ListDiscs,
    IfMatched<Start, Goal, Start>: Rods,
    IfMatched<Start, Goal, Goal>: Rods,
{
    type Discs = <IfMatched<Start, Goal, Len<Start>> as ListDiscs>::LargestFirst;
    type Start = <IfMatched<Start, Goal, Start> as Rods>::ReversedOnto<HNil>;
    type Goal = <IfMatched<Start, Goal, Goal> as Rods>::ReversedOnto<HNil>;
}

type IfMatched<Start, Goal, T> = <Equal<Len<IfLow<Start>>, Len<Goal>> as SameDiscs>::Gate<T>;

/// A list of the rods A, B and C.
#[diagnostic::on_unimplemented(message = "this puzzle has only the rods A, B and C")]
pub trait Rods {
    type ReversedOnto<Done>;
}

impl Rods for HNil {
    type ReversedOnto<Done> = Done;
}

/// `Third<Rod, Rod>` is `Rod` for A, B and C, and an error otherwise. So a bad rod stops the solver.
impl<Rod: RodPair<Rod>, Rest: Rods> Rods for HCons<Rod, Rest> {
    type ReversedOnto<Done> = Rest::ReversedOnto<HCons<Third<Rod, Rod>, Done>>;
}

/// Puts discs on a board, each on the rod that this position gives it.
pub trait Place<Discs, Board = EmptyBoard> {
    type Output;
}

type Placed<Position, Discs, Board = EmptyBoard> = <Position as Place<Discs, Board>>::Output;
type Pushed<Board, Rod, Disc> = WithDiscs<Board, Rod, HCons<Disc, DiscsOn<Board, Rod>>>;

/// place([], [], board) = board
impl<Board> Place<HNil, Board> for HNil {
    type Output = Board;
}

/// place(rod :: rods, disc :: discs, board) = place(rods, discs, push(board, rod, disc))
impl<Rod, Rest, Disc, Discs, Board: OnRod<Rod>> Place<HCons<Disc, Discs>, Board>
    for HCons<Rod, Rest>
where
    Rest: Place<Discs, Pushed<Board, Rod, Disc>>,
{
    type Output = Placed<Rest, Discs, Pushed<Board, Rod, Disc>>;
}
