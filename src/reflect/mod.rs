//! From types to `const` values. This code reads results; it never works one out.

pub mod board;
mod list;

use typenum::Unsigned;

use crate::puzzle::moves::Move;
use crate::puzzle::rod::{A, B, C};
use crate::value::{MoveValue, RodValue};

/// Reads a type as a constant. [`value`] gives the result.
///
/// | type | value |
/// |---|---|
/// | [`A`], [`B`], [`C`] | [`RodValue`] |
/// | [`Move`] | [`MoveValue`] |
/// | [`Moves`](crate::Moves) | `&'static [MoveValue]` |
/// | [`Board`](crate::Board) | [`BoardValue`](crate::BoardValue) |
///
/// ```
/// use typed_hanoi::{B, Reflect, RodValue};
///
/// assert_eq!(B::VALUE, RodValue::B);
/// ```
#[diagnostic::on_unimplemented(
    message = "this type has no value",
    note = "rods, moves, lists of moves and boards have values"
)]
pub trait Reflect {
    /// The type of the constant.
    type Value;
    /// The constant.
    const VALUE: Self::Value;
}

/// The constant that a type stands for.
///
/// This is [`Reflect::VALUE`], with a clearer error for a type that has no value.
///
/// ```
/// use typed_hanoi::{Classic, MoveValue, MovesOf, value};
///
/// const MOVES: &[MoveValue] = value::<MovesOf<Classic<3>>>();
/// assert_eq!(MOVES[3].to_string(), "move disc 2 from 'A' to 'C'");
/// ```
pub const fn value<T: Reflect>() -> T::Value {
    T::VALUE
}

macro_rules! reflect_rods {
    ($($rod:ident)*) => {$(
        impl Reflect for $rod {
            type Value = RodValue;
            const VALUE: RodValue = RodValue::$rod;
        }
    )*};
}

reflect_rods!(A B C);

impl<Source, Disc: Unsigned, Target> Reflect for Move<Source, Disc, Target>
where
    Source: Reflect<Value = RodValue>,
    Target: Reflect<Value = RodValue>,
{
    type Value = MoveValue;
    const VALUE: MoveValue =
        MoveValue { source: Source::VALUE, disc: Disc::USIZE, target: Target::VALUE };
}
