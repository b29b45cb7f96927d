//! The shortest solution of any puzzle, by the library's equations written on values.
//!
//! Equal calls share one [`Stretch`], as equal goals do in rustc, so 64 discs take a few hundred.

use std::collections::HashMap;
use std::iter;
use std::ops::Range;
use std::rc::Rc;

use typed_hanoi::{BoardValue, MoveValue, RodValue, WaySet};

/// A stretch of up to this many moves holds them in one list, which is quick to read.
const LISTED_MOVES: u64 = 4096;

/// The moves that take `discs` to `target`, from the one rod where they are.
pub struct Stretch {
    pub len: u64,
    discs: Range<usize>,
    target: RodValue,
    /// The moves are in one of these two, and the other is empty.
    listed: Vec<MoveValue>,
    parts: Vec<Rc<Self>>,
}

/// The fewest moves that take a tower from the first of three or four `rods` to the last. The ways
/// must join the rods, and the moves must be few enough for a `u64` to count.
pub fn solve(height: usize, rods: &[RodValue], ways: WaySet) -> Rc<Stretch> {
    Solver { ways, known: HashMap::new() }.call(0..height, rods)
}

struct Solver {
    ways: WaySet,
    known: HashMap<(Range<usize>, Vec<RodValue>), Rc<Stretch>>,
}

impl Solver {
    fn call(&mut self, discs: Range<usize>, rods: &[RodValue]) -> Rc<Stretch> {
        let key = (discs.clone(), rods.to_vec());
        if !self.known.contains_key(&key) {
            let parts = self.expand(discs.clone(), rods);
            self.known.insert(key.clone(), Stretch::of_parts(parts, discs, rods[rods.len() - 1]));
        }
        self.known[&key].clone()
    }

    fn expand(&mut self, discs: Range<usize>, rods: &[RodValue]) -> Vec<Rc<Stretch>> {
        let Some(largest) = discs.clone().last() else { return Vec::new() };
        let rest = || discs.start..largest;
        let hop = |source, target| Stretch::of_move(MoveValue { source, disc: largest, target });
        match *rods {
            [source, spare, target] if self.ways.has(source, target) => vec![
                self.call(rest(), &[source, target, spare]),
                hop(source, target),
                self.call(rest(), &[spare, source, target]),
            ],
            [source, spare, target] => vec![
                self.call(rest(), &[source, spare, target]),
                hop(source, spare),
                self.call(rest(), &[target, spare, source]),
                hop(spare, target),
                self.call(rest(), &[source, spare, target]),
            ],
            [source, park, spare, target] => {
                // The large discs number the largest t with 1 + 2 + ... + t <= all the discs.
                let first_large = discs.end - ((8 * discs.len() + 1).isqrt() - 1) / 2;
                vec![
                    self.call(discs.start..first_large, &[source, target, spare, park]),
                    self.call(first_large..discs.end, &[source, spare, target]),
                    self.call(discs.start..first_large, &[park, source, spare, target]),
                ]
            }
            _ => unreachable!("a puzzle has three rods or four"),
        }
    }
}

impl Stretch {
    fn of_move(step @ MoveValue { disc, target, .. }: MoveValue) -> Rc<Self> {
        Rc::new(Self { len: 1, discs: disc..disc + 1, target, listed: vec![step], parts: vec![] })
    }

    fn of_parts(mut parts: Vec<Rc<Self>>, discs: Range<usize>, target: RodValue) -> Rc<Self> {
        let (len, mut listed) = (parts.iter().map(|part| part.len).sum(), Vec::new());
        if len <= LISTED_MOVES {
            parts.drain(..).for_each(|part| listed.extend(&part.listed));
        }
        Rc::new(Self { len, discs, target, listed, parts })
    }

    /// Goes down to the list that holds move `k`, and gives its moves before `k` and from `k` on.
    /// `pass` is told of each whole stretch before that list.
    fn seek(&self, mut k: u64, pass: &mut impl FnMut(&Self)) -> (&[MoveValue], &[MoveValue]) {
        for part in &self.parts {
            if k < part.len {
                return part.seek(k, pass);
            }
            pass(part);
            k -= part.len;
        }
        self.listed.split_at_checked(k as usize).unwrap_or_default()
    }

    /// The moves from move `k` on, as far as the end of their list. It is empty only past the last.
    pub fn run_from(&self, k: u64) -> &[MoveValue] {
        self.seek(k, &mut |_| {}).1
    }

    pub fn moves(&self) -> impl Iterator<Item = MoveValue> {
        let mut k = 0;
        let runs = iter::repeat_with(move || {
            let run = self.run_from(k);
            k += run.len() as u64;
            run
        });
        runs.take_while(|run| !run.is_empty()).flatten().copied()
    }

    /// The board after the first `k` moves from `start`.
    pub fn board_after(&self, start: BoardValue, k: u64) -> BoardValue {
        let mut board = start;
        let (made, _) = self.seek(k, &mut |passed| {
            board = passed.discs.clone().fold(board, |board, disc| board.with(disc, passed.target));
        });
        made.iter().fold(board, |board, step| board.with(step.disc, step.target))
    }
}
