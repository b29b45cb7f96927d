//! The board as the classic recursion sees it, part of the way down.

use core::marker::PhantomData;

use frunk_core::hlist::HCons;
use typenum::Unsigned;

use crate::puzzle::board::{Holding, Tower};
use crate::puzzle::moves::Move;
use crate::puzzle::rod::{A, B, C};
use crate::puzzle::tower::WholeTower;
use crate::reflect::Reflect;
use crate::reflect::board::{ReadBoard, ReadDiscs};
use crate::value::MoveValue;

/// Three towers in the parts that they play for one transfer. They hold the discs that lie still
/// meanwhile: those larger than any in the transfer.
pub struct Roles<Source, Spare, Target>(PhantomData<(Source, Spare, Target)>);

/// The stage for a whole puzzle, where no disc lies still.
pub type Opening<P> = Roles<
    Tower<<P as WholeTower>::Source>,
    Tower<<P as WholeTower>::Spare>,
    Tower<<P as WholeTower>::Target>,
>;

/// Splits a transfer around the move of its largest disc.
///
/// Each half is declared to be a `Stage` again. rustc checks that once, here, and need not prove it
/// for each of the thousands of stages in a drawing.
pub trait Stage {
    /// The towers, back in the order A, B, C.
    type Board: ReadBoard;
    /// The disc lies on the source, and the rest go to the spare.
    type Before<Largest: Unsigned>: Stage;
    type Move<Largest: Unsigned>: Reflect<Value = MoveValue>;
    /// The disc lies on the target, and the rest come from the spare.
    type After<Largest: Unsigned>: Stage;
}

macro_rules! stages {
    ($($source:ident $on_source:ident, $spare:ident $on_spare:ident, $target:ident $on_target:ident;)*) => {$(
        impl<OnA: ReadDiscs, OnB: ReadDiscs, OnC: ReadDiscs> Stage
            for Roles<Tower<$source, $on_source>, Tower<$spare, $on_spare>, Tower<$target, $on_target>>
        {
            type Board = Holding<OnA, OnB, OnC>;
            type Before<Largest: Unsigned> = Roles<
                Tower<$source, HCons<Largest, $on_source>>,
                Tower<$target, $on_target>,
                Tower<$spare, $on_spare>,
            >;
            type Move<Largest: Unsigned> = Move<$source, Largest, $target>;
            type After<Largest: Unsigned> = Roles<
                Tower<$spare, $on_spare>,
                Tower<$source, $on_source>,
                Tower<$target, HCons<Largest, $on_target>>,
            >;
        }
    )*};
}

stages! {
    A OnA, B OnB, C OnC;
    A OnA, C OnC, B OnB;
    B OnB, A OnA, C OnC;
    B OnB, C OnC, A OnA;
    C OnC, A OnA, B OnB;
    C OnC, B OnB, A OnA;
}
