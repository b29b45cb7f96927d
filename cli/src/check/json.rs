//! JSON: a move, an array of moves, or an object that holds such an array.
//!
//! `serde_json` reads every key, move and other value. Only the brackets and commas around those
//! are stepped over here, so that no list need fit in memory.

use anyhow::{Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::lines::Reader;
use super::words::{COLUMNS, column, is_name_of_list};
use super::{Form, Rods, Shape};

/// The text under each of the [`COLUMNS`] in one object.
type Cells = [Option<String>; COLUMNS.len()];

/// Two keys for one part spoil its cell, since either could be meant.
fn add_cell(cells: &mut Cells, key: &str, value: &Value) {
    if let Some(place) = column(key) {
        cells[place] = Some(cells[place].take().map_or(text_of(value), |x| x + "?"));
    }
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

impl Reader<'_> {
    /// Reads the JSON that comes next, if any does. An array of moves on one line reads as text.
    #[inline]
    pub fn read_json(&mut self) -> bool {
        let ahead = self.input.ahead();
        let start = ahead.iter().take_while(|byte| matches!(byte, b' ' | b'\t' | b',')).count();
        let [bracket @ (b'{' | b'['), rest @ ..] = &ahead[start..] else { return false };
        // `--pattern` may describe an object on one line.
        let mut is_given = || {
            let line = ahead[..ahead.len().min(1024)].split(|&byte| byte == b'\n').next();
            let line = line.and_then(|x| str::from_utf8(x).ok());
            let shape = line.map(|line| self.shape.clear().push(line, &self.options.rods));
            shape.is_some_and(|shape| Form::of(&shape.letters, self.options).is_some())
        };
        let has_escape = |text: &[u8]| text.iter().find(|x| b"\"\\".contains(x)) == Some(&b'\\');
        let read = match (bracket, rest.trim_ascii_start()) {
            (b'{', [b'"', ..]) if !(self.options.has_pattern && is_given()) => Self::read_object,
            (
                b'[',
                [b'{', b'"' | b' ' | b'\n', ..] | [b'[', b'\n', ..] | [b'[', b' ', b'\n', ..],
            ) => Self::read_array,
            (b'[', [b'"', text @ ..]) if has_escape(text) => Self::read_array,
            _ => return false,
        };
        self.input.advance(start);
        if let Err(error) = read(self) {
            self.lists.flaw.get_or_insert((self.input.line, error.to_string()));
        }
        true
    }

    /// Plays each array of moves among the members of an object. With none, the object is a move.
    fn read_object(&mut self) -> Result<()> {
        let (line, mut cells, mut has_list) = (self.input.line, Cells::default(), false);
        let mut keys = String::with_capacity(self.keys.len());
        self.step_over(1);
        while !self.input.ahead().starts_with(b"}") {
            let (key, length): (String, _) = self.peek()?;
            self.step_over(length);
            keys += &key;
            match self.peek() {
                Ok((value, length)) if !self.holds_list(&key, &value) => {
                    self.step_over(length);
                    add_cell(&mut cells, &key, &value);
                }
                Err(error) if !self.input.ahead().starts_with(b"[") => return Err(error),
                _ => {
                    self.read_array()?;
                    self.step_over(0);
                    has_list = true;
                }
            }
        }
        if !has_list {
            let is_move = self.is_one_move(|shape, rods| shape.push_record(&cells, rods));
            ensure!(is_move, "this object is no move; correct it, or give --pattern");
            // An object with other keys than the next may state the task, not a move.
            if let Some(list) = self.lists.latest.as_mut().filter(|_| keys != self.keys) {
                list.judge.note_break();
            }
            self.keys = keys;
            self.play(line, true);
        }
        self.input.advance(1);
        Ok(())
    }

    fn read_array(&mut self) -> Result<()> {
        let is_array = self.input.ahead().starts_with(b"[");
        ensure!(
            is_array,
            "this value may hold moves; give them as an array, at most one object deep"
        );
        self.lists.end_list();
        self.step_over(1);
        while !self.input.ahead().starts_with(b"]") {
            let (item, length): (Value, _) = self.peek()?;
            ensure!(
                self.is_move(&item),
                "`{:.80}` is no move; correct it, or give --pattern",
                item.to_string()
            );
            self.play(self.input.line, item.is_object());
            self.step_over(length);
        }
        self.input.advance(1);
        self.lists.end_list();
        Ok(())
    }

    fn holds_list(&mut self, key: &str, value: &Value) -> bool {
        match value {
            Value::Array(_) | Value::String(_) if is_name_of_list(key) => true,
            Value::Array(items) => !items.is_empty() && items.iter().all(|x| self.is_move(x)),
            Value::Object(members) => members.iter().any(|(key, x)| self.holds_list(key, x)),
            _ => false,
        }
    }

    fn is_move(&mut self, value: &Value) -> bool {
        let mut cells = Cells::default();
        match value {
            Value::Object(members) if !self.options.has_pattern => {
                members.iter().for_each(|(key, x)| add_cell(&mut cells, key, x))
            }
            _ => return self.is_one_move(|shape, rods| _ = shape.push(&text_of(value), rods)),
        }
        self.is_one_move(|shape, rods| shape.push_record(&cells, rods))
    }

    /// Whether `write` makes the shape of exactly one move.
    fn is_one_move(&mut self, write: impl FnOnce(&mut Shape, &Rods)) -> bool {
        write(self.shape.clear(), &self.options.rods);
        self.has_moves() && self.shape.values.len() == self.form.parts.len()
    }

    /// The value that is next, and its length.
    fn peek<T: DeserializeOwned>(&self) -> Result<(T, usize)> {
        let mut values = serde_json::Deserializer::from_slice(self.input.ahead()).into_iter();
        match values.next() {
            Some(Ok(value)) => Ok((value, values.byte_offset())),
            Some(Err(error)) if !error.is_eof() => Err(anyhow!("this is not JSON; correct it")),
            _ => Err(anyhow!("the JSON is cut off, or this value is over 128 KiB")),
        }
    }

    /// Advances by `length`, and on to the next key, value or closing bracket.
    fn step_over(&mut self, length: usize) {
        self.input.advance(length);
        while matches!(self.input.ahead(), [b' ' | b'\t' | b'\n' | b',' | b':', ..]) {
            self.input.advance(1);
        }
    }
}
