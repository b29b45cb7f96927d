//! A board as a value.

use core::fmt;

use super::fault::Fault;
use super::notation::Notation;
use super::picture::{LARGEST, Picture, brief};
use super::rod::RodValue;
use crate::buffer::Text;

/// A board of discs 0 to 63 as a value. Each rod holds its discs in order of size.
///
/// It displays as a drawing.
///
/// ```
/// use typed_hanoi::{BoardValue, Classic, Reflect, RodValue, StartOf};
///
/// let board = StartOf::<Classic<1>>::VALUE;
/// assert_eq!(board, BoardValue::EMPTY.with(0, RodValue::A));
/// assert_eq!(board.to_string(), " A  B  C \n[|] |  | \n_________\n");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardValue {
    /// For each rod, the set of its discs: bit d is disc d.
    pub(crate) towers: [u64; 4],
    /// 3 or 4.
    pub(crate) rods: usize,
}

impl BoardValue {
    /// Three rods with no discs.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::BoardValue::EMPTY.rod_of(0), None);
    /// ```
    pub const EMPTY: Self = Self { towers: [0; 4], rods: 3 };

    /// This board with `disc` on `rod`, wherever it was before. Rod D is added if it is needed.
    ///
    /// # Panics
    ///
    /// If `disc` is over 63.
    ///
    /// ```
    /// use typed_hanoi::{BoardValue, RodValue};
    ///
    /// let board = BoardValue::EMPTY.with(5, RodValue::A).with(5, RodValue::B);
    /// assert_eq!(board.rod_of(5), Some(RodValue::B));
    /// ```
    #[inline]
    #[must_use]
    pub const fn with(self, disc: usize, rod: RodValue) -> Self {
        assert!(disc < 64, "a board value holds discs 0 to 63");
        let mut moved = Self { towers: [0; 4], rods: if rod.0 == 3 { 4 } else { 3 } };
        moved.towers[rod.0 as usize] = 1 << disc;
        self.overlaid(moved)
    }

    /// The rod that holds `disc`, if it is on the board.
    ///
    /// ```
    /// use typed_hanoi::{Classic, Reflect, RodValue, StartOf};
    ///
    /// let board = StartOf::<Classic<3>>::VALUE;
    /// assert_eq!((board.rod_of(2), board.rod_of(3)), (Some(RodValue::A), None));
    /// ```
    pub const fn rod_of(self, disc: usize) -> Option<RodValue> {
        let mut rod = 0;
        while disc < 64 && rod < self.rods {
            if self.towers[rod] >> disc & 1 == 1 {
                return Some(RodValue(rod as u8));
            }
            rod += 1;
        }
        None
    }

    /// The disc on top of `rod`, if it has any.
    ///
    /// ```
    /// use typed_hanoi::{RodValue, Rules};
    ///
    /// let board = Rules::CLASSIC.tower(3, RodValue::A);
    /// assert_eq!((board.top_of(RodValue::A), board.top_of(RodValue::B)), (Some(0), None));
    /// ```
    #[inline]
    pub const fn top_of(&self, rod: RodValue) -> Option<usize> {
        match self.towers[rod.0 as usize] {
            0 => None,
            discs => Some(discs.trailing_zeros() as usize),
        }
    }

    /// Whether each disc is where `goal` has it. If not, the fault names the largest that is not.
    ///
    /// ```
    /// use typed_hanoi::{RodValue, Rules};
    ///
    /// let [start, goal] = [RodValue::A, RodValue::C].map(|rod| Rules::CLASSIC.tower(3, rod));
    /// let fault = start.reaches(goal).unwrap_err();
    /// assert_eq!(fault.to_string(), "disc 2 is on rod A, and belongs on rod C");
    /// ```
    pub const fn reaches(self, goal: Self) -> Result<(), Fault> {
        let ([a, b, c, d], [w, x, y, z]) = (self.towers, goal.towers);
        let Some(disc) = (a ^ w | b ^ x | c ^ y | d ^ z).checked_ilog2() else { return Ok(()) };
        let disc = disc as usize;
        Err(match (self.rod_of(disc), goal.rod_of(disc)) {
            (Some(rod), Some(goal)) => Fault::Misplaced { disc, rod, goal },
            _ => Fault::OnOneBoard { disc },
        })
    }

    /// The drawing, with the rods named as in `notation`.
    ///
    /// ```
    /// use typed_hanoi::{BoardValue, Notation};
    ///
    /// let numbered = Notation::new(1, '1');
    /// assert_eq!(BoardValue::EMPTY.display(numbered).to_string(), "123\n___\n");
    /// ```
    pub fn display(self, notation: Notation) -> impl fmt::Display {
        let mut text = Text::<LARGEST>::new();
        Picture::draw(&mut text, self, notation);
        text
    }

    /// As [`display`](Self::display), but a board that is too wide for a terminal is given in words.
    ///
    /// ```
    /// use typed_hanoi::{Notation, RodValue, Rules};
    ///
    /// let board = Rules::CLASSIC.tower(64, RodValue::A).with(1, RodValue::C);
    /// let words = board.brief(Notation::LABELS).to_string();
    /// assert_eq!(words, "A: discs 0, 2 to 63\nB: no discs\nC: disc 1\n");
    /// ```
    pub fn brief(self, notation: Notation) -> impl fmt::Display {
        brief(self, notation)
    }

    /// This board, with each disc of `later` where `later` has it.
    #[inline]
    pub(crate) const fn overlaid(self, later: Self) -> Self {
        let ([a, b, c, d], [w, x, y, z]) = (self.towers, later.towers);
        let still = !(w | x | y | z);
        Self {
            towers: [a & still | w, b & still | x, c & still | y, d & still | z],
            rods: if later.rods > self.rods { later.rods } else { self.rods },
        }
    }

    /// The rod that holds every disc, if one does.
    pub(crate) const fn only_rod(&self) -> Option<RodValue> {
        match self.towers {
            [_, 0, 0, 0] => Some(RodValue::A),
            [0, _, 0, 0] => Some(RodValue::B),
            [0, 0, _, 0] => Some(RodValue::C),
            [0, 0, 0, _] => Some(RodValue::D),
            _ => None,
        }
    }

    /// The set of all discs: bit d is disc d.
    #[inline]
    pub(crate) const fn discs(&self) -> u64 {
        self.towers[0] | self.towers[1] | self.towers[2] | self.towers[3]
    }
}

impl fmt::Display for BoardValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Notation::LABELS).fmt(formatter)
    }
}
