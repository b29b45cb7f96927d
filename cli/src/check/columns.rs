//! The names of a table's columns or of a JSON object's keys.
//!
//! A row or an object is put into words, such as "disc 1 from A to C", and then read as a line is.

use super::words::{column, word_for};
use super::{Meaning, Rods, Token, tokens::scan};

#[derive(Default)]
pub struct Columns {
    pub names: Vec<String>,
    /// For each column that is read: its place, what it holds, and a word that says so.
    used: Vec<(usize, Meaning, Token)>,
    pub ignored: Vec<String>,
}

impl Columns {
    pub fn new(names: Vec<String>) -> Self {
        let (mut used, mut ignored) = (vec![], vec![]);
        for (at, name) in names.iter().enumerate().filter(|(_, name)| !name.trim().is_empty()) {
            match column(name) {
                Some(meaning) => used.push((at, meaning, word_for(meaning))),
                None => ignored.push(name.trim().into()),
            }
        }
        Self { names, used, ignored }
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.used.iter().any(|column| column.1 == meaning)
    }

    /// Puts one record into words. `cell` gives the text at each place.
    pub fn say<'a>(&self, cell: impl Fn(usize) -> &'a [u8], rods: &Rods, words: &mut Vec<Token>) {
        // A spreadsheet may write a whole number as `1.0`.
        let cell = |at| cell(at).trim_ascii().strip_suffix(b".0").unwrap_or(cell(at).trim_ascii());
        let is_number = |at| cell(at).iter().all(u8::is_ascii_digit);
        words.clear();
        for &(at, meaning, word) in &self.used {
            // A column such as `move` counts the moves, repeats the rods, or has each move whole.
            match meaning {
                Meaning::Move if is_number(at) => words.push(word_for(Meaning::Step)),
                Meaning::Move if self.has(Meaning::Source) => continue,
                _ => words.push(word),
            }
            scan(cell(at), rods, |token, _| words.push(token));
        }
    }
}
