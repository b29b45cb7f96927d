//! All the moves of a solution, as one flat HList.

use frunk_core::hlist::{HCons, HNil};

use super::count::{CountMoves, LengthOf};
use super::split::{CheckedSplit, Node, Parts};
use crate::limits::MAX_FLAT_HEIGHT;
use crate::logic::{AtMost, Digits, Number, Within};
use crate::puzzle::moves::Move;
use crate::refusals::ShortEnoughToFlatten;

/// Puts the moves of a node in front of a flat list.
pub trait Prepend {
    type To<Later>;
}

type Prepended<Part, Later> = <Node<Part> as Prepend>::To<Later>;

/// prepend([], later) = later
impl Prepend for HNil {
    type To<Later> = Later;
}

/// prepend(move, later) = move :: later
impl<Source, Disc, Target> Prepend for Move<Source, Disc, Target> {
    type To<Later> = HCons<Self, Later>;
}

/// prepend((x, y, z), later) = prepend(x, prepend(y, prepend(z, later)))
impl<
    X: CheckedSplit<Node: Prepend>,
    Y: CheckedSplit<Node: Prepend>,
    Z: CheckedSplit<Node: Prepend>,
    Shape,
> Prepend for Parts<X, Y, Z, Shape>
{
    type To<Later> = Prepended<X, Prepended<Y, Prepended<Z, Later>>>;
}

/// Turns a puzzle, call or list into one flat HList of [`Move`]s. [`Flat`] names the result.
///
/// ```
/// use typed_hanoi::{Classic, Flatten, HList, MovesOf};
///
/// fn flat_len<List: Flatten<Output: HList>>() -> usize {
///     List::Output::LEN
/// }
/// assert_eq!(flat_len::<MovesOf<Classic<3>>>(), 7);
/// ```
pub trait Flatten {
    /// The flat list.
    type Output;
}

/// The moves of a puzzle, call or list as one flat HList, for up to 1023 moves.
///
/// Making the list needs no `recursion_limit`, but using it may. Both frunk's operations and the debug
/// info of a function that names it go one level deeper for each item. So past 63 moves for the
/// first, and past 127 for the second, add `#![recursion_limit = "4096"]`.
///
/// ```
/// use typed_hanoi::{A, B, C, Classic, Flat, HList, Move};
/// use typed_hanoi::typenum::{U0, U1, assert_type_eq};
///
/// assert_type_eq!(Flat<Classic<2>>, HList![Move<A, U0, B>, Move<A, U1, C>, Move<B, U0, C>]);
/// ```
pub type Flat<S> = <S as Flatten>::Output;

impl<S: CheckedSplit + CountMoves<Output: Number>> Flatten for S
where
    Digits<LengthOf<S>>: Within<MAX_FLAT_HEIGHT, Output: ShortEnoughToFlatten<MAX_FLAT_HEIGHT>>,
    IfShort<S>: Prepend,
{
    type Output = <IfShort<S> as Prepend>::To<HNil>;
}

type IsShort<S> = AtMost<Digits<LengthOf<S>>, MAX_FLAT_HEIGHT>;
type IfShort<S> = <IsShort<S> as ShortEnoughToFlatten<MAX_FLAT_HEIGHT>>::Gate<Node<S>>;
