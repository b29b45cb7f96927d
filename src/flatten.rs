//! From a nested list of moves to one flat HList.

use frunk_core::hlist::{HCons, HNil};

use crate::limits::MAX_FLAT_HEIGHT;
use crate::puzzle::moves::{Count, Move, Moves};
use crate::refusals::{FitHeight, ShortEnoughToFlatten};

/// Turns [`Moves`] into one flat HList of [`Move`]s. [`Flat`] names the result.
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

/// [`Moves`] as one flat HList, for up to 1023 moves.
///
/// frunk's operations recurse once for each item. Past height 6 they need a higher
/// `recursion_limit`, as they do on any list that long. Making the list needs none.
///
/// ```
/// use typed_hanoi::{A, B, C, Classic, Flat, HList, Move, MovesOf};
/// use typed_hanoi::typenum::{U0, U1, assert_type_eq};
///
/// assert_type_eq!(
///     Flat<MovesOf<Classic<2>>>,
///     HList![Move<A, U0, B>, Move<A, U1, C>, Move<B, U0, C>]
/// );
/// ```
pub type Flat<List> = <List as Flatten>::Output;

impl<List, Short> Flatten for Moves<List>
where
    List: Count<Output: FitHeight<MAX_FLAT_HEIGHT, Output = Short>>,
    Short: ShortEnoughToFlatten<MAX_FLAT_HEIGHT>,
    Short::Then<List>: Prepend<HNil>,
{
    type Output = Prepended<Short::Then<List>, HNil>;
}

/// Puts the moves of a nested list in front of the flat list `Later`.
pub trait Prepend<Later> {
    type Output;
}

type Prepended<List, Later> = <List as Prepend<Later>>::Output;

/// prepend([], later) = later
impl<Later> Prepend<Later> for HNil {
    type Output = Later;
}

/// prepend(move, later) = move :: later
impl<Source, Disc, Target, Later> Prepend<Later> for Move<Source, Disc, Target> {
    type Output = HCons<Self, Later>;
}

/// prepend(head :: tail, later) = prepend(head, prepend(tail, later))
impl<Head, Tail, Later> Prepend<Later> for HCons<Head, Tail>
where
    Tail: Prepend<Later>,
    Head: Prepend<Prepended<Tail, Later>>,
{
    type Output = Prepended<Head, Prepended<Tail, Later>>;
}
