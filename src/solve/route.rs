//! The shortest route between any two positions.
//!
//! Discs larger than the largest one out of place never move. That one moves once, straight to its
//! target, or twice, by way of the spare rod. The solver works out both lengths and takes the shorter.
//!
//! Each call has a list of discs and one or two positions, which list the rod of each disc. All have
//! the largest disc first. This has no proof for every height: the tests check it route by route.

use core::marker::PhantomData;

use typenum::{U0, U1};

use super::classic::Transfer;
use crate::logic::{Branch, If, NoMore, Number, Plus};
use crate::puzzle::rod::{Differs, RodPair, Third};
use crate::puzzle::route::Ends;
use crate::walk::split::Optimal;
use crate::{Expand, HCons, HList, HNil, Move, Route};

/// The fewest moves from the position `Start` to the position `Goal`.
pub struct Connect<Discs, Start, Goal>(PhantomData<(Discs, Start, Goal)>);

impl Expand for Connect<HNil, HNil, HNil> {
    type Output = HNil;
}

/// If the largest disc is in place, connect the rest.
impl<Largest, Rest, Source: RodPair<Target>, Start, Target, Goal> Expand
    for Connect<HCons<Largest, Rest>, HCons<Source, Start>, HCons<Target, Goal>>
{
    type Output = If<
        Differs<Source, Target>,
        OnceOrTwice<Move<Source, Largest, Target>, Third<Source, Target>, Rest, Start, Goal>,
        HList![Connect<Rest, Start, Goal>],
    >;
}

/// Moves the largest disc once or twice, whichever gives the shorter route. In a tie it moves once.
pub struct OnceOrTwice<Move, Spare, Rest, Start, Goal>(
    PhantomData<(Move, Spare, Rest, Start, Goal)>,
);

/// Both choices gather, move the largest disc and scatter. The second also has a transfer of the n
/// smaller discs and one more move, which is 2^n moves in all. A distance has n binary digits, so
/// `To<Start, Target, U1>` adds those moves by starting from a 1.
impl<Source, Largest, Target, Spare, Rest, Start, Goal> Expand
    for OnceOrTwice<Move<Source, Largest, Target>, Spare, Rest, Start, Goal>
where
    Start: Distance<Spare> + Distance<Target>,
    Goal: Distance<Spare> + Distance<Source>,
{
    type Output = If<
        NoMore<
            Plus<To<Start, Spare>, To<Goal, Spare>>,
            Plus<To<Start, Target, U1>, To<Goal, Source>>,
        >,
        HList![Gather<Rest, Start, Spare>, Move<Source, Largest, Target>, Scatter<Rest, Spare, Goal>],
        HList![
            Gather<Rest, Start, Target>,
            Move<Source, Largest, Spare>,
            HList![
                Transfer<Rest, Target, Spare, Source>,
                Move<Spare, Largest, Target>,
                Scatter<Rest, Source, Goal>,
            ],
        ],
    >;
}

/// The length of a [`Gather`] from this position. In binary, it has a 1 for each disc that is not on
/// its target when its turn comes.
pub trait Distance<Target> {
    /// The digits of `High`, followed by those digits.
    type AppendedTo<High: Number>: Number;
}

type To<Position, Target, High = U0> = <Position as Distance<Target>>::AppendedTo<High>;

impl<Target> Distance<Target> for HNil {
    type AppendedTo<High: Number> = High;
}

impl<Rod: RodPair<Target>, Rods: Distance<Third<Rod, Target>>, Target> Distance<Target>
    for HCons<Rod, Rods>
{
    type AppendedTo<High: Number> =
        Rods::AppendedTo<<Differs<Rod, Target> as Branch>::AppendedTo<High>>;
}

/// The fewest moves that bring every disc of a position to one tower on `Target`.
pub struct Gather<Discs, Position, Target>(PhantomData<(Discs, Position, Target)>);

impl<Target> Expand for Gather<HNil, HNil, Target> {
    type Output = HNil;
}

/// If the largest disc must move, the rest first gather on the third rod, and then follow it.
impl<Largest, Rest, Rod: RodPair<Target>, Rods, Target> Expand
    for Gather<HCons<Largest, Rest>, HCons<Rod, Rods>, Target>
{
    type Output = If<
        Differs<Rod, Target>,
        HList![
            Gather<Rest, Rods, Third<Rod, Target>>,
            Move<Rod, Largest, Target>,
            Transfer<Rest, Third<Rod, Target>, Rod, Target>,
        ],
        HList![Gather<Rest, Rods, Target>],
    >;
}

/// The fewest moves from one tower on `Source` to a position: a [`Gather`], backwards.
pub struct Scatter<Discs, Source, Position>(PhantomData<(Discs, Source, Position)>);

impl<Source> Expand for Scatter<HNil, Source, HNil> {
    type Output = HNil;
}

impl<Largest, Rest, Source: RodPair<Rod>, Rod, Rods> Expand
    for Scatter<HCons<Largest, Rest>, Source, HCons<Rod, Rods>>
{
    type Output = If<
        Differs<Source, Rod>,
        HList![
            Transfer<Rest, Source, Rod, Third<Source, Rod>>,
            Move<Source, Largest, Rod>,
            Scatter<Rest, Third<Source, Rod>, Rods>,
        ],
        HList![Scatter<Rest, Source, Rods>],
    >;
}

impl<Start, Goal> Expand for Route<Start, Goal>
where
    Self: Ends,
{
    type Output =
        Optimal<Self, Connect<<Self as Ends>::Discs, <Self as Ends>::Start, <Self as Ends>::Goal>>;
}
