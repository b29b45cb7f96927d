//! Plays one solution on one board, and gives a verdict.
//!
//! An illegal move is a result like any other. Only a bad board, or a part that is no move or call,
//! fails as a bound.

use core::marker::PhantomData;

use super::board::Towers;
use super::replay::{Begun, PlayOn, Progress, Replay};
use crate::logic::If;
use crate::puzzle::ways::{AnyWay, WayList};
use crate::refusals::{After, DistinctDiscs, SmallestOnTop};
use crate::walk::ceiling::CeilingOf;
use crate::walk::finite::Finite;
use crate::walk::split::{CheckedSplit, Node};

/// Plays a list, a call or a puzzle's solution on a [`Board`](crate::Board). [`Played`] names the
/// verdict.
///
/// As a bound, it proves that the moves are legal and says where they end:
///
/// ```
/// use typed_hanoi::{Classic, GoalOf, Legal, MovesOf, Play, StartOf};
///
/// fn proof<Start: Play<List, Output = Legal<Goal>>, List, Goal>() {}
/// proof::<StartOf<Classic<5>>, MovesOf<Classic<5>>, GoalOf<Classic<5>>>();
/// ```
///
/// For other rules, pass their `Ways`, such as [`Clockwise`](crate::Clockwise).
pub trait Play<S, Ways = AnyWay> {
    /// [`Legal`] or [`Illegal`].
    type Output;
}

/// The verdict on playing `S` from the board `Start`.
///
/// ```
/// use typed_hanoi::{Classic, GoalOf, Legal, Played, StartOf, moves};
/// use typed_hanoi::typenum::assert_type_eq;
///
/// assert_type_eq!(Played<StartOf<Classic<1>>, moves![A0B, B0C]>, Legal<GoalOf<Classic<1>>>);
/// ```
pub type Played<Start, S, Ways = AnyWay> = <Start as Play<S, Ways>>::Output;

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

// The last bound always holds. It makes rustc play the moves, even if nothing reads the verdict.
impl<S: CheckedSplit<Node: Finite + Replay>, Start, Ways: WayList> Play<S, Ways> for Start
where
    Start: Towers<IsInOrder: SmallestOnTop, IsDistinct: DistinctDiscs>,
    Outcome<Start, Node<S>, Ways>: Progress,
{
    type Output = Verdict<Outcome<Start, Node<S>, Ways>>;
}

/// The ceiling is known only if every part is a move or a call. Waiting for it keeps play from adding
/// its own errors to the one that names a bad part.
type Outcome<Start, N, Ways> = PlayOn<Begun<Start>, After<CeilingOf<N>, N>, Ways>;

type Verdict<End> = If<
    <End as Progress>::IsLegal,
    Legal<<End as Progress>::Board>,
    Illegal<<End as Progress>::Made, <End as Progress>::Last, <End as Progress>::Board>,
>;
