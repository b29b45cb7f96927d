//! Preconditions as traits, each with the words that rustc shows when it fails.
//!
//! A refusal is implemented for `True` alone. Its `Then<T>` is `T`, so work that takes its input
//! from `Then` cannot start unless the condition holds.

use typenum::{Const, IsLessOrEqual, LeEq, Len, Length, ToUInt, True, U};

use crate::logic::Branch;

/// Whether a count of moves is at most 2^HEIGHT - 1, which is to say has at most HEIGHT bits.
pub trait FitHeight<const HEIGHT: usize> {
    type Output: Branch;
}

pub type Fits<Count, const HEIGHT: usize> = <Count as FitHeight<HEIGHT>>::Output;

impl<Count, const HEIGHT: usize> FitHeight<HEIGHT> for Count
where
    Const<HEIGHT>: ToUInt,
    Count: Len<Output: IsLessOrEqual<U<HEIGHT>, Output: Branch>>,
{
    type Output = LeEq<Length<Count>, U<HEIGHT>>;
}

macro_rules! refusals {
    ($($name:ident $(<$limit:ident>)?: $message:literal, $note:literal;)*) => {$(
        #[diagnostic::on_unimplemented(message = $message, label = "refused here", note = $note)]
        pub trait $name $(<const $limit: usize>)? {
            type Then<T>;
        }

        #[diagnostic::do_not_recommend]
        impl $(<const $limit: usize>)? $name $(<$limit>)? for True {
            type Then<T> = T;
        }
    )*};
}

refusals! {
    FewDiscs:
        "this puzzle has too many discs",
        "a puzzle has 0 to 64 discs";
    SmallestOnTop:
        "a tower on this board has a disc on top of one that is not larger",
        "list each tower top first, in strictly increasing sizes, such as `HList![U1, U4, U9]`";
    DistinctDiscs:
        "this board has the same disc on two rods",
        "each disc has a size of its own";
    SmallDiscs:
        "a disc on this board is too large",
        "a board that is drawn or read as a value has discs of sizes 0 to 63";
    AnotherRod:
        "the tower is on its target rod already",
        "choose one of the other two rods";
    SameDiscs:
        "the two positions have different lengths",
        "a position gives the rod of each disc, smallest first, so both need one rod for each disc";
    MoveInRange:
        "the solution has no move with this number",
        "with N discs, moves are numbered 0 to 2^N - 2";
    BoardInRange:
        "the solution does not have this many moves",
        "with N discs, there is a board after 0 to 2^N - 1 moves";
    ShortEnoughToList<HEIGHT>:
        "too many moves to list: the limit is 2^{HEIGHT} - 1, a tower of height {HEIGHT}",
        "`length`, `MoveAt` and `BoardAfter` work to height 64";
    WithinListLimit<HEIGHT>:
        "too many moves to list: the limit here is 2^{HEIGHT} - 1, a tower of height {HEIGHT}",
        "`MovesOf<_, 20>` raises it; use that only in a `const`, a `static` or a bound";
    ShortEnoughToPrint<HEIGHT>:
        "too many moves to print whole: the limit is 2^{HEIGHT} - 1, a tower of height {HEIGHT}",
        "`length` gives the number of moves, for up to 64 discs";
    ShortEnoughToFlatten<HEIGHT>:
        "too many moves for one flat list: the limit is 2^{HEIGHT} - 1, a tower of height {HEIGHT}",
        "use the nested list as it is, or its values";
}
