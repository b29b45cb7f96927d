//! The nouns as plain values.

use core::fmt;

/// A rod as a value.
///
/// ```
/// assert_eq!(typed_hanoi::RodValue::B.letter(), 'B');
/// ```
// Not an enum: variants named A, B and C would make rustc print the rod types with their paths.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RodValue(pub(crate) u8);

impl fmt::Debug for RodValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.letter())
    }
}

impl RodValue {
    /// The left rod.
    pub const A: Self = Self(0);
    /// The middle rod.
    pub const B: Self = Self(1);
    /// The right rod.
    pub const C: Self = Self(2);

    /// The rods, left to right.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::RodValue::ALL.map(|rod| rod.letter()), ['A', 'B', 'C']);
    /// ```
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    /// The rod's name.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::RodValue::C.letter(), 'C');
    /// ```
    pub const fn letter(self) -> char {
        (b'A' + self.0) as char
    }
}

/// A move as a value. It displays in words.
///
/// ```
/// use typed_hanoi::{MoveValue, RodValue};
///
/// let step = MoveValue { source: RodValue::A, disc: 0, target: RodValue::B };
/// assert_eq!(step.to_string(), "move disc 0 from 'A' to 'B'");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveValue {
    /// The rod that the disc leaves.
    pub source: RodValue,
    /// The size of the disc.
    pub disc: usize,
    /// The rod that the disc goes to.
    pub target: RodValue,
}

/// A board of discs 0 to 63 as a value. Each rod holds its discs in order of size.
///
/// ```
/// use typed_hanoi::{BoardValue, Classic, Reflect, RodValue, StartOf};
///
/// assert_eq!(StartOf::<Classic<1>>::VALUE, BoardValue::EMPTY.with(0, RodValue::A));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardValue {
    /// For each rod, the set of its discs: bit d is disc d.
    pub(crate) towers: [u64; 3],
}

impl BoardValue {
    /// The board with no discs.
    ///
    /// ```
    /// assert_eq!(typed_hanoi::BoardValue::EMPTY.rod_of(0), None);
    /// ```
    pub const EMPTY: Self = Self { towers: [0; 3] };

    /// This board with `disc` on `rod`, wherever it was before.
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
        let [a, b, c] = self.towers;
        let bit = 1 << disc;
        let mut towers = [a & !bit, b & !bit, c & !bit];
        towers[rod.0 as usize] |= bit;
        Self { towers }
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
        while disc < 64 && rod < 3 {
            if self.towers[rod] >> disc & 1 == 1 {
                return Some(RodValue::ALL[rod]);
            }
            rod += 1;
        }
        None
    }

    pub(crate) const fn top_of(self, rod: RodValue) -> Option<usize> {
        match self.towers[rod.0 as usize] {
            0 => None,
            discs => Some(discs.trailing_zeros() as usize),
        }
    }

    /// The set of all discs: bit d is disc d.
    pub(crate) const fn discs(self) -> u64 {
        self.towers[0] | self.towers[1] | self.towers[2]
    }
}

/// Every board of a solution, with the moves between them.
#[derive(Debug)]
pub enum FilmValue {
    Still { board: BoardValue },
    Cut { before: &'static FilmValue, step: MoveValue, after: &'static FilmValue },
}

/// What came of playing a list of moves.
#[derive(Clone, Copy, Debug)]
pub enum VerdictValue {
    Legal { end: BoardValue },
    Illegal { k: u64, step: MoveValue, board: BoardValue },
    TooLong,
}
