//! Calls, and what can be worked out from any of them.
//!
//! A solver only says what one call expands to. A *walk* is a trait that follows those expansions
//! to the end. [`split`] shows each walk the same three shapes, so a walk is three impls, and
//! [`count`] is the simplest. [`finite`] comes before any other. The walks that play, print and read
//! a solution are in `judge`, `print` and `value`.

pub mod ceiling;
pub mod count;
pub mod finite;
pub mod flatten;
pub mod split;
pub mod unfold;

use crate::puzzle::moves::Moves;

/// One level of a recursion. A type that implements it is a *call*: a name for a stretch of moves.
///
/// The output is an HList, of any length, of [`Move`](crate::Move)s and further calls. That is a
/// whole solver, and every feature of this crate works on it:
///
/// ```
/// use std::ops::Sub;
/// use typed_hanoi::typenum::{B1, Sub1, U0, U64, UInt};
/// use typed_hanoi::*;
///
/// struct Hanoi<N, Source, Spare, Target>(N, Source, Spare, Target);
///
/// impl<Source, Spare, Target> Expand for Hanoi<U0, Source, Spare, Target> {
///     type Output = HNil;
/// }
///
/// impl<High, Low, Source, Spare, Target> Expand for Hanoi<UInt<High, Low>, Source, Spare, Target>
/// where
///     UInt<High, Low>: Sub<B1>,
/// {
///     type Output = HList![
///         Hanoi<Sub1<UInt<High, Low>>, Source, Target, Spare>,
///         Move<Source, Sub1<UInt<High, Low>>, Target>,
///         Hanoi<Sub1<UInt<High, Low>>, Spare, Source, Target>,
///     ];
/// }
///
/// assert_eq!(length::<Hanoi<U64, A, B, C>>(), u64::MAX);
/// assert_solves!(type Classic<6>, type Hanoi<typenum::U6, A, B, C>);
/// ```
///
/// The cost grows with the number of *distinct* calls, because rustc works out equal ones once.
/// Calls may nest about 120 deep under the default `recursion_limit`. Each call is one level for its
/// first three parts; in a longer list, the parts after the second are a level deeper, two by two.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a call, a move or a list of them",
    label = "it has no impl of `Expand`",
    note = "a call needs an impl of `Expand` for each case that it reaches, such as `U0` (`UTerm`)",
    note = "in a macro's list, write each move as a label, such as A0B",
    note = "in generic code, add the bound `Solve`, or that of the feature, such as `ListMoves`"
)]
pub trait Expand {
    /// The parts of the stretch, in order.
    type Output;
}

#[diagnostic::do_not_recommend]
impl<List> Expand for Moves<List> {
    type Output = List;
}
