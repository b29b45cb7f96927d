//! Between which rods a disc may go. The judges on types and on values all read these lists.

use frunk_core::HList;
use frunk_core::hlist::{HCons, HNil};
use typenum::False;

use super::rod::{A, B, C, D, Is, IsNot, Rod};
use crate::logic::{And, Branch, Or};

/// A disc may go from any rod to any other. On a board with no rod `D`, the pairs with `D` are idle.
///
/// ```
/// use typed_hanoi::{AnyWay, Classic, Puzzle};
///
/// typed_hanoi::typenum::assert_type_eq!(<Classic<3> as Puzzle>::Ways, AnyWay);
/// ```
pub type AnyWay = HList![(A, D), (B, D), (C, D), (D, A), (D, B), (D, C), ...ThreeRods];

/// A disc may go from any of the rods A, B and C to any other, and never to `D`.
///
/// ```
/// use typed_hanoi::{Restricted, ThreeRods, length};
///
/// assert_eq!(length::<Restricted<ThreeRods, 4>>(), 15);
/// ```
pub type ThreeRods = HList![(A, B), (A, C), (B, A), (B, C), (C, A), (C, B)];

/// A disc may go only from A to B, from B to C, or from C to A.
///
/// ```
/// use typed_hanoi::{Clockwise, Cyclic, Puzzle};
///
/// typed_hanoi::typenum::assert_type_eq!(<Cyclic<3> as Puzzle>::Ways, Clockwise);
/// ```
pub type Clockwise = HList![(A, B), (B, C), (C, A)];

/// A disc may go only between A and B, or between B and C.
///
/// ```
/// use typed_hanoi::{Adjacent, Neighbours, Puzzle};
///
/// typed_hanoi::typenum::assert_type_eq!(<Adjacent<3> as Puzzle>::Ways, Neighbours);
/// ```
pub type Neighbours = HList![(A, B), (B, A), (B, C), (C, B)];

/// An HList of pairs of rods.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a list of ways",
    note = "ways are pairs of rods, such as `HList![(A, B), (B, C)]`"
)]
pub trait WayList {
    /// Whether the pair is in the list, or was `Found` before it.
    type Has<Source: Rod, Target: Rod, Found: Branch>: Branch;
    type NamesD: Branch;
}

/// Whether a disc may go this way. No list lets it go from a rod to the same one.
pub type Allows<Ways, Source, Target> =
    And<IsNot<Source, Target>, <Ways as WayList>::Has<Source, Target, False>>;

impl WayList for HNil {
    type Has<Source: Rod, Target: Rod, Found: Branch> = Found;
    type NamesD = False;
}

impl<From: Rod, To: Rod, Rest: WayList> WayList for HCons<(From, To), Rest> {
    type Has<Source: Rod, Target: Rod, Found: Branch> =
        Rest::Has<Source, Target, Or<Found, And<Is<From, Source>, Is<To, Target>>>>;
    type NamesD = Or<Or<Is<From, D>, Is<To, D>>, Rest::NamesD>;
}
