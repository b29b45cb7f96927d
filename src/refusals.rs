//! Preconditions as traits, each with the words that rustc shows when it fails.
//!
//! A *refusal* is implemented for `True` alone, and its `Gate<T>` is `T`. Work that takes its input
//! through the gate cannot start unless the condition holds, so it adds no errors of its own.

use typenum::True;

macro_rules! refusals {
    ($($name:ident $(<$limit:ident>)?: $message:literal, $($note:literal),+;)*) => {$(
        #[diagnostic::on_unimplemented(message = $message, label = "refused here", $(note = $note),+)]
        pub trait $name $(<const $limit: usize>)? {
            type Gate<T>;
        }

        #[diagnostic::do_not_recommend]
        impl $(<const $limit: usize>)? $name $(<$limit>)? for True {
            type Gate<T> = T;
        }
    )*};
}

refusals! {
    LowEnough<MOST>:
        "this tower is too tall: the puzzle has 0 to {MOST} discs",
        "the module `limits` gives each limit";
    SmallestOnTop:
        "a tower on this board has a disc on top of one that is not larger",
        "list each tower top first, in strictly increasing sizes, such as `HList![U1, U4, U9]`";
    DistinctDiscs:
        "this board has the same disc on two rods",
        "each disc has a size of its own";
    AnotherRod:
        "the tower is on its target rod already",
        "choose one of the other two rods";
    WithoutD:
        "these ways name rod D, and this puzzle has only the rods A, B and C",
        "`ThreeRods` is every way between those three";
    JoinsTheRods:
        "these ways cut a rod off",
        "each of the rods A, B and C needs a way to it and a way from it";
    SameDiscs:
        "the two positions have different lengths",
        "a position gives the rod of each disc, smallest first, so both need one rod for each disc";
    MoveInRange:
        "the solution has no move with this number",
        "with N discs, moves are numbered 0 to 2^N - 2";
    BoardInRange:
        "the solution does not have this many moves",
        "with N discs, there is a board after 0 to 2^N - 1 moves";
    ShortEnoughToList<BITS>:
        "too many moves to list: the limit is 2^{BITS} - 1",
        "`MovesOf<_, 20>` has the highest limit, and `solution` gives the moves at any length";
    SmallEnoughToList:
        "this solution is too large to list, though its moves are few enough",
        "the list may hold 32 type names for each move that its limit allows; empty lists count too",
        "`solution` and `Flat` give the moves alone";
    ShortEnoughToFlatten<BITS>:
        "too many moves for one flat list: the limit is 2^{BITS} - 1",
        "`MovesOf` gives a nested list, and `solution` gives the moves at any length";
    Labelled:
        "a move in this solution has no label",
        "labels name discs 0 to 63; the raw form prints any size";
    ShortEnoughToPrint:
        "too many moves to print whole: the limit is 2^23 - 1, or 2^24 type names in the raw form",
        "`length` counts a longer solution, and `solution` gives any of its moves";
}

/// A gate that opens for any type. It stays shut only if an error has left `Self` unknown.
pub trait WorkedOut {
    type Gate<T>;
}

impl<Any: ?Sized> WorkedOut for Any {
    type Gate<T> = T;
}

/// `T`, after rustc has worked out `First`. If `First` is an error, work on `T` never starts.
pub type After<First, T> = <First as WorkedOut>::Gate<T>;
