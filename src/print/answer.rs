//! The two traits whose absence prints an answer.

use super::form::Print;
use super::question::{AsGiven, Named, Question};
use crate::puzzle::moves::Moves;
use crate::refusals::ShortEnoughToPrint;

/// The trait whose absence prints a solution. Printing comes down to this one line:
///
/// ```compile_fail,E0277
/// use typed_hanoi::Classic;
/// use typed_hanoi::print::{Answer, Ask, Blank};
///
/// const _: () = <Ask<Classic<2>> as Answer<Blank, Blank>>::PRINT;
/// // ... `Answer<Moves<(A0B, A1C, B0C)>, Shortest>` is implemented ...
/// ```
///
/// With one blank, rustc would go on to explain the mismatch, in a shortened copy of the moves.
/// With two it does not.
#[diagnostic::on_unimplemented(
    message = "this error is the answer: the moves are in `Moves` below",
    label = "solved by the compiler",
    note = "A0B means: move disc 0, the smallest, from rod A to rod B",
    note = "read left to right; the nesting shows the recursion"
)]
pub trait Answer<List, Remark> {
    /// Naming this constant states the bound.
    const PRINT: () = ();
}

impl<P: Print<RAW>, const RAW: bool> Answer<Moves<P::List>, P::Remark> for Question<P, RAW> {}

/// As [`Answer`], for any type. [`print_type!`](crate::print_type) comes down to this:
///
/// ```compile_fail,E0277
/// use typed_hanoi::print::{Blank, Equals, Named, Question};
/// use typed_hanoi::typenum::{Sum, U1};
///
/// struct Two;
/// impl Named for Two {
///     type Puzzle = Sum<U1, U1>;
/// }
/// const _: () = <Question<Two> as Equals<Blank, Blank>>::PRINT;
/// // ... `Equals<UInt<UInt<UTerm, B1>, B0>, AsGiven>` is implemented ...
/// ```
#[diagnostic::on_unimplemented(
    message = "this error is the answer: the type is in the second `Equals` below",
    label = "worked out by the compiler"
)]
pub trait Equals<Type: ?Sized, Remark> {
    /// Naming this constant states the bound.
    const PRINT: () = ();
}

impl<Name: Named> Equals<Name::Puzzle, AsGiven> for Question<Name> {}

/// The wrong answer that makes rustc give the right one. See [`Answer`].
///
/// ```compile_fail,E0277
/// use typed_hanoi::Classic;
/// use typed_hanoi::print::{Answer, Ask, Blank};
///
/// const _: () = <Ask<Classic<1>> as Answer<Blank, Blank>>::PRINT;
/// // ... `Answer<Moves<A0C>, Shortest>` is implemented ...
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Blank;

/// The question that [`Answer`] answers, once the moves are known to print whole.
/// If they are refused there is no question, so an error never both refuses and answers.
///
/// `Name` is a puzzle with a height, such as [`Classic`](crate::Classic), or else a [`Named`] puzzle, call or list.
/// With `RAW`, rustc prints the solver's own HLists and typenums in place of labels.
///
/// ```compile_fail,E0277
/// use typed_hanoi::Classic;
/// use typed_hanoi::print::{Answer, Ask, Blank};
///
/// const _: () = <Ask<Classic<0>, true> as Answer<Blank, Blank>>::PRINT;
/// // ... `Answer<Moves<HNil>, Shortest>` is implemented ...
/// ```
pub type Ask<Name, const RAW: bool = false> =
    <<Name as Print<RAW>>::IsWhole as ShortEnoughToPrint>::Gate<Question<Name, RAW>>;
