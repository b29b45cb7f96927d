//! Puzzles that take one whole tower to another rod.

use core::marker::PhantomData;
use core::ops::Sub;

use frunk_core::hlist::{HCons, HNil};
use typenum::{B1, Const, IsLessOrEqual, LeEq, Sub1, ToUInt, U, U0, U64, UInt};

use super::Puzzle;
use super::board::{EmptyBoard, Holding, OnRod, WithDiscs};
use super::rod::{A, B, C, Differs, Rod, Third, Versus};
use super::well_formed::{Checked, WellFormed};
use crate::logic::If;
use crate::refusals::{AnotherRod, FewDiscs};

/// The classic puzzle: take discs 0 to `HEIGHT - 1` from rod `A` to rod `C`. `HEIGHT` is 0 to 64.
///
/// ```
/// use typed_hanoi::{Classic, length};
///
/// assert_eq!(length::<Classic<4>>(), 15);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Classic<const HEIGHT: usize>;

/// The puzzle of taking the one tower on the board `Start` to the rod `Target`.
///
/// The discs may have any strictly increasing sizes.
///
/// ```
/// use typed_hanoi::{A, B, Board, C, GoalOf, HList, Relocate, Tower, length};
/// use typed_hanoi::typenum::{U1, U4, U9, assert_type_eq};
///
/// type Discs = HList![U1, U4, U9];
/// type Squares = Relocate<Board<Tower<A>, Tower<B, Discs>, Tower<C>>, A>;
///
/// assert_eq!(length::<Squares>(), 7);
/// assert_type_eq!(GoalOf<Squares>, Board<Tower<A, Discs>, Tower<B>, Tower<C>>);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Relocate<Start, Target>(PhantomData<(Start, Target)>);

/// A puzzle seen as one tower, top first, and the part that each rod plays.
#[diagnostic::on_unimplemented(
    message = "this is not a puzzle that takes one whole tower to another rod",
    note = "use `Classic<HEIGHT>` or `Relocate<Board, Target>`"
)]
pub trait WholeTower {
    type Discs;
    type Source;
    type Spare;
    type Target;
}

/// The board with the tower of `P` on `R`.
type Standing<P, R> = WithDiscs<EmptyBoard, R, <P as WholeTower>::Discs>;

// One blanket impl would compete with that of `Route`, and rustc would then hide why a bound failed.
impl<const HEIGHT: usize> Puzzle for Classic<HEIGHT>
where
    Self: WholeTower,
{
    type Start = Standing<Self, A>;
    type Goal = Standing<Self, C>;
}

impl<Start, Target> Puzzle for Relocate<Start, Target>
where
    Self: WholeTower,
    EmptyBoard: OnRod<Target>,
{
    type Start = Start;
    type Goal = Standing<Self, Target>;
}

impl<const HEIGHT: usize> WholeTower for Classic<HEIGHT>
where
    Const<HEIGHT>: Height<Output: Stack>,
{
    type Discs = Stacked<<Const<HEIGHT> as Height>::Output>;
    type Source = A;
    type Spare = B;
    type Target = C;
}

impl<Start, R, Target, Lone> WholeTower for Relocate<Start, R>
where
    R: Rod<Itself = Target>,
    Start: WellFormed,
    Checked<Start>: FindTower<Target, Rod = Lone>,
    Lone: Versus<Target>,
    Differs<Lone, Target>: AnotherRod,
{
    type Discs =
        <Differs<Lone, Target> as AnotherRod>::Then<<Checked<Start> as FindTower<Target>>::Discs>;
    type Source = Lone;
    type Spare = Third<Lone, Target>;
    type Target = Target;
}

/// A height of 0 to 64, as a typenum.
#[diagnostic::on_unimplemented(
    message = "this tower is too tall",
    label = "refused here",
    note = "a puzzle has 0 to 64 discs"
)]
pub trait Height {
    type Output;
}

#[diagnostic::do_not_recommend]
impl<const HEIGHT: usize> Height for Const<HEIGHT>
where
    Self: ToUInt<Output: IsLessOrEqual<U64, Output: FewDiscs>>,
{
    type Output = <LeEq<U<HEIGHT>, U64> as FewDiscs>::Then<U<HEIGHT>>;
}

/// Stacks discs 0 to `Self - 1` on `Below`.
pub trait Stack<Below = HNil> {
    type Output;
}

type Stacked<Height, Below = HNil> = <Height as Stack<Below>>::Output;

/// stack(0, below) = below
impl<Below> Stack<Below> for U0 {
    type Output = Below;
}

/// stack(n, below) = stack(n - 1, (n - 1) :: below)
impl<High, Low, Below> Stack<Below> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Stack<HCons<Sub1<Self>, Below>>,
{
    type Output = Stacked<Sub1<Self>, HCons<Sub1<Self>, Below>>;
}

/// Finds the only tower on a board.
#[diagnostic::on_unimplemented(
    message = "this board has discs on more than one rod",
    label = "refused here",
    note = "`Relocate` takes one whole tower; `Route` goes between any two positions"
)]
pub trait FindTower<Target> {
    type Rod;
    type Discs;
}

/// A tower of no discs can stand anywhere, so it stands away from the target.
#[diagnostic::do_not_recommend]
impl<Target: Versus<A>> FindTower<Target> for EmptyBoard {
    type Rod = If<Differs<Target, A>, A, B>;
    type Discs = HNil;
}

#[diagnostic::do_not_recommend]
impl<Top, Rest, Target> FindTower<Target> for Holding<HCons<Top, Rest>, HNil, HNil> {
    type Rod = A;
    type Discs = HCons<Top, Rest>;
}

#[diagnostic::do_not_recommend]
impl<Top, Rest, Target> FindTower<Target> for Holding<HNil, HCons<Top, Rest>, HNil> {
    type Rod = B;
    type Discs = HCons<Top, Rest>;
}

#[diagnostic::do_not_recommend]
impl<Top, Rest, Target> FindTower<Target> for Holding<HNil, HNil, HCons<Top, Rest>> {
    type Rod = C;
    type Discs = HCons<Top, Rest>;
}
