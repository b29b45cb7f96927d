//! The four puzzles that have a name, as values: their rods, ways and limits.

use core::str::FromStr;

use super::board::BoardValue;
use super::fault::Fault;
use super::moves::MoveValue;
use super::reflect::ReadWays;
use super::rod::RodValue;
use super::ways::WaySet;
use crate::limits::{TALLEST, TALLEST_DRAWN, TALLEST_PRINTED, TALLEST_RAW};
use crate::puzzle::ways::{AnyWay, Clockwise, Neighbours, ThreeRods};

/// The rules of one kind of puzzle, for playing moves at run time or in a `const`.
///
/// It parses from its name, in any letter case, with `-`, `_` or a space between words.
///
/// ```
/// use typed_hanoi::{RodValue, Rules};
///
/// let rules: Rules = "Four Rods".parse()?;
/// let mut board = rules.tower(2, RodValue::A);
/// for label in "A0B A1D B0D".split(' ') {
///     rules.play(&mut board, label.parse()?)?;
/// }
/// board.reaches(rules.tower(2, RodValue::D))?;
/// # Ok::<(), typed_hanoi::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules(usize);

// Each has a place in these tables, and in those of `limits`.
const NAMES: [&str; 4] = ["classic", "cyclic", "adjacent", "four-rods"];
const WAYS: [WaySet; 4] = [ThreeRods::SET, Clockwise::SET, Neighbours::SET, AnyWay::SET];
const RODS: [usize; 4] = [3, 3, 3, 4];

impl Rules {
    /// A disc may go from any of three rods to any other.
    pub const CLASSIC: Self = Self(0);

    /// Discs go only from A to B, B to C or C to A.
    pub const CYCLIC: Self = Self(1);

    /// Discs go only between A and B, or B and C.
    pub const ADJACENT: Self = Self(2);

    /// A disc may go from any of four rods to any other.
    pub const FOUR_RODS: Self = Self(3);

    pub(crate) const CHOICES: &str = "classic, cyclic, adjacent or four-rods";

    /// Every kind of puzzle.
    pub const ALL: [Self; 4] = [Self::CLASSIC, Self::CYCLIC, Self::ADJACENT, Self::FOUR_RODS];

    /// The puzzle's name, as `HANOI_PUZZLE` takes it.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::Rules::FOUR_RODS.name(), "four-rods");
    /// ```
    pub const fn name(&self) -> &'static str {
        NAMES[self.0]
    }

    /// The puzzle's place in [`ALL`](Self::ALL), by which a constant can choose a type.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::Rules::CYCLIC.index(), 1);
    /// ```
    pub const fn index(&self) -> usize {
        self.0
    }

    /// The most discs that the puzzle can have.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::Rules::CYCLIC.max_height(), 44);
    /// ```
    pub const fn max_height(&self) -> usize {
        TALLEST[self.0]
    }

    /// The most discs whose shortest solution rustc prints whole, as labels or in the `raw` form.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::Rules::CYCLIC.max_print_height(false), 15);
    /// ```
    pub const fn max_print_height(&self, raw: bool) -> usize {
        if raw { TALLEST_RAW[self.0] } else { TALLEST_PRINTED[self.0] }
    }

    /// The most discs whose shortest solution [`draw_solution!`](crate::draw_solution) takes.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::Rules::CYCLIC.max_draw_height(), 10);
    /// ```
    pub const fn max_draw_height(&self) -> usize {
        TALLEST_DRAWN[self.0]
    }

    /// The rods, left to right. The puzzle takes a tower from the first to the last.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::Rules::FOUR_RODS.rods().len(), 4);
    /// ```
    #[inline]
    pub const fn rods(&self) -> &'static [RodValue] {
        [RodValue::A, RodValue::B, RodValue::C, RodValue::D].split_at(RODS[self.0]).0
    }

    /// The ways that a disc may go.
    ///
    /// ```
    /// use typed_hanoi::{RodValue, Rules};
    ///
    /// assert!(Rules::CYCLIC.ways().has(RodValue::C, RodValue::A));
    /// ```
    pub const fn ways(&self) -> WaySet {
        WAYS[self.0]
    }

    /// The puzzle's board, with discs 0 to `height - 1` on `rod`.
    ///
    /// # Panics
    ///
    /// If `height` is over 64.
    ///
    /// ```
    /// use typed_hanoi::{Classic, GoalOf, Reflect, RodValue, Rules};
    ///
    /// assert_eq!(Rules::CLASSIC.tower(3, RodValue::C), GoalOf::<Classic<3>>::VALUE);
    /// ```
    pub const fn tower(&self, height: usize, rod: RodValue) -> BoardValue {
        match height {
            0 => BoardValue { towers: [0; 4], rods: RODS[self.0] },
            _ => self.tower(height - 1, rod).with(height - 1, rod),
        }
    }

    /// Makes a move on `board`. An illegal move changes nothing, and the fault says why.
    ///
    /// ```
    /// use typed_hanoi::{RodValue, Rules};
    ///
    /// let mut board = Rules::ADJACENT.tower(1, RodValue::A);
    /// assert!(Rules::ADJACENT.play(&mut board, "A0C".parse()?).is_err());
    /// assert!(Rules::ADJACENT.play(&mut board, "A0B".parse()?).is_ok());
    /// # Ok::<(), typed_hanoi::Fault>(())
    /// ```
    #[inline]
    pub const fn play(&self, board: &mut BoardValue, step: MoveValue) -> Result<(), Fault> {
        self.ways().play(board, step)
    }

    /// As [`play`](Self::play), for a move that names no disc: it takes the top one of `source`.
    ///
    /// ```
    /// use typed_hanoi::{RodValue, Rules};
    ///
    /// let mut board = Rules::CLASSIC.tower(1, RodValue::A);
    /// let fault = Rules::CLASSIC.play_top(&mut board, RodValue::B, RodValue::C).unwrap_err();
    /// assert_eq!(fault.to_string(), "rod B is empty");
    /// ```
    #[inline]
    pub const fn play_top(
        &self,
        board: &mut BoardValue,
        source: RodValue,
        target: RodValue,
    ) -> Result<(), Fault> {
        match board.top_of(source) {
            Some(disc) => self.play(board, MoveValue { source, disc, target }),
            None if source.index() >= board.rods => Err(Fault::NoRodD),
            None => Err(Fault::EmptyRod { source }),
        }
    }

    pub(crate) const fn named(name: &str) -> Option<Self> {
        let Some(index) = find_word(name, &NAMES) else { return None };
        Some(Self(index))
    }
}

impl FromStr for Rules {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Self, Fault> {
        Self::named(name.trim_ascii()).ok_or(Fault::NotAPuzzle)
    }
}

/// The place of `typed` among some lower-case names.
pub const fn find_word(typed: &str, names: &[&str]) -> Option<usize> {
    match names {
        [] => None,
        [earlier @ .., last] if same_words(typed, last) => Some(earlier.len()),
        [earlier @ .., _] => find_word(typed, earlier),
    }
}

/// Whether `typed` is the lower-case `name`, in any letter case and with any sign for a hyphen.
const fn same_words(typed: &str, name: &str) -> bool {
    let (mut typed, mut name) = (typed.as_bytes(), name.as_bytes());
    loop {
        (typed, name) = match (typed, name) {
            ([b' ' | b'-' | b'_', xs @ ..], [b'-', ..]) => (xs, name),
            (xs, [b'-', ys @ ..]) => (xs, ys),
            ([x, xs @ ..], [y, ys @ ..]) if x.eq_ignore_ascii_case(y) => (xs, ys),
            _ => return typed.is_empty() && name.is_empty(),
        }
    }
}
