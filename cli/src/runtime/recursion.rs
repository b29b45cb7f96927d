//! The classic recursion, popping and pushing every disc.

use std::hint::black_box;

use anyhow::{Result, ensure};

use super::pegs::Peg;

/// The number of moves for a tower of 0 to 64 discs.
pub fn length(height: u32) -> u64 {
    ((1u128 << height) - 1) as u64
}

/// Solves the puzzle, checks the final board, and gives the number of moves made.
/// `progress` hears of the moves in batches.
pub fn solve<P: Peg>(height: u32, progress: impl Fn(u64)) -> Result<u64> {
    let [mut a, mut b, mut c] = [P::tower(height), P::default(), P::default()];
    let moves = Watched(progress).transfer(height, &mut a, &mut b, &mut c);
    ensure!(
        [a, b, c] == [P::default(), P::default(), P::tower(height)],
        "the tower did not reach C"
    );
    Ok(moves)
}

/// The recursion itself. `inner` decides only how the two calls are made.
#[inline(always)]
fn reduce<P: Peg>(
    inner: &impl Call,
    height: u32,
    source: &mut P,
    spare: &mut P,
    target: &mut P,
) -> u64 {
    if height == 0 {
        return 0;
    }
    let before = inner.transfer(height - 1, source, target, spare);
    let disc = source.pop();
    // The optimiser must produce each disc, in order, so it cannot merge moves.
    black_box(disc);
    target.push(disc);
    before + 1 + inner.transfer(height - 1, spare, source, target)
}

/// A way to make the recursive call.
trait Call {
    fn transfer<P: Peg>(&self, height: u32, source: &mut P, spare: &mut P, target: &mut P) -> u64;
}

/// Reports progress from the top of the recursion.
struct Watched<F>(F);

/// A few milliseconds of moves.
const BATCH_HEIGHT: u32 = 22;

impl<F: Fn(u64)> Call for Watched<F> {
    fn transfer<P: Peg>(&self, height: u32, source: &mut P, spare: &mut P, target: &mut P) -> u64 {
        if height > BATCH_HEIGHT {
            return reduce(self, height, source, spare, target);
        }
        let moves = Plain.transfer(height, source, spare, target);
        self.0(moves);
        moves
    }
}

/// An ordinary call, until the tower is short enough to move in straight-line code.
struct Plain;

const INLINE_HEIGHT: u32 = 6;

impl Call for Plain {
    fn transfer<P: Peg>(&self, height: u32, source: &mut P, spare: &mut P, target: &mut P) -> u64 {
        if height == INLINE_HEIGHT {
            let unrolled = Inline(Inline(Inline(Inline(Inline(Inline(Plain))))));
            return reduce(&unrolled, INLINE_HEIGHT, source, spare, target);
        }
        reduce(self, height, source, spare, target)
    }
}

/// One level of calls, inlined. Each level is a type of its own, so the optimiser sees no recursion.
struct Inline<Next>(Next);

impl<Next: Call> Call for Inline<Next> {
    #[inline(always)]
    fn transfer<P: Peg>(&self, height: u32, source: &mut P, spare: &mut P, target: &mut P) -> u64 {
        reduce(&self.0, height, source, spare, target)
    }
}
