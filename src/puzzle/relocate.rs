//! The puzzle of taking any one tower to another of three rods.

use core::marker::PhantomData;

use frunk_core::hlist::{HCons, HNil};

use super::Puzzle;
use super::board::{EmptyBoard, Holding, OnRod, WithDiscs};
use super::height::IfLow;
use super::rod::{A, B, C, Differs, RodPair, Third};
use super::standard::{Classic, Height, TowerOf};
use super::ways::AnyWay;
use crate::limits::MAX_HEIGHT;
use crate::logic::{If, Len, List, Numbers, Rises, Within};
use crate::refusals::{AnotherRod, LowEnough, SmallestOnTop};

/// The puzzle of taking the one tower on the board `Start` to the rod `Target`, with three rods.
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

impl<Start, Target> Puzzle for Relocate<Start, Target>
where
    Self: OneTower,
    EmptyBoard: OnRod<<Self as OneTower>::Target>,
{
    type Start = Start;
    type Goal = WithDiscs<EmptyBoard, <Self as OneTower>::Target, <Self as OneTower>::Discs>;
    type Ways = AnyWay;
}

/// A classic puzzle seen as one tower, top first, and the part that each rod plays.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be `Classic` or `Relocate`",
    note = "`solution` and `draw_step!` give one step of any other solution",
    note = "in generic code, add the bound `FindMove<K>` or `FindBoard<K>`"
)]
pub trait OneTower {
    type Discs;
    type Source;
    type Spare;
    type Target;
}

impl<const HEIGHT: usize> OneTower for Classic<HEIGHT>
where
    Self: Height,
{
    type Discs = TowerOf<Self>;
    type Source = A;
    type Spare = B;
    type Target = C;
}

impl<Start: FindTower<Target, Discs = Discs>, Target, Discs: List> OneTower
    for Relocate<Start, Target>
where
    Start::Rod: RodPair<Target, Differs: AnotherRod>,
    Len<Discs>: Within<MAX_HEIGHT, Output: LowEnough<MAX_HEIGHT>>,
    IfLow<Discs>: Numbers,
    Rises<IfLow<Discs>>: SmallestOnTop,
{
    type Discs = <Differs<Start::Rod, Target> as AnotherRod>::Gate<InOrder<IfLow<Discs>>>;
    type Source = Start::Rod;
    type Spare = Third<Start::Rod, Target>;
    type Target = Target;
}

type InOrder<Discs> = <Rises<Discs> as SmallestOnTop>::Gate<Discs>;

/// Finds the only tower on a board.
#[diagnostic::on_unimplemented(
    message = "this board has discs on more than one rod, or is not known to be a board",
    label = "refused here",
    note = "a board is `Board<Tower<A, _>, Tower<B, _>, Tower<C, _>>`, with the rods in that order",
    note = "`Relocate` takes one whole tower; `Route` goes between any two positions"
)]
pub trait FindTower<Target> {
    type Rod;
    type Discs;
}

/// A tower of no discs can stand anywhere, so it stands away from the target.
#[diagnostic::do_not_recommend]
impl<Target: RodPair<A>> FindTower<Target> for EmptyBoard {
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
