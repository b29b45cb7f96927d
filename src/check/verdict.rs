//! Reads the verdict on a list of moves.

use typenum::Unsigned;

use crate::reflect::Reflect;
use crate::rules::{Illegal, Legal, TooLong};
use crate::value::{BoardValue, MoveValue, VerdictValue};

pub trait ReadVerdict {
    const VERDICT: VerdictValue;
}

impl<End: Reflect<Value = BoardValue>> ReadVerdict for Legal<End> {
    const VERDICT: VerdictValue = VerdictValue::Legal { end: End::VALUE };
}

impl<K: Unsigned, Move, Board> ReadVerdict for Illegal<K, Move, Board>
where
    Move: Reflect<Value = MoveValue>,
    Board: Reflect<Value = BoardValue>,
{
    const VERDICT: VerdictValue =
        VerdictValue::Illegal { k: K::U64, step: Move::VALUE, board: Board::VALUE };
}

impl ReadVerdict for TooLong {
    const VERDICT: VerdictValue = VerdictValue::TooLong;
}
