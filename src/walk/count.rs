//! The length of a solution, as a typenum. It is the simplest walk.

use frunk_core::hlist::HNil;
use typenum::{U0, U1};

use super::finite::Finite;
use super::split::{CheckedSplit, Node, Parts};
use crate::logic::{Number, Plus};
use crate::puzzle::moves::Move;

/// The number of moves in a node.
pub trait Count {
    type Length: Number;
}

type Length<Part> = <Node<Part> as Count>::Length;

/// length([]) = 0
impl Count for HNil {
    type Length = U0;
}

/// length(move) = 1
impl<Source, Disc, Target> Count for Move<Source, Disc, Target> {
    type Length = U1;
}

/// length(x, y, z) = length(x) + length(y) + length(z)
impl<
    X: CheckedSplit<Node: Count>,
    Y: CheckedSplit<Node: Count>,
    Z: CheckedSplit<Node: Count>,
    Shape,
> Count for Parts<X, Y, Z, Shape>
{
    type Length = Plus<Plus<Length<X>, Length<Y>>, Length<Z>>;
}

/// Counts the moves of a puzzle, call or list. [`LengthOf`] names the result.
///
/// ```
/// use typed_hanoi::typenum::Unsigned;
/// use typed_hanoi::{Classic, CountMoves};
///
/// fn count<S: CountMoves<Output: Unsigned>>() -> u64 {
///     S::Output::U64
/// }
/// assert_eq!(count::<Classic<4>>(), 15);
/// ```
pub trait CountMoves {
    /// The number of moves, as a typenum.
    // This declares no bound, so generic code must state one, and rustc then counts at the call. The
    // next trait solver skips a constant, with no error, if it first meets an overflow inside it.
    type Output;
}

/// The number of moves in a puzzle, call or list, as a typenum. [`length`](crate::length) gives it
/// as a value, and sooner.
///
/// ```
/// use typed_hanoi::typenum::{U15, assert_type_eq};
/// use typed_hanoi::{Classic, LengthOf};
///
/// assert_type_eq!(LengthOf<Classic<4>>, U15);
/// ```
pub type LengthOf<S> = <S as CountMoves>::Output;

// The last bound always holds. It makes rustc count, even if nothing reads the result.
impl<S: CheckedSplit<Node: Finite + Count>> CountMoves for S
where
    Length<S>: Number,
{
    type Output = Length<S>;
}
