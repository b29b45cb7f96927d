//! What a stretch of moves comes to, and what it needs of the board that it starts on.
//!
//! Two summaries make one in a few bit operations, and equal stretches share a summary. So a few
//! hundred of them judge all the moves of 64 discs. In each set of discs here, bit d is disc d.

use super::board::BoardValue;
use super::moves::MoveValue;
use super::rod::RodValue;
use super::ways::WaySet;

#[derive(Clone, Copy)]
pub struct Summary {
    /// The number of moves, or `u128::MAX` for any more than that.
    pub len: u128,
    /// The last move, if there is any.
    pub last: MoveValue,
    /// Each disc that moves, where it ends.
    pub moved: BoardValue,
    /// For each rod, the discs that must not start there.
    barred: [u64; 4],
    /// The ways that the moves take.
    ways: WaySet,
    /// Whether a move is illegal on any board: its disc is over 63, or an earlier move left a disc
    /// where this one bars it.
    is_hopeless: bool,
}

impl Summary {
    pub const EMPTY: Self = Self {
        len: 0,
        last: MoveValue { source: RodValue::A, disc: 0, target: RodValue::A },
        moved: BoardValue::EMPTY,
        barred: [0; 4],
        ways: WaySet(0),
        is_hopeless: false,
    };

    /// A move needs its disc on no rod but the source, and no smaller disc on the source or target.
    pub const fn of(step @ MoveValue { source, disc, target }: MoveValue) -> Self {
        if disc >= 64 {
            return Self { len: 1, last: step, is_hopeless: true, ..Self::EMPTY };
        }
        let (itself, smaller) = (1 << disc, (1 << disc) - 1);
        let mut barred = [itself; 4];
        barred[source.0 as usize] = smaller;
        barred[target.0 as usize] |= smaller;
        let (moved, ways) = (BoardValue::EMPTY.with(disc, target), WaySet::of(source, target));
        Self { len: 1, last: step, moved, barred, ways, is_hopeless: false }
    }

    /// What `next` needs of a disc that has moved is settled here. The rest it needs of the start.
    pub const fn followed_by(self, next: Self) -> Self {
        if next.len == 0 {
            return self;
        }
        let ([a, b, c, d], [w, x, y, z], still) = (self.barred, next.barred, !self.moved.discs());
        Self {
            len: self.len.saturating_add(next.len),
            last: next.last,
            moved: self.moved.overlaid(next.moved),
            barred: [a | w & still, b | x & still, c | y & still, d | z & still],
            ways: WaySet(self.ways.0 | next.ways.0),
            is_hopeless: self.is_hopeless || next.is_hopeless || next.bars_any_of(&self.moved),
        }
    }

    /// Whether every move is legal, from this board and under these ways.
    pub const fn is_legal(&self, board: &BoardValue, ways: WaySet) -> bool {
        let has_the_discs = self.moved.discs() & !board.discs() == 0;
        let keeps_to_the_ways = self.ways.0 & !ways.on(board.rods).0 == 0;
        has_the_discs && keeps_to_the_ways && !self.is_hopeless && !self.bars_any_of(board)
    }

    const fn bars_any_of(&self, board: &BoardValue) -> bool {
        let ([a, b, c, d], [w, x, y, z]) = (self.barred, board.towers);
        a & w | b & x | c & y | d & z != 0
    }
}
