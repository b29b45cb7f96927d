//! The shortest route between any two positions.
//!
//! Discs larger than the largest one out of place never move. That one moves once, straight to its
//! target, or twice, by way of the spare rod. The solver counts both ways and plans the shorter.

use core::ops::Add;

use frunk_core::HList;
use frunk_core::hlist::{HCons, HNil};
use typenum::{Add1, B1, IsLessOrEqual, LeEq, U0, U1, Unsigned};

use super::Solve;
use super::classic::Transferring;
use super::gather::{GatherLength, Gathering, LengthToGather, Lift, Lifted, Scattering};
use crate::logic::{Branch, If};
use crate::puzzle::moves::Move;
use crate::puzzle::position::{Ends, On, Route};
use crate::puzzle::rod::{Differs, Versus};

impl<Start, Goal, Unsettled: Connect> Solve for Route<Start, Goal>
where
    Self: Ends<Start: DropSettled<<Self as Ends>::Goal, Output = Unsettled>>,
{
    type Length = Unsettled::Length;
    type Plan = Unsettled::Plan;
}

/// Drops the largest discs while they are in place, giving the pair of what is left.
pub trait DropSettled<Goal> {
    type Output;
}

/// drop([], []) = ([], [])
impl DropSettled<HNil> for HNil {
    type Output = (HNil, HNil);
}

/// drop(here :: start, there :: goal) = if here != there then both lists else drop(start, goal)
impl<Disc, Here, Start, There, Goal> DropSettled<HCons<On<Disc, There>, Goal>>
    for HCons<On<Disc, Here>, Start>
where
    Here: Versus<There>,
    Start: DropSettled<Goal>,
{
    type Output = If<Differs<Here, There>, (Self, HCons<On<Disc, There>, Goal>), Start::Output>;
}

/// Plans the route for a pair of positions whose largest disc, if any, is out of place.
pub trait Connect {
    type Length: Unsigned;
    type Plan;
}

impl Connect for (HNil, HNil) {
    type Length = U0;
    type Plan = HNil;
}

/// With n smaller discs, and G the length of a gathering:
///
/// ```text
/// once   = G(start, spare) + G(goal, spare)
/// twice  = 2^n + G(start, target) + G(goal, source)
/// length = 1 + min(once, twice)
/// ```
impl<Largest, Source, Spare, Target, Start, Goal, Once, Twice> Connect
    for (HCons<On<Largest, Source>, Start>, HCons<On<Largest, Target>, Goal>)
where
    Source: Versus<Target, Third = Spare>,
    Start: GatherLength<Spare> + GatherLength<Target, U1> + Lift,
    Goal: GatherLength<Spare> + GatherLength<Source>,
    LengthToGather<Start, Spare>: Add<LengthToGather<Goal, Spare>, Output = Once>,
    LengthToGather<Start, Target, U1>: Add<LengthToGather<Goal, Source>, Output = Twice>,
    Once: IsLessOrEqual<Twice, Output: Branch>,
    If<LeEq<Once, Twice>, Once, Twice>: Add<B1, Output: Unsigned>,
{
    type Length = Add1<If<LeEq<Once, Twice>, Once, Twice>>;
    type Plan = If<
        LeEq<Once, Twice>,
        HList![Gathering<Start, Spare>, Move<Source, Largest, Target>, Scattering<Spare, Goal>],
        HList![
            Gathering<Start, Target>,
            Move<Source, Largest, Spare>,
            HList![
                Transferring<Lifted<Start>, Target, Spare, Source>,
                Move<Spare, Largest, Target>,
                Scattering<Source, Goal>,
            ],
        ],
    >;
}
