//! One step of the classic solution as a type, from the bits of its number.
//!
//! This is the only place that states a recursion a second time. A general walk would subtract
//! lengths of 64 bits at each level, and takes ten times as long.
//!
//! Bit d of k says whether disc d is before or after its move in the transfer that holds step k.
//! A tower lists its smallest disc first and a typenum its lowest bit, so one recursion takes both apart.

use core::marker::PhantomData;

use typenum::{False, True, U0};

use crate::logic::{And, Branch, Number};
use crate::puzzle::board::{EmptyBoard, OnRod, WithDiscs};
use crate::puzzle::relocate::OneTower;
use crate::refusals::{BoardInRange, MoveInRange};
use crate::{A, HCons, HList, HNil, Move, Tower};

/// Finds move `K` of a [`Classic`](crate::Classic) or [`Relocate`](crate::Relocate) puzzle, in time
/// that grows with the height. [`MoveAt`] names the result.
///
/// ```
/// use typed_hanoi::{Classic, FindMove, MoveValue, Reflect};
/// use typed_hanoi::typenum::U0;
///
/// fn first<P: FindMove<U0, Output: Reflect<Value = MoveValue>>>() -> String {
///     P::Output::VALUE.label().to_string()
/// }
/// assert_eq!(first::<Classic<63>>(), "A0C");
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

impl<P: OneTower<Discs: Descend>, K: Number> FindMove<K> for P
where
    HasMove<P, K>: MoveInRange,
{
    type Output = <HasMove<P, K> as MoveInRange>::Gate<<At<P, K> as InTransfer>::Move>;
}

impl<P: OneTower<Discs: Descend>, K: Number> FindBoard<K> for P
where
    HasBoard<P, K>: BoardInRange,
    At<P, K>: ToBoard,
{
    type Output = <HasBoard<P, K> as BoardInRange>::Gate<<At<P, K> as ToBoard>::Output>;
}

/// There is a board for each `K` with no more bits than there are discs, and a move after each
/// board but the last.
type HasBoard<P, K> = <<<P as OneTower>::Discs as Descend>::Unused<K> as Number>::IsZero;
type HasMove<P, K> = And<HasBoard<P, K>, <At<P, K> as InTransfer>::HasMove>;

/// The point in a puzzle's solution at which `K` moves have been made. `K` must be in range.
type At<P, K> = <<P as OneTower>::Discs as Descend>::At<K, Outermost<P>>;

/// Where we are in the recursion: in a transfer between three towers, which hold the larger discs.
///
/// If `HasNext`, the move `Next` follows the transfer.
pub struct Inside<Source, Spare, Target, HasNext, Next>(
    PhantomData<(Source, Spare, Target, HasNext, Next)>,
);

/// The transfer of a whole puzzle, where no disc lies still. No move follows it, so its
/// `Next` is only a placeholder.
type Outermost<P> = Inside<
    Tower<<P as OneTower>::Source>,
    Tower<<P as OneTower>::Spare>,
    Tower<<P as OneTower>::Target>,
    False,
    Move<A, U0, A>,
>;

/// What can be read from an [`Inside`], and how to go one level further in.
pub trait InTransfer {
    type HasMove: Branch;
    type Move;
    /// The inner transfer that comes before the move of the `Largest` disc, or after it if `HasMoved`.
    type Enter<Largest, HasMoved: Branch>: InTransfer;
    /// The transfer two levels in, which the two lowest bits of `K` choose.
    type EnterTwice<Largest, Second, K: Number>: InTransfer;
}

/// Before its move the largest disc lies on the source, and the rest go to the spare. After it, the
/// disc lies on the target, and the rest come from the spare.
impl<S, OnS, V, OnV, T, OnT, HasNext: Branch, Next> InTransfer
    for Inside<Tower<S, OnS>, Tower<V, OnV>, Tower<T, OnT>, HasNext, Next>
{
    type HasMove = HasNext;
    type Move = Next;
    type Enter<Largest, HasMoved: Branch> = Inside<
        Tower<HasMoved::If<V, S>, HasMoved::If<OnV, HCons<Largest, OnS>>>,
        Tower<HasMoved::If<S, T>, HasMoved::If<OnS, OnT>>,
        Tower<HasMoved::If<T, V>, HasMoved::If<HCons<Largest, OnT>, OnV>>,
        HasMoved::IfBit<HasNext, True>,
        HasMoved::If<Next, Move<S, Largest, T>>,
    >;
    type EnterTwice<Largest, Second, K: Number> =
        Entered<Entered<Self, Largest, K::Half>, Second, K>;
}

/// Follows the bits of `K` down from the transfer `Outer`, one for each disc in the list.
pub trait Descend {
    /// The bits of `K` that are left when each disc has taken one.
    type Unused<K: Number>: Number;
    type At<K: Number, Outer: InTransfer>: InTransfer;
}

type Entered<Outer, Disc, K> = <Outer as InTransfer>::Enter<Disc, <K as Number>::IsOdd>;

impl Descend for HNil {
    type Unused<K: Number> = K;
    type At<K: Number, Outer: InTransfer> = Outer;
}

impl<Disc> Descend for HList![Disc] {
    type Unused<K: Number> = K::Half;
    type At<K: Number, Outer: InTransfer> = Entered<Outer, Disc, K>;
}

/// Two discs at a time, because 64 levels would be too deep for the next trait solver.
impl<Disc, Next, Larger: Descend> Descend for HList![Disc, Next, ...Larger] {
    type Unused<K: Number> = Larger::Unused<<K::Half as Number>::Half>;
    type At<K: Number, Outer: InTransfer> =
        <Larger::At<<K::Half as Number>::Half, Outer> as InTransfer>::EnterTwice<Next, Disc, K>;
}

/// Puts the three towers back in the order A, B, C.
pub trait ToBoard {
    type Output;
}

impl<X, OnX, Y, OnY, Z, OnZ, HasNext, Next> ToBoard
    for Inside<Tower<X, OnX>, Tower<Y, OnY>, Tower<Z, OnZ>, HasNext, Next>
where
    EmptyBoard: OnRod<X, With<OnX>: OnRod<Y, With<OnY>: OnRod<Z>>>,
{
    type Output = WithDiscs<WithDiscs<WithDiscs<EmptyBoard, X, OnX>, Y, OnY>, Z, OnZ>;
}
