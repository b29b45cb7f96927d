//! Shows any part of a solution as one of three *nodes*: `HNil`, a `Move`, or [`Parts`].
//!
//! rustc allows goals to nest 128 deep. A walk that went from one `HCons` to the next would spend
//! three levels on each disc, so a node holds up to three parts of a list at once.

use core::any::type_name;
use core::marker::PhantomData;

use frunk_core::HList;
use frunk_core::hlist::{HCons, HNil};

use super::Expand;
use crate::logic::Number;
use crate::puzzle::moves::Move;
use crate::puzzle::rod::Rod;
use crate::refusals::After;

/// The moves of `X`, then of `Y`, then of `Z`. `Shape` says what list they came from.
pub struct Parts<X, Y, Z, Shape>(PhantomData<(X, Y, Z, Shape)>);

/// What one of the library's puzzles expands to: a call that is its shortest solution.
pub struct Optimal<Puzzle, Call>(PhantomData<(Puzzle, Call)>);

/// Expands a part until it is a move or a list, and gives that as a node.
///
/// `Depth` gains a pair of parentheses with each expansion. As in `Finite`, this makes a call that
/// expands straight back to itself an overflow, and not a cycle.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move or a list of moves",
    label = "refused here",
    note = "a move is `Move<Source, Disc, Target>`: a rod, a typenum and a rod, in that order"
)]
pub trait Split<Depth = ()> {
    type Output;
    /// `(Puzzle,)` if this part is that puzzle's [`Optimal`], and otherwise `()`.
    type OptimalFor;
    /// The same, for what a call expands to first.
    type BodyOptimalFor;
    /// The calls on the way to the node, if the part is a call.
    const CALLS: Option<&'static Calls> = None;
}

pub type UncheckedNode<Part> = <Part as Split>::Output;

/// The name of a call, and the calls that it expands straight to.
pub struct Calls {
    pub name: fn() -> &'static str,
    pub inner: Option<&'static Self>,
}

impl<Call: Expand<Output: Split<(Depth,)>>, Depth> Split<Depth> for Call {
    type Output = <Call::Output as Split<(Depth,)>>::Output;
    type OptimalFor = ();
    type BodyOptimalFor = <Call::Output as Split<(Depth,)>>::OptimalFor;
    const CALLS: Option<&'static Calls> =
        Some(&Calls { name: type_name::<Call>, inner: Call::Output::CALLS });
}

#[diagnostic::do_not_recommend]
impl<Puzzle, Call: Split, Depth> Split<Depth> for Optimal<Puzzle, Call> {
    type Output = Call::Output;
    type OptimalFor = (Puzzle,);
    type BodyOptimalFor = ();
    const CALLS: Option<&'static Calls> = Call::CALLS;
}

macro_rules! nodes {
    ($(<$($name:ident $(: $bound:ident)?),*> $part:ty => $node:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<Depth, $($name $(: $bound)?),*> Split<Depth> for $part {
            type Output = $node;
            type OptimalFor = ();
            type BodyOptimalFor = ();
        }
    )*};
}

nodes! {
    <> HNil => HNil;
    <S: Rod, D: Number, T: Rod> Move<S, D, T> => Move<S, D::Trimmed, T>;

    <X> HList![X] => Parts<X, HNil, HNil, One>;
    <X, Y> HList![X, Y] => Parts<X, Y, HNil, TwoAndRest>;
    <X, Y, Z> HList![X, Y, Z] => Parts<X, Y, Z, Three>;
    <X, Y, Z, W, Rest> HList![X, Y, Z, W, ...Rest] => Parts<X, Y, HList![Z, W, ...Rest], TwoAndRest>;

    // A list may end in a move, in place of `HNil`.
    <X, S, D, T> HCons<X, Move<S, D, T>> => Parts<X, Move<S, D, T>, HNil, TwoAndRest>;
    <X, Y, S, D, T> HList![X, Y, ...Move<S, D, T>] => Parts<X, Y, Move<S, D, T>, Three>;
    <X, Y, Z, S, D, T> HList![X, Y, Z, ...Move<S, D, T>] => Parts<X, Y, HList![Z, Move<S, D, T>], TwoAndRest>;
}

/// As [`Split`], but the node's own parts must split too. So no walk goes on below a bad part, and a
/// slip that is at every level of a recursion is reported only at the first.
pub trait CheckedSplit: Split {
    type Node;
}

pub type Node<Part> = <Part as CheckedSplit>::Node;

impl<Part: Split<Output: CheckParts>> CheckedSplit for Part {
    type Node = <Part::Output as CheckParts>::Output;
}

/// Gives back a node, once each of its parts is known to split.
#[diagnostic::on_unimplemented(
    message = "a part of this solution is not known to be a move or a call",
    note = "in generic code, add the bound of the feature, such as `ListMoves`, `CountMoves` or `Play`"
)]
pub trait CheckParts {
    type Output;
}

impl CheckParts for HNil {
    type Output = Self;
}

impl<Source, Disc, Target> CheckParts for Move<Source, Disc, Target> {
    type Output = Self;
}

impl<X: Split, Y: Split, Z: Split, Shape> CheckParts for Parts<X, Y, Z, Shape> {
    type Output = After<X::Output, After<Y::Output, After<Z::Output, Self>>>;
}

/// The list that three parts came from, for the walks that keep its nesting.
pub trait Shape {
    type List<X, Y, Z>;
    /// `Item` if the third part is an item of the list, and `Rest` if it is the rest of the list.
    type IfThirdIsItem<Item, Rest>;
}

/// A list of the first part alone.
pub struct One;
/// A list of the three parts.
pub struct Three;
/// A list of two parts, whose remaining parts are the third.
pub struct TwoAndRest;

impl Shape for One {
    type List<X, Y, Z> = HList![X];
    type IfThirdIsItem<Item, Rest> = Rest;
}

impl Shape for Three {
    type List<X, Y, Z> = HList![X, Y, Z];
    type IfThirdIsItem<Item, Rest> = Item;
}

impl Shape for TwoAndRest {
    type List<X, Y, Z> = HList![X, Y, ...Z];
    type IfThirdIsItem<Item, Rest> = Rest;
}
