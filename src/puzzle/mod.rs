//! The nouns as types. Nothing here moves a disc.

pub mod board;
pub mod height;
pub mod moves;
pub mod relocate;
pub mod restricted;
pub mod rod;
pub mod route;
pub mod standard;
pub mod ways;

/// A board to start from, a board to reach, and the ways that a disc may go.
///
/// The puzzles are [`Classic`](crate::Classic), [`Cyclic`](crate::Cyclic),
/// [`Adjacent`](crate::Adjacent), [`Restricted`](crate::Restricted), [`FourRods`](crate::FourRods),
/// [`Relocate`](crate::Relocate) and [`Route`](crate::Route). Naming one costs nothing: work starts
/// when you ask something of it. Where moves are wanted, each of them stands for its shortest
/// solution.
///
/// A puzzle of your own needs no solver to have moves checked or drawn against it:
///
/// ```
/// use typed_hanoi::*;
///
/// struct ByWayOfB;
///
/// impl Puzzle for ByWayOfB {
///     type Start = StartOf<Classic<1>>;
///     type Goal = GoalOf<Classic<1>>;
///     type Ways = HList![(A, B), (B, C)];
/// }
///
/// assert_solves!(type ByWayOfB, [A0B, B0C]);
/// assert!(!check_moves!(type ByWayOfB, [A0C]).solves());
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a puzzle",
    note = "a puzzle is one of the library's, such as `Classic<3>`, or a type with an impl of `Puzzle`",
    note = "in generic code, add the bound `Check`"
)]
pub trait Puzzle {
    /// The [`Board`](crate::Board) before the first move.
    type Start;
    /// The [`Board`](crate::Board) after the last move. It has the same rods and discs.
    type Goal;
    /// An HList of the pairs `(Source, Target)` that a disc may take, such as
    /// [`Clockwise`](crate::Clockwise).
    type Ways;
}

/// The board that a [`Puzzle`] starts from.
///
/// ```
/// use typed_hanoi::{A, B, Board, C, Classic, HList, StartOf, Tower};
/// use typed_hanoi::typenum::{U0, U1, assert_type_eq};
///
/// assert_type_eq!(StartOf<Classic<2>>, Board<Tower<A, HList![U0, U1]>, Tower<B>, Tower<C>>);
/// ```
pub type StartOf<P> = <P as Puzzle>::Start;

/// The board that a [`Puzzle`] ends on.
///
/// ```
/// use typed_hanoi::{A, B, Board, C, Classic, GoalOf, HList, Tower};
/// use typed_hanoi::typenum::{U0, U1, assert_type_eq};
///
/// assert_type_eq!(GoalOf<Classic<2>>, Board<Tower<A>, Tower<B>, Tower<C, HList![U0, U1]>>);
/// ```
pub type GoalOf<P> = <P as Puzzle>::Goal;
