//! The rules of the game: play moves on a board, one disc at a time, and give a verdict.
//!
//! Nothing here knows how to solve the puzzle, so it can check the solvers. Play never fails as a
//! bound: an illegal move is a result like any other.

mod replay;

use core::marker::PhantomData;
use core::ops::Sub;

use typenum::{B1, Diff, Sub1};

use self::replay::{Replay, Stuck};
use crate::limits::MAX_PLAY_HEIGHT;
use crate::logic::If;
use crate::puzzle::board::Board;
use crate::puzzle::moves::{Count, Counted, Moves};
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
/// assert_type_eq!(Played<StartOf<Classic<17>>, MovesOf<Classic<17>, 17>>, TooLong);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TooLong;

/// The state that play starts in: the board, unless the list is too long.
type Opening<Start, Total> = If<Fits<Total, MAX_PLAY_HEIGHT>, Checked<Start>, TooLong>;

impl<Start: WellFormed, List, Total, End> Play<Moves<List>> for Start
where
    List: Count<Output = Total>,
    Total: FitHeight<MAX_PLAY_HEIGHT>,
    Opening<Start, Total>: Replay<List, Output = End>,
    End: Conclude<Total>,
{
    type Output = End::Output;
}

impl<List> Replay<List> for TooLong {
    type Output = TooLong;
}

/// The verdict on the last state of a list of `Total` moves.
pub trait Conclude<Total> {
    type Output;
}

impl<X, Y, Z, Total> Conclude<Total> for Board<X, Y, Z> {
    type Output = Legal<Self>;
}

/// The number of the illegal move is total - skipped - 1.
impl<Move, Board, Skipped: Count, Total> Conclude<Total> for Stuck<Move, Board, Skipped>
where
    Total: Sub<Counted<Skipped>, Output: Sub<B1>>,
{
    type Output = Illegal<Sub1<Diff<Total, Counted<Skipped>>>, Move, Board>;
}

impl<Total> Conclude<Total> for TooLong {
    type Output = TooLong;
}
