//! Ways as a value, and the rule that judges one move by them.

use super::board::BoardValue;
use super::fault::Fault;
use super::fewest;
use super::moves::MoveValue;
use super::rod::RodValue;

/// The ways that a disc may go, as a value. Collect one from pairs of rods, or take a puzzle's from
/// [`Rules::ways`](crate::Rules::ways).
///
/// ```
/// use typed_hanoi::{RodValue, Rules, WaySet};
///
/// let [a, b, c] = RodValue::ALL;
/// assert_eq!(WaySet::from_iter([(a, b), (b, c), (c, a)]), Rules::CYCLIC.ways());
/// ```
// One bit for each pair: four bits for each source, and the lowest is the way from A to A.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaySet(pub(super) u16);

impl WaySet {
    /// Whether the pair is in the set.
    ///
    /// ```
    /// use typed_hanoi::{RodValue, Rules};
    ///
    /// assert!(!Rules::ADJACENT.ways().has(RodValue::A, RodValue::C));
    /// ```
    #[inline]
    pub const fn has(self, source: RodValue, target: RodValue) -> bool {
        self.0 & Self::of(source, target).0 != 0
    }

    /// Makes a move on `board`. An illegal move changes nothing, and the fault says why.
    ///
    /// ```
    /// use typed_hanoi::{BoardValue, RodValue, WaySet};
    ///
    /// let ways = WaySet::from_iter([(RodValue::A, RodValue::B)]);
    /// let mut board = BoardValue::EMPTY.with(0, RodValue::A);
    /// assert!(ways.play(&mut board, "A0B".parse()?).is_ok());
    /// assert!(ways.play(&mut board, "B0A".parse()?).is_err());
    /// # Ok::<(), typed_hanoi::Fault>(())
    /// ```
    #[inline]
    pub const fn play(self, board: &mut BoardValue, step: MoveValue) -> Result<(), Fault> {
        let MoveValue { source, disc, target } = step;
        Err(match (board.top_of(source), board.top_of(target)) {
            _ if source.index() >= board.rods || target.index() >= board.rods => Fault::NoRodD,
            (top, _) if !matches!(top, Some(top) if top == disc) => not_on_top(board, step),
            _ if source.0 == target.0 => Fault::SameRod { disc },
            _ if !self.has(source, target) => {
                Fault::WrongWay { disc, source, target, ways: self.on(board.rods) }
            }
            (_, Some(under)) if under < disc => Fault::OnSmaller { disc, under },
            _ => {
                board.towers[source.index()] ^= 1 << disc;
                board.towers[target.index()] ^= 1 << disc;
                return Ok(());
            }
        })
    }

    /// The fewest moves from `start` to `goal`, in the three cases where a formula gives them:
    ///
    /// - any two boards, under all six ways on three rods;
    /// - a whole tower, under any ways that join three rods;
    /// - a whole tower, under all twelve ways on four rods.
    ///
    /// ```
    /// use typed_hanoi::{RodValue, Rules};
    ///
    /// let [start, goal] = [RodValue::A, RodValue::B].map(|rod| Rules::CYCLIC.tower(3, rod));
    /// assert_eq!(Rules::CYCLIC.ways().fewest_moves(start, goal), Some(15));
    /// assert_eq!(Rules::CYCLIC.ways().fewest_moves(start, goal.with(0, RodValue::C)), None);
    /// ```
    pub const fn fewest_moves(self, start: BoardValue, goal: BoardValue) -> Option<u128> {
        let (rods, height) = (start.rods, start.discs().count_ones());
        let is_free = self.on(rods).0 == Self::ANY.on(rods).0;
        match (start.only_rod(), goal.only_rod()) {
            _ if rods != goal.rods || start.discs() != goal.discs() => None,
            _ if rods == 3 && is_free => Some(fewest::between(start, goal)),
            (Some(source), Some(target)) if rods == 3 && self.joins_three_rods() => {
                Some(fewest::towers(height, self)[source.index()][target.index()])
            }
            (Some(source), Some(target)) if is_free => {
                Some(if source.0 == target.0 { 0 } else { fewest::four_rods(height) })
            }
            _ => None,
        }
    }

    pub(super) const ANY: Self = Self(u16::MAX);

    #[inline]
    pub(super) const fn of(source: RodValue, target: RodValue) -> Self {
        Self(1 << (4 * source.0 + target.0))
    }

    /// Whether each of the rods A, B and C has a way in from another, and a way out to another.
    pub(super) const fn joins_three_rods(self) -> bool {
        let (mut ways, mut sources, mut targets) = (self.on(3), 0, 0);
        while let Some((source, target)) = ways.pop() {
            (sources, targets) = (sources | 1 << source.0, targets | 1 << target.0);
        }
        sources & targets == 0b111
    }

    /// Those of these ways that join two different rods, on a board of 3 or 4.
    pub(super) const fn on(self, rods: usize) -> Self {
        Self(self.0 & if rods == 4 { 0b0111_1011_1101_1110 } else { 0b0000_0011_0101_0110 })
    }

    /// Takes out the way with the first source, and of those the first target.
    pub(super) const fn pop(&mut self) -> Option<(RodValue, RodValue)> {
        let bit @ 0..16 = self.0.trailing_zeros() as u8 else { return None };
        self.0 ^= 1 << bit;
        Some((RodValue(bit / 4), RodValue(bit % 4)))
    }

    /// If each way has its way back, the half of them that go to the right.
    pub(super) const fn as_two_way(self) -> Option<Self> {
        let mut left = self;
        while let Some((source, target)) = left.pop() {
            if !self.has(target, source) {
                return None;
            }
        }
        Some(Self(self.0 & 0b0000_1000_1100_1110))
    }
}

impl FromIterator<(RodValue, RodValue)> for WaySet {
    fn from_iter<Pairs: IntoIterator<Item = (RodValue, RodValue)>>(pairs: Pairs) -> Self {
        Self(pairs.into_iter().fold(0, |set, (source, target)| set | Self::of(source, target).0))
    }
}

/// Says where a disc is, given that it is not on top of the move's source.
#[cold]
const fn not_on_top(board: &BoardValue, MoveValue { source, disc, .. }: MoveValue) -> Fault {
    match (board.rod_of(disc), board.top_of(source)) {
        (None, _) => Fault::NoSuchDisc { disc },
        (Some(rod), None) => Fault::EmptySource { disc, rod, source },
        (Some(rod), _) if rod.0 != source.0 => Fault::OtherSource { disc, rod, source },
        (_, Some(top)) => Fault::Buried { disc, top },
    }
}
