//! Reads one JSON value as a move: an object, an array or a string.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::input::{AHEAD, at_most};
use super::tokens::{scan, word};
use super::{Meaning, Options, Token, columns::Columns, moves::Moves, words::meaning};

/// The most bytes in a board, or in a move that is no object.
const SHORT: usize = 1024;

/// The move that was read last, and its keys if it is an object.
#[derive(Default)]
pub struct Item {
    tokens: Vec<Token>,
    pub moves: Moves,
    pub keys: Columns,
}

#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

pub type Object<'a> = BTreeMap<Key<'a>, &'a RawValue>;

impl Item {
    /// Reads the value that `text` starts with, and gives its length if it is a move.
    pub fn read(&mut self, text: &[u8], options: &Options) -> Option<usize> {
        if text.starts_with(b"{") && options.patterns.is_empty() {
            let (object, length) = parse(text).ok()?;
            return self.read_object(&object, options).then_some(length);
        }
        let (value, length) = parse(at_most(text, SHORT)).ok()?;
        self.keys = Columns::default();
        self.tokens.clear();
        scan(&unescaped(value), &options.rods, |token, _| self.tokens.push(token));
        let is_move = self.moves.read_one(&self.tokens, options) && self.moves.opened.is_none();
        is_move.then_some(length)
    }

    /// Whether an object is a move.
    pub fn read_object(&mut self, object: &Object, options: &Options) -> bool {
        if !object.keys().map(|key| &*key.0).eq(&self.keys.names) {
            self.keys = Columns::new(object.keys().map(|key| key.0.to_string()).collect());
        }
        let cells: Vec<_> = object.values().map(|value| unescaped(value)).collect();
        self.keys.say(|at| &cells[at], &options.rods, &mut self.tokens);
        options.patterns.is_empty() && self.moves.read_one(&self.tokens, options)
    }

    /// Whether a member of an object is a list, or has the name of one.
    pub fn has_list(&mut self, object: &Object, options: &Options) -> bool {
        let mut members = object.iter().map(|(key, value)| (&key.0, value.get().as_bytes()));
        members.any(|(key, value)| self.starts_list(value, options) || claims_a_list(key, value))
    }

    /// Whether `text` starts with an array whose first item is a move.
    pub fn starts_list(&mut self, text: &[u8], options: &Options) -> bool {
        let items = text.strip_prefix(b"[").unwrap_or_default().trim_ascii_start();
        let may_be_move = matches!(items, [b'[' | b'{' | b'"', ..]);
        may_be_move && self.read(items, options).is_some() && !is_board(text)
    }
}

/// Whether a member has a key such as `moves`, and an array or a string for its value.
pub fn claims_a_list(key: &str, value: &[u8]) -> bool {
    matches!(value, [b'[' | b'"', ..]) && meaning(word(key.as_bytes()).0) == Some(Meaning::List)
}

/// The value that `text` starts with, and its length.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a [u8]) -> serde_json::Result<(T, usize)> {
    let mut values = serde_json::Deserializer::from_slice(at_most(text, AHEAD)).into_iter();
    let value = values.next().unwrap_or_else(|| serde_json::from_slice(b""))?;
    Ok((value, values.byte_offset()))
}

/// What a string says, or any other value as it is written.
fn unescaped(value: &RawValue) -> Cow<'_, [u8]> {
    let text = value.get();
    let string = text.contains('\\').then(|| serde_json::from_str::<String>(text).ok()).flatten();
    string.map_or(text.as_bytes().into(), |string| string.into_bytes().into())
}

/// Whether `text` starts with the discs of each rod. Three moves would name some rod twice.
fn is_board(text: &[u8]) -> bool {
    let Ok((rods, _)) = parse::<Vec<Vec<u64>>>(at_most(text, SHORT)) else { return false };
    let mut seen = BTreeSet::new();
    rods.len() >= 3 && rods.iter().flatten().all(|disc| seen.insert(disc))
}
