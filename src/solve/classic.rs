//! The classic recursion: move a whole tower. Start reading here.

use core::marker::PhantomData;

use frunk_core::HList;
use frunk_core::hlist::{HCons, HNil};
use typenum::{B1, U0, UInt, Unsigned};

use super::Solve;
use super::plan::Unfold;
use crate::logic::{Reverse, Reversed};
use crate::puzzle::moves::Move;
use crate::puzzle::tower::{Classic, Relocate, WholeTower};

/// The moves that take a list of discs, largest first, from `Source` to `Target`.
///
/// The goal holds no board, so there are only about 3N distinct goals for rustc to resolve.
pub trait Transfer<Source, Spare, Target> {
    type Output;
}

pub type Transferred<Discs, Source, Spare, Target> =
    <Discs as Transfer<Source, Spare, Target>>::Output;

/// transfer([], source, spare, target) = []
impl<Source, Spare, Target> Transfer<Source, Spare, Target> for HNil {
    type Output = HNil;
}

/// transfer(largest :: rest, source, spare, target) =
///     transfer(rest, source, target, spare), move(largest), transfer(rest, spare, source, target)
impl<Largest, Rest, Source, Spare, Target> Transfer<Source, Spare, Target> for HCons<Largest, Rest>
where
    Rest: Transfer<Source, Target, Spare> + Transfer<Spare, Source, Target>,
{
    type Output = HList![
        Transferred<Rest, Source, Target, Spare>,
        Move<Source, Largest, Target>,
        Transferred<Rest, Spare, Source, Target>,
    ];
}

/// The number of moves in a transfer.
pub trait TransferLength {
    type Output: Unsigned;
}

/// length([]) = 0
impl TransferLength for HNil {
    type Output = U0;
}

/// length(_ :: rest) = 2 * length(rest) + 1, which in binary appends a 1.
impl<Disc, Rest: TransferLength> TransferLength for HCons<Disc, Rest> {
    type Output = UInt<Rest::Output, B1>;
}

/// A transfer in a plan.
pub struct Transferring<Discs, Source, Spare, Target>(PhantomData<(Discs, Source, Spare, Target)>);

impl<Discs, Source, Spare, Target> Unfold for Transferring<Discs, Source, Spare, Target>
where
    Discs: Transfer<Source, Spare, Target>,
{
    type Output = Transferred<Discs, Source, Spare, Target>;
}

type LengthOfTower<P> = <<P as WholeTower>::Discs as TransferLength>::Output;

/// A tower lists its top disc first, and a transfer its largest.
type PlanForTower<P> = Transferring<
    Reversed<<P as WholeTower>::Discs>,
    <P as WholeTower>::Source,
    <P as WholeTower>::Spare,
    <P as WholeTower>::Target,
>;

impl<const HEIGHT: usize> Solve for Classic<HEIGHT>
where
    Self: WholeTower<Discs: TransferLength + Reverse>,
{
    type Length = LengthOfTower<Self>;
    type Plan = PlanForTower<Self>;
}

impl<Start, Target> Solve for Relocate<Start, Target>
where
    Self: WholeTower<Discs: TransferLength + Reverse>,
{
    type Length = LengthOfTower<Self>;
    type Plan = PlanForTower<Self>;
}
