//! The nouns as types. Nothing here moves a disc.

pub mod board;
pub mod moves;
pub mod position;
pub mod rod;
pub mod tower;
pub mod well_formed;

/// A board to start from and a board to reach.
///
/// The puzzles are [`Classic`](crate::Classic), [`Relocate`](crate::Relocate) and
/// [`Route`](crate::Route). Naming one costs nothing: work starts when you ask something of it.
///
/// ```
/// use typed_hanoi::{Classic, Puzzle, Reflect, RodValue};
///
/// let goal = <Classic<3> as Puzzle>::Goal::VALUE;
/// assert_eq!(goal.rod_of(2), Some(RodValue::C));
/// ```
#[diagnostic::on_unimplemented(
    message = "this is not a puzzle",
    note = "a puzzle is `Classic<HEIGHT>`, `Relocate<Board, Target>` or `Route<Start, Goal>`"
)]
pub trait Puzzle {
    /// The [`Board`](crate::Board) before the first move.
    type Start;
    /// The [`Board`](crate::Board) after the last move.
    type Goal;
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
