//! One board as ASCII art.

use super::text::Text;
use crate::value::{BoardValue, RodValue};

/// The bytes in the picture of the largest board.
pub const LARGEST_BOARD: usize = bytes_for(u64::MAX);

const LONGEST_LINE: usize = line_for(u64::MAX);

/// The bytes in the picture of a set of discs: a line for each, the rods' names, and the ground.
pub const fn bytes_for(discs: u64) -> usize {
    (discs.count_ones() as usize + 2) * line_for(discs)
}

/// The bytes in a line, with its end.
const fn line_for(discs: u64) -> usize {
    3 * (2 * reach_for(discs) + 1) + 1
}

/// The columns on each side of a rod.
const fn reach_for(discs: u64) -> usize {
    (u64::BITS - discs.leading_zeros()) as usize
}

/// The picture of the last board shown. The next board repaints only what differs.
#[derive(Clone, Debug)]
pub struct Picture {
    /// All ASCII.
    text: Text<LARGEST_BOARD>,
    shown: BoardValue,
    discs: u64,
    line: usize,
    /// For each rod, where it meets the ground.
    feet: [usize; 3],
}

impl Picture {
    /// Empty rods, sized for a set of discs.
    pub const fn bare(discs: u64) -> Self {
        let (line, reach) = (line_for(discs), reach_for(discs));
        let columns = [reach, 3 * reach + 1, 5 * reach + 2];
        let [a, b, c] = RodValue::ALL;

        let mut text = Text::new();
        text.push(row(line, b' ', columns, [a.letter(), b.letter(), c.letter()]).as_str());
        let rods = row(line, b' ', columns, ['|'; 3]);
        let (rods, ground) = (rods.as_str(), bytes_for(discs) - line);
        while text.len < ground {
            text.push(rods);
        }
        text.push(row(line, b'_', columns, ['_'; 3]).as_str());

        let feet = [ground + columns[0], ground + columns[1], ground + columns[2]];
        Self { text, shown: BoardValue::EMPTY, discs, line, feet }
    }

    #[inline]
    pub const fn show(&mut self, board: BoardValue) -> &str {
        if self.discs != board.discs() {
            *self = Self::bare(board.discs());
        }
        let mut rod = 0;
        while rod < 3 {
            let (old, new) = (self.shown.towers[rod], board.towers[rod]);
            if old != new {
                // Discs under the largest that came or went stay where they are.
                let stale = u64::MAX >> (old ^ new).leading_zeros();
                if old & stale != 0 {
                    self.paint(rod, old, stale, *b"  ");
                }
                if new & stale != 0 {
                    self.paint(rod, new, stale, *b"[]");
                }
            }
            rod += 1;
        }
        self.shown = board;
        self.text.as_str()
    }

    /// Paints the ends of those discs of a tower that are in `chosen`, from the top down.
    #[inline]
    const fn paint(&mut self, rod: usize, tower: u64, chosen: u64, [left, right]: [u8; 2]) {
        let mut centre = self.feet[rod] - tower.count_ones() as usize * self.line;
        let mut discs = tower & chosen;
        while discs != 0 {
            let radius = discs.trailing_zeros() as usize + 1;
            self.text.bytes[centre - radius] = left;
            self.text.bytes[centre + radius] = right;
            centre += self.line;
            discs &= discs - 1;
        }
    }
}

/// A line of `fill`, with a mark in each of three columns. All must be ASCII.
const fn row(line: usize, fill: u8, columns: [usize; 3], marks: [char; 3]) -> Text<LONGEST_LINE> {
    let mut text = Text { bytes: [fill; LONGEST_LINE], len: line - 1 };
    text.bytes[columns[0]] = marks[0] as u8;
    text.bytes[columns[1]] = marks[1] as u8;
    text.bytes[columns[2]] = marks[2] as u8;
    text.ascii(b'\n');
    text
}
