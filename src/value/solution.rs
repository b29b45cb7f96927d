//! A solution as a value: its length, and any of its moves or boards at run time.

use core::slice;

use super::board::BoardValue;
use super::iter::Steps;
use super::moves::MoveValue;
use super::read::{Read, Stretch};
use crate::walk::finite::Finite;
use crate::walk::split::{CheckedSplit, Split, UncheckedNode};

/// A puzzle, a call or a list of moves. This is the bound for [`length`], [`solution`] and
/// [`trace`](crate::trace).
///
/// ```
/// use typed_hanoi::{Classic, Solve, length};
///
/// fn moves_for<const N: usize>() -> u64
/// where
///     Classic<N>: Solve,
/// {
///     length::<Classic<N>>()
/// }
/// assert_eq!(moves_for::<3>(), 7);
/// ```
pub trait Solve: Split<Output: Read> {}

impl<S: CheckedSplit<Node: Finite> + Split<Output: Read>> Solve for S {}

/// The number of moves in a call, a list, or the shortest solution of a puzzle.
///
/// More than a `u64` holds is an error when the program is built.
///
/// ```
/// use typed_hanoi::{Classic, length};
///
/// const LENGTH: u64 = length::<Classic<64>>();
/// assert_eq!(LENGTH, u64::MAX);
/// ```
pub const fn length<S: Solve>() -> u64 {
    const { countable(UncheckedNode::<S>::SUMMARY.len) }
}

#[track_caller]
pub(crate) const fn countable(moves: u128) -> u64 {
    assert!(moves <= u64::MAX as u128, "too many moves to count: the limit is 2^64 - 1");
    moves as u64
}

/// The moves of a call, a list, or the shortest solution of a puzzle, as a [`Solution`].
///
/// ```
/// use typed_hanoi::{Classic, solution};
///
/// let middle = solution::<Classic<64>>().get(u64::MAX / 2).unwrap();
/// assert_eq!(middle.to_string(), "move disc 63 from 'A' to 'C'");
/// ```
pub const fn solution<S: Solve>() -> Solution {
    length::<S>();
    Solution(const { &UncheckedNode::<S>::STRETCH })
}

/// The moves that the trait solver chose, to read at run time. [`solution`] makes one.
///
/// It holds each distinct call once. Finding a move takes time in proportion to the depth of the
/// recursion, and nothing allocates.
///
/// ```
/// use typed_hanoi::{Cyclic, solution};
///
/// for step in solution::<Cyclic<44>>().iter().take(3) {
///     println!("{step}");
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Solution(&'static Stretch);

impl Solution {
    /// The number of moves.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::solution::<typed_hanoi::Classic<3>>().len(), 7);
    /// ```
    pub const fn len(&self) -> u64 {
        self.0.len
    }

    /// Whether there are no moves.
    ///
    /// ```
    /// assert!(typed_hanoi::solution::<typed_hanoi::Classic<0>>().is_empty());
    /// ```
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Move `k`, counting from 0, if there is one.
    ///
    /// ```
    /// let moves = typed_hanoi::solution::<typed_hanoi::Classic<2>>();
    /// assert_eq!((moves.get(1), moves.get(3)), ("A1C".parse().ok(), None));
    /// ```
    pub fn get(&self, k: u64) -> Option<MoveValue> {
        self.iter_from(k).next()
    }

    /// The moves in order.
    ///
    /// ```
    /// let moves = typed_hanoi::solution::<typed_hanoi::Classic<2>>();
    /// assert!(moves.iter().map(|step| step.disc).eq([0, 1, 0]));
    /// ```
    pub fn iter(&self) -> Steps {
        self.iter_from(0)
    }

    /// The moves from move `k` on.
    ///
    /// ```
    /// let moves = typed_hanoi::solution::<typed_hanoi::Classic<64>>();
    /// assert_eq!(moves.iter_from(u64::MAX - 2).count(), 2);
    /// ```
    pub fn iter_from(&self, k: u64) -> Steps {
        Steps::new(self.0, k)
    }

    /// The board once the first `k` moves are made from `start`, if there are that many.
    ///
    /// Each disc goes where its last move sent it. The moves are not checked here.
    ///
    /// ```
    /// use typed_hanoi::{Classic, GoalOf, StartOf, solution, value};
    ///
    /// let start = value::<StartOf<Classic<64>>>();
    /// let end = solution::<Classic<64>>().board_after(start, u64::MAX);
    /// assert_eq!(end, Some(value::<GoalOf<Classic<64>>>()));
    /// ```
    pub fn board_after(&self, start: BoardValue, k: u64) -> Option<BoardValue> {
        let (mut parts, mut left, mut board) = (slice::from_ref(self.0), k, start);
        while let Some(part) = parts.split_off_first() {
            match left.checked_sub(part.len) {
                Some(fewer) => (left, board) = (fewer, board.overlaid(part.moved)),
                None => parts = (part.parts)(),
            }
        }
        (left == 0).then_some(board)
    }
}

impl IntoIterator for Solution {
    type Item = MoveValue;
    type IntoIter = Steps;

    fn into_iter(self) -> Steps {
        self.iter()
    }
}
