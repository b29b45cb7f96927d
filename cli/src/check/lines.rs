//! Rule 1: each line is judged alone, as blank, moves, a header or text.
//!
//! Comments, rulers, lone brackets and fences are blank. No list starts inside text, but after
//! `moves =` and in the compiler's answer.

use std::io::Read;
use std::rc::Rc;

use super::shape::is_comment;
use super::words::is_name_of_list;
use super::{Form, Input, Lists, Moves, Options, Shape, Text, table::Table};

/// What comes just before the labels in the compiler's error.
const ANSWER: &str = "but trait `Answer<Moves<";

pub struct Reader<'a> {
    pub input: Input<'a>,
    pub options: &'a Options,
    pub lists: Lists<'a>,
    /// The shape of the line at hand, and the form of the last moves that were read.
    pub shape: Shape,
    pub form: Rc<Form>,
    /// The keys of the last JSON object.
    pub keys: String,
    /// The last header, unless a fence or other moves have come since.
    table: Option<Table>,
}

pub fn read<'a>(source: impl Read + 'a, options: &'a Options) -> Lists<'a> {
    let (input, lists) = (Input::new(source), Lists::default());
    let (shape, form, keys, mut line) = Default::default();
    let mut reader = Reader { input, options, lists, shape, form, keys, table: None };
    while !reader.input.ahead().is_empty() && reader.lists.flaw.is_none() {
        if !reader.read_json() {
            reader.input.copy_line(&mut line);
            let length = reader.read_line(&line);
            reader.input.advance(length);
        }
    }
    reader.lists.finish(reader.input.line, reader.input.failure, options);
    reader.lists
}

impl Reader<'_> {
    /// Whether the shape at hand is moves. If it is, `form` is theirs.
    #[inline]
    pub fn has_moves(&mut self) -> bool {
        let letters = &self.shape.letters;
        // The last form is tried first only to save time.
        self.form.fills(letters)
            || Form::of(letters, self.options).map(|form| self.form = form.into()).is_some()
    }

    /// Plays the shape at hand, which is from this `line`. A record is a row or a JSON object.
    #[inline]
    pub fn play(&mut self, line: u64, is_record: bool) {
        let ignored = self.table.as_ref().map_or(&[][..], |table| &table.ignored);
        let (values, ignored) = (&self.shape.values, is_record.then_some(ignored));
        self.lists.play(Moves { form: &self.form, values, line, ignored }, self.options);
    }

    /// Reads a line or its first part, and gives the number of bytes that it took.
    #[inline]
    fn read_line(&mut self, line: &str) -> usize {
        let (number, rods) = (self.input.line, &self.options.rods);
        let row = self.table.as_mut().map(|x| x.read(self.input.ahead(), self.shape.clear(), rods));
        if let Some(Ok(length)) = row
            && self.has_moves()
        {
            self.play(number, true);
            return length;
        }
        let end_of_answer = self.lists.is_in_answer.then(|| line.find('>')).flatten();
        self.shape.clear().push(&line[..end_of_answer.unwrap_or(line.len())], rods);
        // Under a header, bare cells that do not fit it are a spoilt row.
        let is_spoilt = |form: &Form| row.is_some() && form.is_bare() && !line.contains(['[', '(']);
        let mut length = line.len();
        if self.has_moves() && !is_spoilt(&self.form) {
            self.table = None;
            self.play(number, false);
            self.lists.count_brackets(&self.shape.letters, number);
        } else {
            length = self.read_other(line, row.and_then(Result::err));
        }
        self.lists.is_in_answer &= end_of_answer.is_none();
        length
    }

    /// As `read_line`, for one that is no moves. It may be a row with this `misfit`.
    fn read_other(&mut self, line: &str, misfit: Option<&str>) -> usize {
        let (number, start) = (self.input.line, line.trim());
        let name = line.split_once(['=', ':']).filter(|_| self.input.is_at_start_of_line);
        if is_fence(start) {
            self.table = None;
            self.lists.fence(number);
        } else if start.starts_with(ANSWER) {
            self.lists.begin_answer();
            return line.len() - line.trim_start().len() + ANSWER.len();
        } else if is_comment(start) {
            self.read_comment(start);
        } else if self.shape.letters.chars().all(|sign| "-=+:|,;()[]{}".contains(sign)) {
            self.lists.blank(&self.shape.letters, number, self.input.is_at_start_of_line);
        } else if let Some((name, _)) = name.filter(|(name, _)| is_name_of_list(name)) {
            self.lists.end_list();
            return name.len() + 1;
        } else {
            self.read_header_or_text(line, misfit);
        }
        line.len()
    }

    fn read_comment(&mut self, line: &str) {
        let rods = &self.options.rods;
        self.shape.clear().push(line.trim_start_matches(['#', '/']), rods);
        let text = Text::new(self.input.line, line, &self.shape, rods, Some("is a comment"));
        // In a table, `#N/A` and the like are spoilt cells.
        match self.table.is_some() && line[1..].starts_with(char::is_uppercase) {
            true => self.lists.text(text),
            false => self.lists.comment(text, self.options),
        }
    }

    fn read_header_or_text(&mut self, line: &str, misfit: Option<&str>) {
        let rods = &self.options.rods;
        let mut text = Text::new(self.input.line, line, &self.shape, rods, misfit);
        if let Some(table) = Table::under(line).filter(|_| !self.options.has_pattern) {
            // A header is text too, unless the next line that has a word or a number is a row.
            let below = &self.input.ahead()[line.len()..];
            let blank = below.iter().take_while(|byte| !byte.is_ascii_alphanumeric()).count();
            let row = &below[memchr::memrchr(b'\n', &below[..blank]).map_or(0, |end| end + 1)..];
            if self.table.insert(table).read(row, self.shape.clear(), rods).is_ok()
                && self.has_moves()
            {
                return self.lists.end_list();
            }
            text.cause = "is a header with no row under it".into();
        }
        self.lists.text(text);
    }
}

/// Whether a line is three or more backticks or tildes, and at most a language.
fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    line.len() >= language.len() + 3 && language.trim().chars().all(char::is_alphanumeric)
}
