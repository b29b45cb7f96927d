//! The walk that reads a solution as constants. Equal stretches are one type, and so one constant.

use frunk_core::hlist::HNil;

use super::board::BoardValue;
use super::moves::MoveValue;
use super::reflect::Reflect;
use super::summary::Summary;
use crate::puzzle::moves::Move;
use crate::walk::split::{Parts, Split, UncheckedNode};

/// Each associated type looks only one level down, and the constants do the recursion. That keeps
/// 64 discs within the depth that the next trait solver allows.
#[diagnostic::on_unimplemented(
    message = "a part of this solution is not known to be a move or a call",
    note = "in generic code, add the bound `Solve`"
)]
pub trait Read {
    /// The three parts, which a `const fn` can recurse on. A node with none has three `HNil`s.
    type X: Split<Output: Read>;
    type Y: Split<Output: Read>;
    type Z: Split<Output: Read>;
    const HAS_PARTS: bool = false;
    const SUMMARY: Summary;
    const STRETCH: Stretch = Stretch::new(Self::SUMMARY, no_parts);
}

impl Read for HNil {
    type X = HNil;
    type Y = HNil;
    type Z = HNil;
    const SUMMARY: Summary = Summary::EMPTY;
}

impl<Source, Disc, Target> Read for Move<Source, Disc, Target>
where
    Self: Reflect<Value = MoveValue>,
{
    type X = HNil;
    type Y = HNil;
    type Z = HNil;
    const SUMMARY: Summary = Summary::of(Self::VALUE);
}

// This uses `Split`, because rustc would repeat the check of `CheckedSplit` for each constant.
// `Finite` names a bad part. This walk may meet many, and the attribute folds them into one error.
#[diagnostic::do_not_recommend]
impl<X: Split<Output: Read>, Y: Split<Output: Read>, Z: Split<Output: Read>, Shape> Read
    for Parts<X, Y, Z, Shape>
{
    type X = X;
    type Y = Y;
    type Z = Z;
    const HAS_PARTS: bool = true;
    const SUMMARY: Summary = UncheckedNode::<X>::SUMMARY
        .followed_by(UncheckedNode::<Y>::SUMMARY)
        .followed_by(UncheckedNode::<Z>::SUMMARY);
    const STRETCH: Stretch =
        Stretch::new(Self::SUMMARY, parts::<UncheckedNode<X>, UncheckedNode<Y>, UncheckedNode<Z>>);
}

/// A node at run time.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub len: u64,
    pub last: MoveValue,
    pub moved: BoardValue,
    /// A function, because rustc puts each function in a program once. With plain references, it
    /// would copy a shared stretch for each of its uses, and there are 2^N of those.
    pub parts: fn() -> &'static [Stretch],
}

impl Stretch {
    /// `solution` has refused a length that a `u64` cannot hold.
    const fn new(
        Summary { len, last, moved, .. }: Summary,
        parts: fn() -> &'static [Self],
    ) -> Self {
        Self { len: len as u64, last, moved, parts }
    }
}

fn no_parts() -> &'static [Stretch] {
    &[]
}

fn parts<X: Read, Y: Read, Z: Read>() -> &'static [Stretch] {
    const { &[X::STRETCH, Y::STRETCH, Z::STRETCH] }
}
