//! One step of the classic solution, without the rest of it.
//!
//! Bit d of k says whether disc d is before or after its move in the transfer that holds step k.
//! A tower lists its smallest disc first and a typenum its lowest bit, so the two peel together.

use core::ops::Add;

use frunk_core::hlist::{HCons, HNil};
use typenum::{Add1, B0, B1, IsLess, IsLessOrEqual, UInt, UTerm, Unsigned};

use super::Solve;
use super::stage::{Opening, Stage};
use crate::puzzle::tower::WholeTower;
use crate::reflect::Reflect;
use crate::reflect::board::ReadBoard;
use crate::refusals::{BoardInRange, MoveInRange};
use crate::value::{BoardValue, MoveValue};

/// Finds move `K` of a [`Classic`](crate::Classic) or [`Relocate`](crate::Relocate) puzzle, in time
/// that grows with the height. [`MoveAt`] names the result.
///
/// ```
/// use typed_hanoi::{Classic, FindMove, MoveValue, Reflect};
/// use typed_hanoi::typenum::U0;
///
/// fn opening<P: FindMove<U0, Output: Reflect<Value = MoveValue>>>() -> String {
///     P::Output::VALUE.label().to_string()
/// }
/// assert_eq!(opening::<Classic<63>>(), "A0C");
/// ```
pub trait FindMove<K> {
    /// The [`Move`](crate::Move).
    type Output;
}

/// Move `K` of a solution, counting from 0. `K` is a typenum or a [`number!`](crate::number).
///
/// ```
/// use typed_hanoi::{A, C, Classic, Move, MoveAt, number};
/// use typed_hanoi::typenum::{U63, assert_type_eq};
///
/// assert_type_eq!(MoveAt<Classic<64>, number!(u64::MAX / 2)>, Move<A, U63, C>);
/// ```
pub type MoveAt<P, K> = <P as FindMove<K>>::Output;

/// Finds the board after `K` moves of a [`Classic`](crate::Classic) or
/// [`Relocate`](crate::Relocate) puzzle, in time that grows with the height. [`BoardAfter`] names
/// the result.
///
/// ```
/// use typed_hanoi::{BoardValue, Classic, FindBoard, Reflect, RodValue};
/// use typed_hanoi::typenum::U1;
///
/// fn after_one<P: FindBoard<U1, Output: Reflect<Value = BoardValue>>>() -> BoardValue {
///     P::Output::VALUE
/// }
/// assert_eq!(after_one::<Classic<64>>().rod_of(0), Some(RodValue::B));
/// ```
pub trait FindBoard<K> {
    /// The [`Board`](crate::Board).
    type Output;
}

/// The board after `K` moves of a solution. `K` is a typenum or a [`number!`](crate::number).
///
/// ```
/// use typed_hanoi::{BoardAfter, Classic, GoalOf, number};
/// use typed_hanoi::typenum::assert_type_eq;
///
/// assert_type_eq!(BoardAfter<Classic<64>, number!(u64::MAX)>, GoalOf<Classic<64>>);
/// ```
pub type BoardAfter<P, K> = <P as FindBoard<K>>::Output;

impl<P: WholeTower + Solve, K, InRange> FindMove<K> for P
where
    K: IsLess<P::Length, Output = InRange>,
    InRange: MoveInRange,
    InRange::Then<P::Discs>: Seek<K, Opening<P>>,
{
    type Output = Sought<InRange::Then<P::Discs>, K, Opening<P>>;
}

impl<P: WholeTower + Solve, K, InRange> FindBoard<K> for P
where
    K: IsLessOrEqual<P::Length, Output = InRange>,
    InRange: BoardInRange,
    InRange::Then<P::Discs>: Descend<K, Opening<P>>,
{
    type Output = <Descended<InRange::Then<P::Discs>, K, Opening<P>> as Stage>::Board;
}

/// Move `K` and the boards on either side of it, as constants. `K` must be in range.
pub trait Step<K> {
    /// Before, the move, after.
    const STEP: (BoardValue, MoveValue, BoardValue);
}

impl<P: WholeTower, K: Add<B1>> Step<K> for P
where
    P::Discs: Descend<K, Opening<P>> + Descend<Add1<K>, Opening<P>>,
    P::Discs: Seek<K, Opening<P>, Output: Reflect<Value = MoveValue>>,
{
    const STEP: (BoardValue, MoveValue, BoardValue) = (
        <Descended<P::Discs, K, Opening<P>> as Stage>::Board::BOARD,
        <Sought<P::Discs, K, Opening<P>>>::VALUE,
        <Descended<P::Discs, Add1<K>, Opening<P>> as Stage>::Board::BOARD,
    );
}

/// The stage that is left once every disc in the list lies where the bits of `K` put it.
pub trait Descend<K, Outer> {
    type Output: Stage;
}

type Descended<Discs, K, Outer> = <Discs as Descend<K, Outer>>::Output;

/// descend([], 0) = outer
impl<Outer: Stage> Descend<UTerm, Outer> for HNil {
    type Output = Outer;
}

/// descend(disc :: larger, 0) = before(descend(larger, 0), disc)
impl<Disc: Unsigned, Larger, Outer> Descend<UTerm, Outer> for HCons<Disc, Larger>
where
    Larger: Descend<UTerm, Outer>,
{
    type Output = <Larger::Output as Stage>::Before<Disc>;
}

/// descend(disc :: larger, 2 * half) = before(descend(larger, half), disc)
impl<Disc: Unsigned, Larger, Half, Outer> Descend<UInt<Half, B0>, Outer> for HCons<Disc, Larger>
where
    Larger: Descend<Half, Outer>,
{
    type Output = <Larger::Output as Stage>::Before<Disc>;
}

/// descend(disc :: larger, 2 * half + 1) = after(descend(larger, half), disc)
impl<Disc: Unsigned, Larger, Half, Outer> Descend<UInt<Half, B1>, Outer> for HCons<Disc, Larger>
where
    Larger: Descend<Half, Outer>,
{
    type Output = <Larger::Output as Stage>::After<Disc>;
}

/// Move `K`. Its disc is the one at the lowest 0 bit.
pub trait Seek<K, Outer> {
    type Output;
}

type Sought<Discs, K, Outer> = <Discs as Seek<K, Outer>>::Output;
type MoveOver<Disc, Larger, K, Outer> = <Descended<Larger, K, Outer> as Stage>::Move<Disc>;

/// seek(disc :: larger, 0) = the move of disc in descend(larger, 0)
impl<Disc: Unsigned, Larger, Outer> Seek<UTerm, Outer> for HCons<Disc, Larger>
where
    Larger: Descend<UTerm, Outer>,
{
    type Output = MoveOver<Disc, Larger, UTerm, Outer>;
}

/// seek(disc :: larger, 2 * half) = the move of disc in descend(larger, half)
impl<Disc: Unsigned, Larger, Half, Outer> Seek<UInt<Half, B0>, Outer> for HCons<Disc, Larger>
where
    Larger: Descend<Half, Outer>,
{
    type Output = MoveOver<Disc, Larger, Half, Outer>;
}

/// seek(_ :: larger, 2 * half + 1) = seek(larger, half)
impl<Disc, Larger, Half, Outer> Seek<UInt<Half, B1>, Outer> for HCons<Disc, Larger>
where
    Larger: Seek<Half, Outer>,
{
    type Output = Sought<Larger, Half, Outer>;
}
