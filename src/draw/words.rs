//! A move in words, and as a label.

use core::fmt;

use super::text::Text;
use crate::value::{MoveValue, RodValue};

/// Room for a move in words, with a disc of twenty digits.
const ROOM: usize = 48;

impl<const CAPACITY: usize> Text<CAPACITY> {
    #[inline]
    pub const fn rod(&mut self, rod: RodValue) -> &mut Self {
        self.ascii(rod.letter() as u8)
    }

    #[inline]
    pub const fn words(&mut self, step: MoveValue) -> &mut Self {
        self.push("move disc ").number(step.disc as u64);
        // One copy and two bytes are quicker to interpret than five pieces.
        self.push(" from '?' to '?'");
        self.bytes[self.len - 9] = step.source.letter() as u8;
        self.bytes[self.len - 2] = step.target.letter() as u8;
        self
    }

    pub const fn label(&mut self, step: MoveValue) -> &mut Self {
        self.rod(step.source).number(step.disc as u64).rod(step.target)
    }
}

impl fmt::Display for MoveValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::<ROOM>::new().words(*self).fmt(formatter)
    }
}

impl MoveValue {
    /// The move's label: source rod, disc, target rod.
    ///
    /// ```
    /// use typed_hanoi::{MoveValue, RodValue};
    ///
    /// let step = MoveValue { source: RodValue::C, disc: 12, target: RodValue::A };
    /// assert_eq!(step.label().to_string(), "C12A");
    /// ```
    pub fn label(self) -> impl fmt::Display {
        let mut text = Text::<ROOM>::new();
        text.label(self);
        text
    }
}
