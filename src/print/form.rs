//! What is printed for a name: labels, or the raw type.

use super::abbreviate::{Abbreviate, Abbreviated};
use super::question::{AsGiven, Named, Shortest};
use crate::limits::{
    MAX_HEIGHT, MAX_PRINT_HEIGHT, PRINTED_NAMES_BITS, TALLEST_PRINTED, TALLEST_RAW,
};
use crate::logic::{AtMost, Digits, Number, Within};
use crate::puzzle::standard::{Adjacent, Classic, Cyclic, FourRods, Height, HeightOf};
use crate::refusals::{After, Labelled};
use crate::walk::ceiling::{Ceiling, CeilingOf};
use crate::walk::count::{CountMoves, LengthOf};
use crate::walk::finite::Finite;
use crate::walk::split::{CheckedSplit, Node, Split, UncheckedNode};
use crate::walk::unfold::{NameCount, Unfold, Unfolded};

/// What to print for a name. No `where` clause mentions `List`, so rustc builds it only to print it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is too tall to be a puzzle, or needs a name before it can be printed",
    note = "use `print_moves!(type _)`, or implement `Named` for a unit struct and ask for that"
)]
pub trait Print<const RAW: bool> {
    type List;
    type Remark;
    /// Whether rustc would print all of the list. After any other refusal, this is not known.
    type IsWhole;
}

impl<Name: Named<Puzzle = S>, S: CountMoves<Output: Number> + CheckedSplit<Node: Ceiling>>
    Print<false> for Name
where
    CeilingOf<Node<S>>: Within<MAX_HEIGHT, Output: Labelled<Gate<Node<S>>: Abbreviate>>,
    Digits<LengthOf<S>>: Within<MAX_PRINT_HEIGHT>,
    Mark<S>: RemarkOn<S>,
{
    type List = Abbreviated<IfLabelled<S, Node<S>>>;
    type Remark = Remark<S>;
    type IsWhole = IfLabelled<S, After<Remark<S>, AtMost<Digits<LengthOf<S>>, MAX_PRINT_HEIGHT>>>;
}

impl<Name: Named<Puzzle = S>, S: CheckedSplit<Node: Finite + Unfold>> Print<true> for Name
where
    Digits<NameCount<S>>: Within<PRINTED_NAMES_BITS>,
    Mark<S>: RemarkOn<S>,
{
    type List = Unfolded<S>;
    type Remark = Remark<S>;
    type IsWhole = After<Remark<S>, AtMost<Digits<NameCount<S>>, PRINTED_NAMES_BITS>>;
}

type IfLabelled<S, T> = <AtMost<CeilingOf<Node<S>>, MAX_HEIGHT> as Labelled>::Gate<T>;
type Mark<S> = <S as Split>::BodyOptimalFor;
type Remark<S> = <Mark<S> as RemarkOn<S>>::Output;

/// A puzzle such as `Classic<4>` is short enough to stand in the error without a name. Its height says
/// whether it prints whole, so it skips the walks above that check, count and size the moves.
macro_rules! own_names {
    ($($puzzle:ident in column $column:literal),*) => {$(
        own_names!($puzzle, false up to TALLEST_PRINTED[$column], by Abbreviate as Abbreviated<UncheckedNode<Self>>);
        own_names!($puzzle, true up to TALLEST_RAW[$column], by Unfold as <UncheckedNode<Self> as Unfold>::Output);
    )*};
    ($puzzle:ident, $raw:literal up to $tallest:expr, by $walk:ident as $list:ty) => {
        #[diagnostic::do_not_recommend]
        impl<const HEIGHT: usize> Print<$raw> for $puzzle<HEIGHT>
        where
            Self: Split<Output: $walk> + Height<Output: Within<{ $tallest }>>,
        {
            type List = $list;
            type Remark = Shortest;
            type IsWhole = AtMost<HeightOf<Self>, { $tallest }>;
        }
    };
}

own_names!(Classic in column 0, Cyclic in column 1, Adjacent in column 2, FourRods in column 3);

/// Only a puzzle that expands to its own `Optimal` is called shortest.
#[diagnostic::on_unimplemented(
    message = "`{S}` expands to what is marked as another puzzle's shortest solution",
    note = "expand to that puzzle itself, as in `type Output = Classic<3>`"
)]
pub trait RemarkOn<S> {
    type Output;
}

impl<S> RemarkOn<S> for () {
    type Output = AsGiven;
}

impl<Puzzle> RemarkOn<Puzzle> for (Puzzle,) {
    type Output = Shortest;
}
