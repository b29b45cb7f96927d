//! Checks a list of moves as a solution to a puzzle: plays it by the rules, and reports.

pub mod report;
mod verdict;

use typenum::Unsigned;

use self::report::Report;
use self::verdict::ReadVerdict;
use crate::puzzle::moves::{Count, Counted, Moves};
use crate::puzzle::{GoalOf, Puzzle, StartOf};
use crate::reflect::Reflect;
use crate::rules::{Play, Played};
use crate::solve::Solve;
use crate::value::BoardValue;

/// Checks [`Moves`] as a solution to a [`Puzzle`]. [`check_moves!`](crate::check_moves) expands to
/// this.
///
/// ```
/// use typed_hanoi::{Check, Classic, moves};
///
/// assert!(<Classic<2> as Check<moves![A0B, A1C, B0C]>>::REPORT.is_shortest());
/// ```
pub trait Check<List> {
    /// What the checker found.
    const REPORT: Report;
}

impl<P, List> Check<Moves<List>> for P
where
    P: Solve + Puzzle<Goal: Reflect<Value = BoardValue>>,
    StartOf<P>: Play<Moves<List>, Output: ReadVerdict>,
    List: Count<Output: Unsigned>,
{
    const REPORT: Report = Report {
        verdict: <Played<StartOf<P>, Moves<List>>>::VERDICT,
        goal: <GoalOf<P>>::VALUE,
        len: <Counted<List>>::U64,
        shortest: P::LEN,
    };
}
