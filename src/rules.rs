//! The rules of the game: play moves on a board, one disc at a time, and give a verdict.
//!
//! Nothing here knows how to solve the puzzle, so it can check the solvers. Play never fails as a
//! bound: an illegal move is a result like any other.

use core::marker::PhantomData;
use core::ops::Sub;

use frunk_core::hlist::{HCons, HNil};
use typenum::{B1, Diff, Eq, False, IsEqual, IsLess, Le, Sub1, True};

use crate::limits::MAX_PLAY_HEIGHT;
use crate::logic::{Branch, If};
use crate::puzzle::board::{Board, DiscsOn, OnRod, WithDiscs};
use crate::puzzle::moves::{Count, Counted, Move, Moves};
use crate::puzzle::well_formed::{Checked, WellFormed};
use crate::refusals::{FitHeight, Fits};

/// Plays [`Moves`] on a [`Board`]. [`Played`] names the verdict.
///
/// As a bound, it proves that a list is legal and says where it ends:
///
/// ```
/// use typed_hanoi::{Classic, GoalOf, Legal, MovesOf, Play, StartOf};
///
/// fn proof<Start: Play<List, Output = Legal<Goal>>, List, Goal>() {}
/// proof::<StartOf<Classic<5>>, MovesOf<Classic<5>>, GoalOf<Classic<5>>>();
/// ```
#[diagnostic::on_unimplemented(
    message = "these moves cannot be played",
    note = "play takes a `Board` and a `Moves`, such as `moves![A0B, A1C, B0C]`"
)]
pub trait Play<List> {
    /// [`Legal`], [`Illegal`] or [`TooLong`].
    type Output;
}

/// The verdict on playing `List` from the board `Start`.
///
/// ```
/// use typed_hanoi::{Classic, GoalOf, Legal, Played, StartOf, moves};
/// use typed_hanoi::typenum::assert_type_eq;
///
/// assert_type_eq!(Played<StartOf<Classic<1>>, moves![A0B, B0C]>, Legal<GoalOf<Classic<1>>>);
/// ```
pub type Played<Start, List> = <Start as Play<List>>::Output;

/// The verdict that every move was legal, and left the board `End`.
///
/// ```
/// use typed_hanoi::{Classic, Legal, Played, StartOf, moves};
/// use typed_hanoi::typenum::assert_type_eq;
///
/// type Start = StartOf<Classic<2>>;
/// assert_type_eq!(Played<Start, moves![A0B, B0A]>, Legal<Start>);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Legal<End>(PhantomData<End>);

/// The verdict that move number `K`, a typenum, is the first that cannot be made, on `Board`.
///
/// ```
/// use typed_hanoi::{A, B, Classic, Illegal, Move, Played, StartOf, moves};
/// use typed_hanoi::typenum::{U0, U1, assert_type_eq};
///
/// type Start = StartOf<Classic<2>>;
/// assert_type_eq!(Played<Start, moves![A1B]>, Illegal<U0, Move<A, U1, B>, Start>);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Illegal<K, Move, Board>(PhantomData<(K, Move, Board)>);

/// The verdict on a list of more than 65535 moves, which is not played.
///
/// ```
/// use typed_hanoi::{Classic, MovesOf, Played, StartOf, TooLong};
/// use typed_hanoi::typenum::assert_type_eq;
///
/// assert_type_eq!(Played<StartOf<Classic<17>>, MovesOf<Classic<17>>>, TooLong);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TooLong;

/// The state that play starts in: the board, unless the list is too long.
type Opening<Start, List> = If<Fits<Counted<List>, MAX_PLAY_HEIGHT>, Checked<Start>, TooLong>;

impl<Start: WellFormed, List> Play<Moves<List>> for Start
where
    List: Count<Output: FitHeight<MAX_PLAY_HEIGHT>>,
    Opening<Start, List>: Replay<List, Output: Conclude<Counted<List>>>,
{
    type Output = <Replayed<Opening<Start, List>, List> as Conclude<Counted<List>>>::Output;
}

/// The state after a move or a list: a board, or a state that has stopped.
pub trait Replay<List> {
    type Output;
}

type Replayed<State, List> = <State as Replay<List>>::Output;

/// The state after an illegal move. It collects the moves that follow, and their count gives the
/// number of the illegal one, so that legal play needs no counter.
pub struct Stuck<Move, Board, Skipped>(PhantomData<(Move, Board, Skipped)>);

impl<Move, Board, Skipped, List> Replay<List> for Stuck<Move, Board, Skipped> {
    type Output = Stuck<Move, Board, HCons<List, Skipped>>;
}

impl<List> Replay<List> for TooLong {
    type Output = TooLong;
}

/// replay(board, []) = board
impl<X, Y, Z> Replay<HNil> for Board<X, Y, Z> {
    type Output = Self;
}

/// replay(board, head :: tail) = replay(replay(board, head), tail)
impl<X, Y, Z, Head, Tail> Replay<HCons<Head, Tail>> for Board<X, Y, Z>
where
    Self: Replay<Head>,
    Replayed<Self, Head>: Replay<Tail>,
{
    type Output = Replayed<Replayed<Self, Head>, Tail>;
}

/// replay(board, move) = if the disc pops and pushes then the new board else stuck
impl<X, Y, Z, Source, Disc, Target> Replay<Move<Source, Disc, Target>> for Board<X, Y, Z>
where
    Self: OnRod<Source> + OnRod<Target>,
    DiscsOn<Self, Source>: Pop<Disc>,
    DiscsOn<Self, Target>: Push<Disc>,
    WithDiscs<Self, Source, <DiscsOn<Self, Source> as Pop<Disc>>::Rest>: OnRod<Target>,
{
    type Output = If<
        <DiscsOn<Self, Source> as Pop<Disc>>::Allowed,
        If<
            <DiscsOn<Self, Target> as Push<Disc>>::Allowed,
            WithDiscs<
                WithDiscs<Self, Source, <DiscsOn<Self, Source> as Pop<Disc>>::Rest>,
                Target,
                HCons<Disc, DiscsOn<Self, Target>>,
            >,
            Stuck<Move<Source, Disc, Target>, Self, HNil>,
        >,
        Stuck<Move<Source, Disc, Target>, Self, HNil>,
    >;
}

/// Only the top disc of a tower can leave it.
pub trait Pop<Disc> {
    type Allowed: Branch;
    type Rest;
}

impl<Disc> Pop<Disc> for HNil {
    type Allowed = False;
    type Rest = HNil;
}

impl<Disc: IsEqual<Top, Output: Branch>, Top, Rest> Pop<Disc> for HCons<Top, Rest> {
    type Allowed = Eq<Disc, Top>;
    type Rest = Rest;
}

/// A disc goes on an empty rod or on a larger disc.
pub trait Push<Disc> {
    type Allowed: Branch;
}

impl<Disc> Push<Disc> for HNil {
    type Allowed = True;
}

impl<Disc: IsLess<Top, Output: Branch>, Top, Rest> Push<Disc> for HCons<Top, Rest> {
    type Allowed = Le<Disc, Top>;
}

/// The verdict on the last state of a list of `Total` moves.
pub trait Conclude<Total> {
    type Output;
}

impl<X, Y, Z, Total> Conclude<Total> for Board<X, Y, Z> {
    type Output = Legal<Self>;
}

impl<Move, Board, Skipped: Count, Total> Conclude<Total> for Stuck<Move, Board, Skipped>
where
    Total: Sub<Counted<Skipped>, Output: Sub<B1>>,
{
    type Output = Illegal<Sub1<Diff<Total, Counted<Skipped>>>, Move, Board>;
}

impl<Total> Conclude<Total> for TooLong {
    type Output = TooLong;
}
