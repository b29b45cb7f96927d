//! Reads a nested list of moves as one slice.
//!
//! Each part of the list is a slice of its own, and a longer part is two copies. Equal parts are the
//! same type, so rustc evaluates each once, and the interpreter never steps through the moves.

use frunk_core::hlist::{HCons, HNil};
use typenum::{Len, Length, Unsigned};

use super::Reflect;
use crate::puzzle::moves::{Count, Counted, Move, Moves};
use crate::value::{MoveValue, RodValue};

impl<List: ReadMoves> Reflect for Moves<List> {
    type Value = &'static [MoveValue];
    const VALUE: &'static [MoveValue] = List::MOVES;
}

pub trait ReadMoves {
    const MOVES: &'static [MoveValue];
}

impl ReadMoves for HNil {
    const MOVES: &'static [MoveValue] = &[];
}

impl<Source, Disc, Target> ReadMoves for Move<Source, Disc, Target>
where
    Self: Reflect<Value = MoveValue>,
{
    const MOVES: &'static [MoveValue] = &[Self::VALUE];
}

impl<Head: ReadMoves, Tail: ReadMoves> ReadMoves for HCons<Head, Tail>
where
    Self: Count<Output: Len<Output: Join<Head, Tail>>>,
{
    const MOVES: &'static [MoveValue] = <Length<Counted<Self>>>::JOINED;
}

/// Joins two lists in an array of 2^Self moves.
///
/// The length of an array cannot depend on a type parameter, but the choice of an impl can.
#[diagnostic::on_unimplemented(message = "too many moves to list: the limit is 2^20 - 1")]
pub trait Join<Head, Tail> {
    const JOINED: &'static [MoveValue];
}

macro_rules! joins {
    ($($bits:ident)*) => {$(
        impl<Head: ReadMoves, Tail: ReadMoves> Join<Head, Tail> for typenum::$bits {
            const JOINED: &'static [MoveValue] = {
                let array = &const { join::<{ 1 << typenum::$bits::USIZE }>(Head::MOVES, Tail::MOVES) };
                array.split_at(Head::MOVES.len() + Tail::MOVES.len()).0
            };
        }
    )*};
}

joins!(U0 U1 U2 U3 U4 U5 U6 U7 U8 U9 U10 U11 U12 U13 U14 U15 U16 U17 U18 U19 U20);

const fn join<const ROOM: usize>(head: &[MoveValue], tail: &[MoveValue]) -> [MoveValue; ROOM] {
    let mut array = [MoveValue { source: RodValue::A, disc: 0, target: RodValue::A }; ROOM];
    let (front, back) = array.split_at_mut(head.len());
    front.copy_from_slice(head);
    back.split_at_mut(tail.len()).0.copy_from_slice(tail);
    array
}
