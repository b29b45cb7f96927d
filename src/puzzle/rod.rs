//! The three rods.

use typenum::{Bit, False, True};

use crate::logic::Branch;

/// One of [`A`], [`B`] and [`C`]. The trait is sealed.
///
/// ```
/// fn takes_a_rod<R: typed_hanoi::Rod>() {}
/// takes_a_rod::<typed_hanoi::B>();
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is not a rod", note = "the rods are A, B and C")]
pub trait Rod: Sealed {
    /// `Self`. Work that takes its rod from here stops at one error if it is not a rod.
    #[doc(hidden)]
    type Itself;
}

pub trait Sealed {}

macro_rules! rods {
    ($($(#[$doc:meta])* $rod:ident)*) => {$(
        $(#[$doc])*
        ///
        /// ```
        /// use typed_hanoi::{Reflect, RodValue};
        ///
        #[doc = concat!(
            "assert_eq!(typed_hanoi::", stringify!($rod), "::VALUE, RodValue::", stringify!($rod), ");"
        )]
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $rod;

        impl Sealed for $rod {}

        #[diagnostic::do_not_recommend]
        impl Rod for $rod {
            type Itself = Self;
        }
    )*};
}

rods! {
    /// The left rod, where the classic puzzle starts.
    A
    /// The middle rod.
    B
    /// The right rod, where the classic puzzle ends.
    C
}

/// How two rods relate.
#[diagnostic::on_unimplemented(
    message = "`{Self}` and `{Other}` are not both rods",
    note = "the rods are A, B and C"
)]
pub trait Versus<Other> {
    type Differs: Bit + Branch;
    /// The remaining rod of two that differ. Of a rod and itself, that rod.
    type Third;
}

pub type Differs<One, Other> = <One as Versus<Other>>::Differs;
pub type Third<One, Other> = <One as Versus<Other>>::Third;

macro_rules! versus {
    ($($one:ident $other:ident => $differs:ident $third:ident;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl Versus<$other> for $one {
            type Differs = $differs;
            type Third = $third;
        }
    )*};
}

versus! {
    A A => False A;  A B => True  C;  A C => True  B;
    B A => True  C;  B B => False B;  B C => True  A;
    C A => True  B;  C B => True  A;  C C => False C;
}
