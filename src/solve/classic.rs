//! The classic recursion: move a whole tower. Start reading here.

use core::marker::PhantomData;

use crate::logic::{List, Reversed};
use crate::puzzle::relocate::OneTower;
use crate::puzzle::standard::{DiscsOf, Height};
use crate::walk::split::Optimal;
use crate::{A, B, C, Claim, Classic, Expand, HCons, HList, HNil, Move, MovedBy, Relocate};

/// The moves that take a list of discs, largest first, from `Source` to `Target`.
///
/// The call holds no board, so N discs make only about 3N distinct calls for rustc to work out.
pub struct Transfer<Discs, Source, Spare, Target>(PhantomData<(Discs, Source, Spare, Target)>);

/// transfer([], source, spare, target) = []
impl<Source, Spare, Target> Expand for Transfer<HNil, Source, Spare, Target> {
    type Output = HNil;
}

/// transfer(largest :: rest, source, spare, target) =
///     transfer(rest, source, target, spare), move(largest), transfer(rest, spare, source, target)
impl<Largest, Rest, Source, Spare, Target> Expand
    for Transfer<HCons<Largest, Rest>, Source, Spare, Target>
{
    type Output = HList![
        Transfer<Rest, Source, Target, Spare>,
        Move<Source, Largest, Target>,
        Transfer<Rest, Spare, Source, Target>,
    ];
}

impl<Discs, Source, Spare, Target> Claim for Transfer<Discs, Source, Spare, Target> {
    type Source = Source;
    type Target = Target;
}

/// The theorem: a transfer between any two rods does what it claims with the discs `Self`.
#[allow(dead_code)] // It does its work by compiling.
trait Transferred:
    Sized
    + MovedBy<Transfer<Self, A, B, C>>
    + MovedBy<Transfer<Self, A, C, B>>
    + MovedBy<Transfer<Self, B, A, C>>
    + MovedBy<Transfer<Self, B, C, A>>
    + MovedBy<Transfer<Self, C, A, B>>
    + MovedBy<Transfer<Self, C, B, A>>
{
}

// The proof, by induction. rustc checks each impl once, for every list of discs.
impl Transferred for HNil {}
impl<Largest, Rest: Transferred> Transferred for HCons<Largest, Rest> {}

/// The puzzle expands to a transfer of its discs. `Optimal` marks that as its shortest solution,
/// which a solver of your own need not do.
impl<const HEIGHT: usize> Expand for Classic<HEIGHT>
where
    Self: Height,
{
    type Output = Optimal<Self, Transfer<DiscsOf<Self>, A, B, C>>;
}

/// A tower lists its top disc first, and a transfer its largest.
impl<Start, Target> Expand for Relocate<Start, Target>
where
    Self: OneTower<Discs: List>,
{
    type Output = Optimal<Self, TransferFor<Self>>;
}

type TransferFor<P> = Transfer<
    Reversed<<P as OneTower>::Discs>,
    <P as OneTower>::Source,
    <P as OneTower>::Spare,
    <P as OneTower>::Target,
>;
