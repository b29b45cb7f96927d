//! The least number of moves between two boards, where a published formula gives it.
//!
//! This counts, and finds no move. Tests compare it with a search, and with each solver's answer.

use super::board::BoardValue;
use super::fault::Fault;
use super::rod::RodValue;
use super::ways::WaySet;

/// The largest disc that is out of place moves once, or twice by way of the spare rod.
pub const fn between(start: BoardValue, goal: BoardValue) -> u128 {
    let Err(Fault::Misplaced { disc, rod: source, goal: target }) = start.reaches(goal) else {
        return 0;
    };
    let (smaller, spare) = (start.discs() & ((1 << disc) - 1), third(source, target));
    let once = to_tower(&start, smaller, spare) + to_tower(&goal, smaller, spare);
    let twice = to_tower(&start, smaller, target) + to_tower(&goal, smaller, source);
    let twice = twice + (1 << smaller.count_ones());
    1 + if once < twice { once } else { twice }
}

/// The moves that bring these discs of a board to one tower on `target`.
const fn to_tower(board: &BoardValue, mut discs: u64, mut target: RodValue) -> u128 {
    let mut moves = 0;
    while let Some(largest) = discs.checked_ilog2() {
        discs ^= 1 << largest;
        if let Some(rod) = board.rod_of(largest as usize)
            && rod.0 != target.0
        {
            (moves, target) = (moves + (1 << discs.count_ones()), third(rod, target));
        }
    }
    moves
}

const fn third(one: RodValue, other: RodValue) -> RodValue {
    RodValue(3 - one.0 - other.0)
}

/// The moves that take a tower from each of three rods to each, by Sapir's recurrence.
pub const fn towers(height: u32, ways: WaySet) -> [[u128; 3]; 3] {
    let (mut moves, mut pairs) = ([[0; 3]; 3], WaySet::ANY.on(3));
    let Some(lower) = height.checked_sub(1) else { return moves };
    let rest = towers(lower, ways);
    while let Some((source, target)) = pairs.pop() {
        let (from, spare, to) = (source.index(), third(source, target).index(), target.index());
        moves[from][to] = match ways.has(source, target) {
            true => rest[from][spare] + 1 + rest[spare][to],
            false => rest[from][to] + 1 + rest[to][from] + 1 + rest[from][to],
        };
    }
    moves
}

/// Disc d adds 2^t moves, for the largest t with 1 + 2 + ... + t <= d (OEIS A007664).
pub const fn four_rods(height: u32) -> u128 {
    let Some(disc) = height.checked_sub(1) else { return 0 };
    four_rods(disc) + (1 << (((8 * disc + 1).isqrt() - 1) / 2))
}
