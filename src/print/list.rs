//! The list that is printed: raw, or as labels.

use frunk_core::HList;
use frunk_core::hlist::{HCons, HNil};

use super::{Named, Question};
use crate::labels::HasLabel;
use crate::limits::{MAX_PRINT_HEIGHT, MAX_RAW_HEIGHT};
use crate::refusals::{FitHeight, ShortEnoughToPrint};
use crate::solve::Solve;
use crate::solve::plan::{Unfold, Unfolded};

/// The list to print for a named puzzle, and the question that has it for an answer.
///
/// The question comes out of the refusal, so a refused puzzle never also claims to be answered.
pub trait Print<const RAW: bool> {
    type List;
    type Question;
}

type PlanOf<Name> = <<Name as Named>::Puzzle as Solve>::Plan;

impl<Name, Short> Print<false> for Name
where
    Name: Named<Puzzle: Solve<Length: FitHeight<MAX_PRINT_HEIGHT, Output = Short>>>,
    Short: ShortEnoughToPrint<MAX_PRINT_HEIGHT>,
    Short::Then<PlanOf<Name>>: Unfold<Output: Abbreviate>,
{
    type List = Abbreviated<Unfolded<Short::Then<PlanOf<Name>>>>;
    type Question = Short::Then<Question<Name, false>>;
}

impl<Name, Short> Print<true> for Name
where
    Name: Named<Puzzle: Solve<Length: FitHeight<MAX_RAW_HEIGHT, Output = Short>>>,
    Short: ShortEnoughToPrint<MAX_RAW_HEIGHT>,
    Short::Then<PlanOf<Name>>: Unfold,
{
    type List = Unfolded<Short::Then<PlanOf<Name>>>;
    type Question = Short::Then<Question<Name, true>>;
}

/// Rewrites a solver's list as tuples of labels, leaving out the empty parts.
pub trait Abbreviate {
    type Output;
}

type Abbreviated<List> = <List as Abbreviate>::Output;

impl Abbreviate for HNil {
    type Output = ();
}

impl<Move: HasLabel> Abbreviate for HList![HNil, Move, HNil] {
    type Output = Move::Label;
}

impl<Move: HasLabel, Y, Ys> Abbreviate for HList![HNil, Move, HCons<Y, Ys>]
where
    HCons<Y, Ys>: Abbreviate,
{
    type Output = (Move::Label, Abbreviated<HCons<Y, Ys>>);
}

impl<X, Xs, Move: HasLabel> Abbreviate for HList![HCons<X, Xs>, Move, HNil]
where
    HCons<X, Xs>: Abbreviate,
{
    type Output = (Abbreviated<HCons<X, Xs>>, Move::Label);
}

impl<X, Xs, Move: HasLabel, Y, Ys> Abbreviate for HList![HCons<X, Xs>, Move, HCons<Y, Ys>]
where
    HCons<X, Xs>: Abbreviate,
    HCons<Y, Ys>: Abbreviate,
{
    type Output = (Abbreviated<HCons<X, Xs>>, Move::Label, Abbreviated<HCons<Y, Ys>>);
}
