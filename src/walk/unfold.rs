//! All the moves of a solution, as one nested type.

use frunk_core::hlist::HNil;
use typenum::{Const, ToUInt, U, U1, U4, U5, U16};

use super::count::{CountMoves, LengthOf};
use super::split::{CheckedSplit, Node, Parts, Shape};
use crate::limits::{DEFAULT_LIST_HEIGHT, MAX_LIST_HEIGHT};
use crate::logic::{AtMost, Digits, Larger, NoMore, Number, Plus, Within};
use crate::puzzle::moves::{Move, Moves};
use crate::refusals::{ShortEnoughToList, SmallEnoughToList};

/// Replaces each call in a node with what it expands to, until only moves are left.
pub trait Unfold {
    type Output;
    /// At least the number of type names in the output, which is what rustc pays for.
    type NameCount: Number;
}

pub type Unfolded<Part> = <Node<Part> as Unfold>::Output;
pub type NameCount<Part> = <Node<Part> as Unfold>::NameCount;

impl Unfold for HNil {
    type Output = HNil;
    type NameCount = U1;
}

impl<Source, Disc: Number, Target> Unfold for Move<Source, Disc, Target> {
    type Output = Self;
    /// `Move`, two rods and `UTerm`, and then a `UInt` and a bit for each digit of the disc.
    type NameCount = Plus<U4, <Digits<Disc> as Number>::Doubled>;
}

impl<
    X: CheckedSplit<Node: Unfold>,
    Y: CheckedSplit<Node: Unfold>,
    Z: CheckedSplit<Node: Unfold>,
    S: Shape,
> Unfold for Parts<X, Y, Z, S>
{
    type Output = S::List<Unfolded<X>, Unfolded<Y>, Unfolded<Z>>;
    /// At most three `HCons` and an `HNil`, and then the parts.
    type NameCount = Plus<Plus<Plus<U4, NameCount<Y>>, NameCount<X>>, NameCount<Z>>;
}

/// Lists every move of a puzzle, call or list. [`MovesOf`] names the result.
///
/// ```
/// use typed_hanoi::{Classic, ListMoves, MoveValue, Reflect};
///
/// fn first<P: ListMoves<Output: Reflect<Value = &'static [MoveValue]>>>() -> MoveValue {
///     P::Output::VALUE[0]
/// }
/// assert_eq!(first::<Classic<3>>().label().to_string(), "A0C");
/// ```
pub trait ListMoves<const LIMIT: usize = DEFAULT_LIST_HEIGHT> {
    /// The [`Moves`].
    type Output;
}

/// The [`Moves`] of a puzzle, call or list, if there are at most 2<sup>`LIMIT`</sup> - 1.
///
/// ```
/// use typed_hanoi::{Classic, Flat, MovesOf, moves};
/// use typed_hanoi::typenum::assert_type_eq;
///
/// assert_type_eq!(Flat<MovesOf<Classic<2>>>, Flat<moves![A0B, A1C, B0C]>);
/// ```
///
/// `LIMIT` is 16 unless you raise it, to at most 20. rustc builds the type at once, but then pays
/// for each move wherever you name it, and most of all in the debug info of a function. Past 16,
/// name it only in a `const`, a `static` or a bound.
pub type MovesOf<S, const LIMIT: usize = DEFAULT_LIST_HEIGHT> = <S as ListMoves<LIMIT>>::Output;

/// Each check takes its input from the one before, so only the first that fails is reported.
impl<S: CheckedSplit + CountMoves<Output: Number>, const LIMIT: usize> ListMoves<LIMIT> for S
where
    Const<LIMIT>: ToUInt<Output: Number>,
    Bits<S>: Within<LIMIT, Output: ShortEnoughToList<LIMIT>>,
    IfWithin<Bits<S>, LIMIT, Bits<S>>:
        Within<MAX_LIST_HEIGHT, Output: ShortEnoughToList<MAX_LIST_HEIGHT>>,
    IfShort<S, LIMIT>: Unfold,
    IsSmall<S, LIMIT>: SmallEnoughToList<Gate<Node<S>>: Unfold>,
{
    type Output =
        Moves<<<IsSmall<S, LIMIT> as SmallEnoughToList>::Gate<Node<S>> as Unfold>::Output>;
}

type Bits<S> = Digits<LengthOf<S>>;
type IfWithin<N, const LIMIT: usize, T> = <AtMost<N, LIMIT> as ShortEnoughToList<LIMIT>>::Gate<T>;
type IfShort<S, const LIMIT: usize> =
    IfWithin<IfWithin<Bits<S>, LIMIT, Bits<S>>, MAX_LIST_HEIGHT, Node<S>>;

/// Empty lists cost rustc as much as moves do. So the type may have 2^5 names for each move allowed.
type IsSmall<S, const LIMIT: usize> =
    NoMore<Digits<<IfShort<S, LIMIT> as Unfold>::NameCount>, Plus<Larger<U<LIMIT>, U16>, U5>>;
