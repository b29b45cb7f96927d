//! Reads a list of moves as one slice.

use typenum::Unsigned;

use super::read::Read;
use super::summary::Summary;
use crate::logic::{Digits, Number};
use crate::walk::split::UncheckedNode;
use crate::{CountMoves, LengthOf, MoveValue, Moves, Reflect, Solve};

impl<List> Reflect for Moves<List>
where
    Self: Solve + CountMoves<Output: Number>,
    Digits<LengthOf<Self>>: Slice<UncheckedNode<Self>>,
{
    type Value = &'static [MoveValue];
    const VALUE: &'static [MoveValue] = <Digits<LengthOf<Self>>>::MOVES;
}

/// The moves of a node, at the front of an array of 2^Self.
///
/// The length of an array cannot depend on a type parameter, but the choice of an impl can.
#[diagnostic::on_unimplemented(
    message = "too many moves to list: the limit is 2^20 - 1",
    note = "`solution` gives the moves at any length"
)]
pub trait Slice<N> {
    const MOVES: &'static [MoveValue];
}

macro_rules! slices {
    ($($digits:ident)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<N: Read> Slice<N> for typenum::$digits {
            const MOVES: &'static [MoveValue] = {
                let array = &const { list::<N, { 1 << typenum::$digits::USIZE }>() };
                array.split_at(N::SUMMARY.len as usize).0
            };
        }
    )*};
}

slices!(U0 U1 U2 U3 U4 U5 U6 U7 U8 U9 U10 U11 U12 U13 U14 U15 U16 U17 U18 U19 U20);

const fn list<N: Read, const ROOM: usize>() -> [MoveValue; ROOM] {
    // If the node is itself a move, that is the whole list.
    let mut array = [N::SUMMARY.last; ROOM];
    fill::<N, ROOM>(&mut array, 0);
    array
}

/// Writes the moves of a node's three parts from `next` on.
///
/// rustc stops a constant after two million calls and loops, so a single move takes neither.
const fn fill<N: Read, const ROOM: usize>(array: &mut [MoveValue; ROOM], mut next: usize) {
    macro_rules! write_each {
        ($($part:ident)*) => {$(
            let Summary { len, last, .. } = UncheckedNode::<N::$part>::SUMMARY;
            match len {
                0 => {}
                1 => array[next] = last,
                _ => fill::<UncheckedNode<N::$part>, ROOM>(array, next),
            }
            next += len as usize;
        )*};
    }
    write_each!(X Y Z);
    _ = next;
}
