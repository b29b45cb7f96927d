//! Rule 1: each line is judged alone, as blank, moves, a header or text.
//!
//! Comments, rulers, lone brackets and fences are blank. No list starts inside text, but for
//! `moves =` and the compiler's answer.

use std::{io::Read, ops::Range};

use super::input::{AHEAD, LONG_LINE};
use super::tokens::{is_comment, scan};
use super::{Input, Lists, Meaning, Options, Text, Token, Token::*};
use super::{grammar, item::Item, moves::Moves, table::Table, words::meaning};

/// What comes just before the labels in the compiler's error.
const ANSWER: &[u8] = b"but trait `Answer<Moves<";

pub struct Reader<'a> {
    pub input: Input<'a>,
    pub options: &'a Options,
    pub lists: Lists<'a>,
    /// The tokens of the line at hand, their places in it, and the moves that they make.
    tokens: Vec<Token>,
    spans: Vec<Range<usize>>,
    moves: Moves,
    pub item: Item,
    /// The last header, unless a fence or a list has come since.
    table: Option<Table>,
    is_in_answer: bool,
}

pub fn read<'a>(source: impl Read + 'a, options: &'a Options) -> Lists<'a> {
    let (tokens, spans, moves, item, table, is_in_answer) = Default::default();
    let (input, lists) = (Input::new(source), Lists::default());
    let mut reader =
        Reader { input, options, lists, tokens, spans, moves, item, table, is_in_answer };
    while !reader.input.ahead().is_empty() && reader.lists.flaw.is_none() {
        reader.read_json().unwrap_or_else(|| reader.read_line());
    }
    reader.lists.finish(&reader.input, options);
    reader.lists
}

impl Reader<'_> {
    /// Reads what is left of a line. One that is too long to see whole takes several calls.
    fn read_line(&mut self) {
        let line = self.input.line();
        let (length, start) = (line.len(), line.trim_ascii_start());
        let indent = length - start.len();
        if self.table.is_none() && self.moves.read_label(line, &self.options.rods).is_some() {
            self.lists.play(&self.moves, None, &|_| self.input.spot(0..length), self.options);
            self.input.pass(length);
        } else if let Some(fence) = fence(start) {
            self.table = None;
            self.lists.fence(self.input.spot(0..length));
            self.input.advance(indent + fence);
        } else if start.starts_with(ANSWER) {
            self.is_in_answer = true;
            self.lists.end_list();
            self.input.advance(indent + ANSWER.len());
        } else if is_comment(start) {
            self.read_comment(indent);
        } else if let Some(end) = self.is_in_answer.then(|| memchr::memchr(b'>', line)).flatten() {
            self.is_in_answer = false;
            self.read_tokens(end);
            self.lists.end_answer(self.input.spot(0..0).line);
        } else if self.read_row().is_none() {
            self.read_tokens(length);
        }
    }

    /// A line that is only a comment, unless it is a row with a spoilt cell such as `#N/A`.
    fn read_comment(&mut self, indent: usize) {
        let (line, rods) = (&self.input.line()[indent..], &self.options.rods);
        let marks = line.iter().take_while(|byte| b"#/".contains(byte)).count();
        let text = Text::new(&line[marks..], self.input.spot(indent..indent + line.len()), rods);
        match line {
            [b'#', b'A'..=b'Z', ..] if self.table.is_some() => self.lists.text(text),
            _ => self.lists.comment(Text { cause: "is a comment".into(), ..text }, self.options),
        }
        self.input.skip_line();
    }

    /// Plays the line as a row of the table, if it is one.
    fn read_row(&mut self) -> Option<()> {
        let length = self.row_at(0)?;
        let columns = self.table.as_ref().map(|table| &table.columns);
        self.lists.play(&self.moves, columns, &|_| self.input.spot(0..length), self.options);
        self.input.pass(length);
        Some(())
    }

    /// The length of the row that is `start` bytes ahead, if it is a move.
    fn row_at(&mut self, start: usize) -> Option<usize> {
        let table = self.table.as_mut()?;
        let length =
            table.cut(&self.input.ahead()[start..]).filter(|_| table.misfit().is_none())?;
        table.columns.say(|at| &table.cells[at], &self.options.rods, &mut self.tokens);
        self.moves.read_one(&self.tokens, self.options).then_some(length)
    }

    /// Reads the next `length` bytes, which are no fence, comment or row.
    fn read_tokens(&mut self, length: usize) {
        let Self { input, options, lists, tokens, spans, moves, .. } = self;
        tokens.clear();
        spans.clear();
        let has_comment = scan(&input.ahead()[..length], &options.rods, |token, span| {
            tokens.push(token);
            spans.push(span);
        });
        // The last few tokens in view may be half of a move, so they wait for the next call.
        let waiting = if length == AHEAD && !has_comment { 4 * grammar::LONGEST } else { 0 };
        let enough = tokens.len().saturating_sub(waiting);
        let spot = |at: Range<usize>| input.spot(spans[at.start].start..spans[at.end - 1].end);
        // Under a header, bare cells that do not fit it are a spoilt row.
        let has_rows = self.table.is_some();

        if moves.read(tokens, enough, options) && !(has_rows && moves.pattern.is_row()) {
            self.table = None;
            lists.play(moves, None, &spot, options);
            moves.opened.into_iter().for_each(|opened| lists.nest(opened, input));
            if moves.end < tokens.len() {
                return input.advance(spans[moves.end].start);
            }
        } else if tokens.iter().all(|x| matches!(x, Sign(x) if b"-=+:|,;()[]{}".contains(x))) {
            lists.blank(tokens, input);
        } else if input.is_at_start_of_line() && names_a_list(tokens, enough, options) {
            lists.end_list();
            return input.advance(spans[1].end);
        } else {
            self.read_header_or_text();
        }
        self.lists.has_comments |= has_comment;
        if has_comment { self.input.skip_line() } else { self.input.pass(length) }
    }

    /// Takes note of a line that is neither blank nor moves.
    fn read_header_or_text(&mut self) {
        // A long line is quoted from where it stops being moves.
        let line = self.input.line();
        let stuck = self.spans.get(self.moves.end).filter(|_| line.len() > LONG_LINE);
        let spot = self.input.spot(stuck.map_or(0, |span| span.start)..line.len());
        let mut text = Text::new(line, spot, &self.options.rods);
        if let Some(table) = Table::under(line).filter(|_| self.options.patterns.is_empty()) {
            self.table = Some(table);
            // A header is text too, unless the next line that has a word or a number is a row.
            let below = &self.input.ahead()[line.len()..];
            let blank = below.iter().take_while(|byte| !byte.is_ascii_alphanumeric()).count();
            let start = memchr::memrchr(b'\n', &below[..blank]).map(|at| line.len() + at + 1);
            if start.and_then(|start| self.row_at(start)).is_some() {
                return self.lists.end_list();
            }
            text.cause = "is a header with no row under it".into();
        } else if let Some(misfit) = self.table.as_ref().and_then(Table::misfit) {
            text.cause = misfit.into();
        }
        self.lists.text(text);
    }
}

/// Whether a line is `moves =` or the like, and then a bracket or moves.
fn names_a_list(tokens: &[Token], enough: usize, options: &Options) -> bool {
    let [name, Sign(b'=' | b':'), rest @ ..] = tokens else { return false };
    let has_moves = || Moves::default().read(rest, enough, options);
    meaning(*name) == Some(Meaning::List) && (matches!(rest, [Sign(b'['), ..]) || has_moves())
}

/// The length of the fence that `line` starts with, and of the language after it.
fn fence(line: &[u8]) -> Option<usize> {
    let [mark @ (b'`' | b'~'), ..] = *line else { return None };
    let marks = line.iter().take_while(|&&byte| byte == mark).count();
    let first_word = line[marks..].split(|&byte| byte == b' ').next()?;
    let language = first_word.first().is_some_and(u8::is_ascii_alphabetic);
    let length = marks + if language { first_word.len() } else { 0 };
    (marks >= 3 && !line[marks..].contains(&mark)).then_some(length)
}
