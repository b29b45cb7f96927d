//! JSON: an array of moves, one move a line, or an object that holds an array of moves.
//!
//! `serde_json` reads every key, move and other value. Only the brackets and commas around those
//! are stepped over here, so that no list need fit in memory. What is left is read as lines.

use serde::de::IgnoredAny;

use super::item::{Object, claims_a_list, parse};
use super::lines::Reader;

impl Reader<'_> {
    /// Reads the JSON that the rest of the line starts with, if it is a move or may have a list.
    #[inline(always)]
    pub fn read_json(&mut self) -> Option<()> {
        let text = self.input.ahead();
        let start = text.iter().position(|byte| !matches!(byte, b' ' | b'\t' | b','))?;
        let has_key = || text[start + 1..].trim_ascii_start().starts_with(b"\"");
        match text[start] {
            b'[' => self.read_array(start).map(drop),
            b'{' if has_key() => self.read_object(start),
            _ => None,
        }
    }

    /// Plays an array whose first item is a move, as far as its items are. Says if all were.
    fn read_array(&mut self, start: usize) -> Option<bool> {
        self.item.starts_list(&self.input.ahead()[start..], self.options).then_some(())?;
        self.lists.end_list();
        self.lists.nest(1, &self.input);
        self.step_over(start + 1);
        while let Some(length) = self.item.read(self.input.ahead(), self.options) {
            self.play_item(0, length);
            self.step_over(length);
        }
        let is_whole = self.input.ahead().starts_with(b"]");
        if is_whole {
            self.lists.nest(-1, &self.input);
            self.input.advance(1);
        }
        Some(is_whole)
    }

    /// An object that holds a list is no move, even if it has `from` and `to`.
    fn read_object(&mut self, start: usize) -> Option<()> {
        let Self { input, item, options, .. } = self;
        match parse::<Object>(&input.ahead()[start..]) {
            Ok((object, length)) if !item.has_list(&object, options) => {
                item.read_object(&object, options).then_some(())?;
                self.play_item(start, length);
                self.input.pass(start + length);
                return Some(());
            }
            Err(error) if !error.is_eof() => return None,
            _ => {}
        }
        if self.read_members(start).is_err_and(|error| error.is_eof()) {
            let why = "the JSON is cut off, or this value is over 128 KiB; give the list alone";
            self.lists.flaw.get_or_insert(self.input.spot(0..0).flaw(why));
        }
        Some(())
    }

    /// Plays each array of moves among the members of an object, and passes over the others.
    fn read_members(&mut self, start: usize) -> serde_json::Result<()> {
        self.lists.is_in_json = true;
        self.step_over(start + 1);
        while !self.input.ahead().starts_with(b"}") {
            let (key, length): (String, _) = parse(self.input.ahead())?;
            self.step_over(length);
            match self.read_array(0) {
                Some(true) => self.step_over(0),
                None if !claims_a_list(&key, self.input.ahead()) => {
                    self.step_over(parse::<IgnoredAny>(self.input.ahead())?.1);
                }
                _ => return Ok(()),
            }
        }
        self.input.advance(1);
        Ok(())
    }

    fn play_item(&mut self, start: usize, length: usize) {
        let keys = Some(&self.item.keys).filter(|keys| !keys.names.is_empty());
        let spot = |_| self.input.spot(start..start + length);
        self.lists.play(&self.item.moves, keys, &spot, self.options);
    }

    /// Advances by `length`, and on to the next key, value or closing bracket.
    fn step_over(&mut self, length: usize) {
        self.input.advance(length);
        while matches!(self.input.ahead(), [b' ' | b'\t' | b'\n' | b',' | b':', ..]) {
            self.input.advance(1);
        }
    }
}
