//! Moves, and lists of them.

use core::marker::PhantomData;
use core::ops::Add;

use frunk_core::hlist::{HCons, HNil};
use typenum::{Sum, U0, U1};

/// The move of a typenum `Disc` from the rod `Source` to the rod `Target`.
///
/// ```
/// use typed_hanoi::{A, B, Move, Reflect};
/// use typed_hanoi::typenum::U0;
///
/// assert_eq!(Move::<A, U0, B>::VALUE.to_string(), "move disc 0 from 'A' to 'B'");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move<Source, Disc, Target>(PhantomData<(Source, Disc, Target)>);

/// A list of moves, read left to right. `List` is a [`Move`], `HNil`, or an `HCons` of two such lists.
///
/// The solver nests its lists as `HList![Before, Move, After]`. Equal parts are then the same type,
/// which rustc builds once. [`Flat`](crate::Flat) gives one flat HList.
///
/// ```
/// use typed_hanoi::{A, C, Classic, HList, Move, Moves, MovesOf};
/// use typed_hanoi::typenum::{U0, assert_type_eq};
///
/// assert_type_eq!(MovesOf<Classic<1>>, Moves<HList![HList![], Move<A, U0, C>, HList![]]>);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves<List>(PhantomData<List>);

/// The number of moves in a nested list, as a typenum.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move or a list of moves",
    note = "`moves![A0B, A1C, B0C]` makes a list from labels"
)]
pub trait Count {
    type Output;
}

pub type Counted<List> = <List as Count>::Output;

#[diagnostic::do_not_recommend]
impl Count for HNil {
    type Output = U0;
}

#[diagnostic::do_not_recommend]
impl<Source, Disc, Target> Count for Move<Source, Disc, Target> {
    type Output = U1;
}

/// count(head :: tail) = count(head) + count(tail)
#[diagnostic::do_not_recommend]
impl<Head: Count, Tail: Count> Count for HCons<Head, Tail>
where
    Counted<Head>: Add<Counted<Tail>>,
{
    type Output = Sum<Counted<Head>, Counted<Tail>>;
}

#[diagnostic::do_not_recommend]
impl<List: Count> Count for Moves<List> {
    type Output = Counted<List>;
}
