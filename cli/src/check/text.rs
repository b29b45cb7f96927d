//! A line that is no move: how many rods it names, and why it is none.

use std::fmt;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Flaw, Form, Rods, Shape};

/// What a line names, in a [`Shape`] where `A` is the first rod and `O` a number that no rod has.
/// The first three lines of the regex match what only looks like a rod, so that it is not counted.
static NAMES: LazyLock<Regex> = LazyLock::new(|| {
    let regex = r"(?x)
          [=^C]:?[NO] | [NO]-?[=^CD] | D\#?[NO]              # a count or a disc: n = 3, 3 disks
        | [NO][-/][NO][-/][NO] | [NO]:[NO] | </?[a-z]+\x20>  # a date, a time or a tag
        | A(?: [a-z]+\x20[a-zCDM] | [CDM] | [NO]-?D )        # an article: a larger disk
        | (?<name> [PFT]+[ARN] | [AR] | >                    # a rod or an arrow
          | MD\#?[NO] | ^E                                   # a move begun, or moves left out
          | (?: F[a-z]+ | left | middle | right )\x20T )     # rods with other names
        | (?<number> N )                                     # a rod, if rods have numbers";
    Regex::new(regex).expect("the regex is valid")
});

#[derive(Clone, Default)]
pub struct Text {
    pub line: u64,
    /// Its start, for a quotation.
    pub start: String,
    /// Why it is no move, in words that follow the quotation.
    pub cause: String,
    /// How many rods, arrows or the like it names.
    pub names: usize,
    /// How many of its other numbers could be rods.
    pub numbers: usize,
    /// Whether it has no word that counts, as `Total moves: 7` has.
    pub may_go_on: bool,
    /// A form that would read it as a move.
    pub suggestion: Option<Form>,
}

impl Text {
    pub fn new(line: u64, text: &str, shape: &Shape, rods: &Rods, cause: Option<&str>) -> Self {
        let mut values = shape.values.iter();
        let mark =
            |letter| match (letter, matches!(letter, 'R' | 'N').then(|| values.next()).flatten()) {
                ('R', Some(0)) if rods.given.is_empty() => 'A',
                ('R', Some(&rod)) if rod >= rods.count() => 'O',
                ('N', Some(&number)) if !rods.has_number(number) => 'O',
                _ => letter,
            };
        let marked: String = shape.letters.chars().map(mark).collect();
        let (mut names, mut numbers) = (0, 0);
        for found in NAMES.captures_iter(&marked) {
            names += usize::from(found.name("name").is_some());
            numbers += usize::from(found.name("number").is_some());
        }
        let suggestion =
            Form::suggested(&shape.letters).filter(|_| cause.is_none() && text.len() <= 200);
        Self {
            line,
            start: text.trim().chars().filter(|sign| !sign.is_control()).take(80).collect(),
            cause: cause.map_or_else(|| why_no_move(&shape.letters), String::from),
            names,
            numbers,
            may_go_on: !marked.contains('C') || !marked.contains(['N', 'O']),
            suggestion,
        }
    }

    /// How many rods or the like it names, beside a list of this form. Numbers are rods if the list's
    /// are, or if there are enough of them for two moves.
    pub fn names_beside(&self, form: &Form) -> usize {
        self.names + if form.is_numbered || self.numbers >= 4 { self.numbers } else { 0 }
    }

    /// Takes the place of `loudest`, if it is more like a move.
    pub fn keep_if_louder(&self, loudest: &mut Option<Self>) {
        if loudest.as_ref().is_none_or(|x| (self.names, self.numbers) > (x.names, x.numbers)) {
            *loudest = Some(self.clone());
        }
    }

    /// A message that starts by quoting this text.
    pub fn flaw(&self, message: impl fmt::Display) -> Flaw {
        (self.line, format!("`{}` {message}", self.start))
    }
}

/// Why a line of this shape is no move, in words that follow its quotation.
fn why_no_move(letters: &str) -> String {
    let mut words = letters.split(|sign: char| !sign.is_lowercase());
    match words.find(|word| !word.is_empty()) {
        _ if letters.contains('E') => "leaves moves out with an ellipsis".into(),
        _ if letters.matches('[').count() > letters.matches(']').count() => {
            "is cut off inside a bracket".into()
        }
        Some("hcons") => "is a raw answer, not labels".into(),
        Some(word) => format!("is not a move, because of `{word:.20}`"),
        None => "is not whole moves of one form".into(),
    }
}
