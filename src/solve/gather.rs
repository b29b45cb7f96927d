//! From any position to one whole tower, and back.
//!
//! A position here is a list of [`On`], largest disc first.

use core::marker::PhantomData;

use frunk_core::HList;
use frunk_core::hlist::{HCons, HNil};
use typenum::{False, True, U0};

use super::classic::{Transfer, Transferred};
use super::plan::Unfold;
use crate::logic::{AppendBit, WithBit};
use crate::puzzle::moves::Move;
use crate::puzzle::position::On;
use crate::puzzle::rod::{Differs, Third, Versus};

/// The fewest moves that bring every disc of a position to the rod `Goal`.
pub trait Gather<Goal> {
    type Output;
}

type Gathered<Position, Goal> = <Position as Gather<Goal>>::Output;

/// gather([], goal) = []
impl<Goal> Gather<Goal> for HNil {
    type Output = HNil;
}

/// gather((largest on rod) :: rest, goal) = gather(rest, third(rod, goal)), then finish
///
/// The third of a rod and itself is that rod, so one call serves both cases.
impl<Largest, Rod, Rest, Goal> Gather<Goal> for HCons<On<Largest, Rod>, Rest>
where
    Rod: Versus<Goal>,
    Rest: Gather<Third<Rod, Goal>>,
    Differs<Rod, Goal>: Finish<Move<Rod, Largest, Goal>, Rest>,
{
    type Output = <Differs<Rod, Goal> as Finish<Move<Rod, Largest, Goal>, Rest>>::After<
        Gathered<Rest, Third<Rod, Goal>>,
    >;
}

/// What follows once the smaller discs are gathered, given whether the largest has to move.
pub trait Finish<Move, Rest> {
    type After<Earlier>;
}

/// The largest disc is on the goal, and the rest are on top of it.
impl<Move, Rest> Finish<Move, Rest> for False {
    type After<Earlier> = Earlier;
}

/// The rest are out of the way: move(largest), transfer(rest, third, rod, goal)
impl<Rod, Largest, Goal, Rest> Finish<Move<Rod, Largest, Goal>, Rest> for True
where
    Rod: Versus<Goal>,
    Rest: Lift<Output: Transfer<Third<Rod, Goal>, Rod, Goal>>,
{
    type After<Earlier> = HList![
        Earlier,
        Move<Rod, Largest, Goal>,
        Transferred<Lifted<Rest>, Third<Rod, Goal>, Rod, Goal>,
    ];
}

/// The number of moves in a gathering, written after the binary digits `High`.
///
/// Disc d costs nothing if it is in place, and otherwise its own move and a transfer of d discs:
/// 2^d in all. So each disc gives one bit, and there is no arithmetic.
pub trait GatherLength<Goal, High = U0> {
    type Output;
}

pub type LengthToGather<Position, Goal, High = U0> = <Position as GatherLength<Goal, High>>::Output;

/// length([], goal, high) = high
impl<Goal, High> GatherLength<Goal, High> for HNil {
    type Output = High;
}

/// length((_ on rod) :: rest, goal, high) = length(rest, third(rod, goal), 2 * high + (rod != goal))
impl<Largest, Rod, Rest, Goal, High> GatherLength<Goal, High> for HCons<On<Largest, Rod>, Rest>
where
    Rod: Versus<Goal>,
    High: AppendBit<Differs<Rod, Goal>>,
    Rest: GatherLength<Third<Rod, Goal>, WithBit<High, Differs<Rod, Goal>>>,
{
    type Output = LengthToGather<Rest, Third<Rod, Goal>, WithBit<High, Differs<Rod, Goal>>>;
}

/// The discs of a position, without their rods.
pub trait Lift {
    type Output;
}

pub type Lifted<Position> = <Position as Lift>::Output;

impl Lift for HNil {
    type Output = HNil;
}

impl<Disc, Rod, Rest: Lift> Lift for HCons<On<Disc, Rod>, Rest> {
    type Output = HCons<Disc, Lifted<Rest>>;
}

/// The moves that undo a list.
pub trait Undo {
    type Output;
}

type Undone<List> = <List as Undo>::Output;

/// undo([]) = []
impl Undo for HNil {
    type Output = HNil;
}

/// undo(before, move, after) = undo(after), the move turned round, undo(before)
impl<Before: Undo, Source, Disc, Target, After: Undo> Undo for HList![Before, Move<Source, Disc, Target>, After] {
    type Output = HList![Undone<After>, Move<Target, Disc, Source>, Undone<Before>];
}

/// In a plan, the way from a position to a tower on `Rod`.
pub struct Gathering<Position, Rod>(PhantomData<(Position, Rod)>);

impl<Position: Gather<Rod>, Rod> Unfold for Gathering<Position, Rod> {
    type Output = Gathered<Position, Rod>;
}

/// In a plan, the way from a tower on `Rod` to a position.
pub struct Scattering<Rod, Position>(PhantomData<(Rod, Position)>);

impl<Position: Gather<Rod, Output: Undo>, Rod> Unfold for Scattering<Rod, Position> {
    type Output = Undone<Gathered<Position, Rod>>;
}
