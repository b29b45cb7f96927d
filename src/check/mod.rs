//! Checks a list of moves as a solution to a puzzle: plays it by the rules, and reports.

pub mod report;
mod verdict;

use typenum::Unsigned;

use self::report::Report;
use self::verdict::ReadVerdict;
use crate::puzzle::moves::{Count, Counted};
use crate::puzzle::{GoalOf, Puzzle, StartOf};
use crate::reflect::Reflect;
use crate::rules::Play;
use crate::solve::{Solve, length};
use crate::value::BoardValue;

/// Checks [`Moves`](crate::Moves) as a solution to a [`Puzzle`].
/// [`check_moves!`](crate::check_moves) expands to this.
///
/// Leave `Verdict` as `_`. Once it is inferred, rustc need not play the list again to run this
/// function, as it would for an associated constant.
///
/// ```
/// use typed_hanoi::{Classic, check, moves};
///
/// assert!(check::<Classic<2>, moves![A0B, A1C, B0C], _>().is_shortest());
/// ```
pub const fn check<P, List, Verdict>() -> Report
where
    P: Solve + Puzzle<Goal: Reflect<Value = BoardValue>>,
    StartOf<P>: Play<List, Output = Verdict>,
    List: Count<Output: Unsigned>,
    Verdict: ReadVerdict,
{
    Report {
        verdict: Verdict::VERDICT,
        goal: <GoalOf<P>>::VALUE,
        len: <Counted<List>>::U64,
        shortest: length::<P>(),
    }
}
