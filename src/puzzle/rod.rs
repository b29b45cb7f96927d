//! The rods.

use typenum::{False, True};

use crate::logic::{Branch, Not};

/// One of [`A`], [`B`], [`C`] and [`D`]. The trait is sealed.
///
/// ```
/// fn takes_a_rod<R: typed_hanoi::Rod>() {}
/// takes_a_rod::<typed_hanoi::B>();
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a rod",
    note = "the rods are A, B, C and D"
)]
pub trait Rod: RodEquality {}

/// Compares two rods. No other crate can name this trait, which is what seals `Rod`.
pub trait RodEquality {
    /// `IfA` if this rod is A, `IfB` if it is B, and so on.
    type Pick<IfA: Branch, IfB: Branch, IfC: Branch, IfD: Branch>: Branch;
    type Is<Other: Rod>: Branch;
}

pub type Is<One, Other> = <One as RodEquality>::Is<Other>;
pub type IsNot<One, Other> = Not<Is<One, Other>>;

macro_rules! rods {
    ($($(#[$doc:meta])* $rod:ident picks $arm:ident, is $($is:ident)*;)*) => {$(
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

        impl RodEquality for $rod {
            type Pick<IfA: Branch, IfB: Branch, IfC: Branch, IfD: Branch> = $arm;
            type Is<Other: Rod> = Other::Pick<$($is),*>;
        }

        #[diagnostic::do_not_recommend]
        impl Rod for $rod {}
    )*};
}

rods! {
    /// The first rod, where a tower starts.
    A picks IfA, is True False False False;
    /// The second rod.
    B picks IfB, is False True False False;
    /// The third rod, where the classic puzzle ends.
    C picks IfC, is False False True False;
    /// The fourth rod, which only the four-rod puzzle has.
    D picks IfD, is False False False True;
}

/// Two of the rods A, B and C.
#[diagnostic::on_unimplemented(
    message = "this puzzle has only the rods A, B and C",
    label = "refused here"
)]
pub trait RodPair<Other> {
    type Differs: Branch;
    /// If the two differ, the remaining rod. If they are the same rod, that rod.
    type Third;
}

pub type Differs<One, Other> = <One as RodPair<Other>>::Differs;
pub type Third<One, Other> = <One as RodPair<Other>>::Third;

macro_rules! rod_pairs {
    ($($one:ident $other:ident => $third:ident;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl RodPair<$other> for $one {
            type Differs = IsNot<$one, $other>;
            type Third = $third;
        }
    )*};
}

rod_pairs! {
    A A => A;  A B => C;  A C => B;
    B A => C;  B B => B;  B C => A;
    C A => B;  C B => A;  C C => C;
}
