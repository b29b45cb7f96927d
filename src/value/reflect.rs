//! From types to `const` values.

use frunk_core::hlist::{HCons, HNil};
use typenum::Bit;

use super::board::BoardValue;
use super::moves::MoveValue;
use super::rod::RodValue;
use super::ways::WaySet;
use crate::logic::Number;
use crate::puzzle::board::{Board, FourthRod, Holding};
use crate::puzzle::moves::Move;
use crate::puzzle::rod::{A, B, C, D};

/// Reads a type as a constant. [`value`] gives the result.
///
/// | type | value |
/// |---|---|
/// | [`A`], [`B`], [`C`], [`D`] | [`RodValue`] |
/// | [`Move`] | [`MoveValue`] |
/// | [`Moves`](crate::Moves) | `&'static [MoveValue]` |
/// | [`Board`](crate::Board) | [`BoardValue`] |
///
/// ```
/// use typed_hanoi::{B, Reflect, RodValue};
///
/// assert_eq!(B::VALUE, RodValue::B);
/// ```
#[diagnostic::on_unimplemented(
    message = "this type is not known to have a value",
    note = "rods, moves, lists of moves and boards have values",
    note = "in generic code, add the bound `Check` for a puzzle, or else `Reflect`"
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

reflect_rods!(A B C D);

impl<Source, Disc: Number, Target> Reflect for Move<Source, Disc, Target>
where
    Source: Reflect<Value = RodValue>,
    Target: Reflect<Value = RodValue>,
{
    type Value = MoveValue;
    const VALUE: MoveValue = MoveValue {
        source: Source::VALUE,
        disc: Disc::CHECKED_USIZE.expect("this disc is too large: its size must fit in a `usize`"),
        target: Target::VALUE,
    };
}

impl<TowerA, TowerB, TowerC, TowerD> Reflect for Board<TowerA, TowerB, TowerC, TowerD>
where
    Self: ReadBoard,
{
    type Value = BoardValue;
    const VALUE: BoardValue = Self::BOARD;
}

#[diagnostic::on_unimplemented(
    message = "this is not known to be a board, which lists its rods in the order A, B, C",
    note = "a board is `Board<Tower<A, _>, Tower<B, _>, Tower<C, _>>`, and then any `Tower<D, _>`",
    note = "in generic code, add the bound `Check` for a puzzle, or else `Reflect`"
)]
pub trait ReadBoard {
    const BOARD: BoardValue;
}

/// The discs are checked in the constant, because the next trait solver could not check 64 in bounds.
impl<OnA: ReadDiscs, OnB: ReadDiscs, OnC: ReadDiscs, Fourth: FourthRod<Discs: ReadDiscs>> ReadBoard
    for Holding<OnA, OnB, OnC, Fourth>
{
    const BOARD: BoardValue =
        board([OnA::SET, OnB::SET, OnC::SET, Fourth::Discs::SET], Fourth::Exists::BOOL);
}

#[track_caller]
const fn board(towers: [Option<u64>; 4], has_d: bool) -> BoardValue {
    let [Some(a), Some(b), Some(c), Some(d)] = towers else {
        panic!("a board as a value needs discs of sizes 0 to 63, each on top of a larger one")
    };
    assert!(a & b | (a | b) & c | (a | b | c) & d == 0, "this board has the same disc on two rods");
    BoardValue { towers: [a, b, c, d], rods: 3 + has_d as usize }
}

/// Reads a tower's discs as a set, in which bit d is disc d, if they are in order and under 64.
pub trait ReadDiscs {
    const SET: Option<u64>;
}

impl ReadDiscs for HNil {
    const SET: Option<u64> = Some(0);
}

impl<Top: Number, Rest: ReadDiscs> ReadDiscs for HCons<Top, Rest> {
    const SET: Option<u64> = match (Top::CHECKED_USIZE, Rest::SET) {
        (Some(top), Some(rest)) if top < rest.trailing_zeros() as usize => Some(rest | 1 << top),
        _ => None,
    };
}

/// Reads a list of ways as a set.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a list of ways",
    note = "ways are pairs of rods, such as `HList![(A, B), (B, C)]`",
    note = "in generic code, add the bound `Check`"
)]
pub trait ReadWays {
    const SET: WaySet;
}

impl ReadWays for HNil {
    const SET: WaySet = WaySet(0);
}

impl<Source: Reflect<Value = RodValue>, Target: Reflect<Value = RodValue>, Rest: ReadWays> ReadWays
    for HCons<(Source, Target), Rest>
{
    const SET: WaySet = WaySet(WaySet::of(Source::VALUE, Target::VALUE).0 | Rest::SET.0);
}
