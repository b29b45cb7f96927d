//! Rule 2: a list is a run of moves of one form. Text or a fence ends it, and so does its last
//! bracket. Two lists are refused, and `--last` takes the last.

use std::rc::Rc;
use std::{io, mem};

use super::{Flaw, Form, Judge, Options, Text};

/// The moves of one line, row or JSON value.
#[derive(Clone, Copy)]
pub struct Moves<'a> {
    pub form: &'a Rc<Form>,
    pub values: &'a [u64],
    pub line: u64,
    /// The columns that were not read, if they are a row or an object.
    pub ignored: Option<&'a [String]>,
}

/// A list, and the text around it that rules 3 and 4 ask about.
pub struct List<'a> {
    pub line: u64,
    pub form: Rc<Form>,
    pub judge: Judge<'a>,
    pub ignored: Option<Vec<String>>,
    /// The line above, if it is a lone number.
    pub count: Option<Text>,
    /// The first line that touches it and names a rod, or the first place where brackets do not pair.
    pub flaw: Option<Flaw>,
    /// The line below that is most like a move, and the rods that all the lines below name.
    pub below: Option<Text>,
    pub named_below: usize,
}

/// What the last line was, if there has been no blank one since.
#[derive(Default, PartialEq)]
enum Touching {
    #[default]
    Nothing,
    List,
    Text,
}

/// The lists of a file so far. Two at most are kept.
#[derive(Default)]
pub struct Lists<'a> {
    pub latest: Option<List<'a>>,
    /// The longest list before the latest.
    pub earlier: Option<List<'a>>,
    /// The text or comment that is most like a move.
    pub loudest: Option<Text>,
    /// Why the rest of the file is not read.
    pub flaw: Option<Flaw>,
    /// Whether the compiler's answer is being read, and whether it has begun.
    pub is_in_answer: bool,
    pub has_answer: bool,
    /// Whether the latest list can take more moves.
    is_open: bool,
    touching: Touching,
    /// The last line of text, unless a list, a header or a fence has come since.
    above: Option<Text>,
    /// The square brackets that are open, and the line of a fence that is.
    brackets: isize,
    fence: Option<u64>,
}

impl List<'_> {
    fn touch(&mut self, text: &Text) {
        if text.names_beside(&self.form) > 0 {
            let why = format!("{}, and it touches the list; correct or delete it", text.cause);
            self.flaw.get_or_insert_with(|| text.flaw(why));
        }
    }
}

impl<'a> Lists<'a> {
    #[inline]
    pub fn play(&mut self, moves @ Moves { form, values, line, .. }: Moves, options: &'a Options) {
        let is_alike = |list: &List| {
            let is_given = options.has_pattern && list.form.is_numbered == form.is_numbered;
            Rc::ptr_eq(&list.form, form) || list.form.letters == form.letters || is_given
        };
        if !self.is_open || !self.latest.as_ref().is_some_and(is_alike) {
            self.start(moves, options);
        }
        if let (Some(list), None) = (&mut self.latest, &self.flaw) {
            if mem::replace(&mut self.touching, Touching::List) != Touching::List {
                list.judge.note_break();
            }
            list.judge.play(form, values, line);
        }
    }

    fn start(&mut self, Moves { form, line, ignored, .. }: Moves, options: &'a Options) {
        let judge = Judge::new(form, self.loudest.is_some(), options);
        let (count, flaw, below, named_below) = Default::default();
        let (form, ignored) = (form.clone(), ignored.map(Vec::from));
        let mut list = List { line, form, judge, ignored, count, flaw, below, named_below };
        // Text between a header and its rows may be a row, however far above it is.
        let is_near = self.touching == Touching::Text || list.ignored.is_some();
        match self.above.take() {
            Some(text) if text.start.parse::<u64>().is_ok() => list.count = Some(text),
            Some(text) if is_near => list.touch(&text),
            _ => {}
        }
        if self.is_open && self.touching == Touching::List {
            let why = "this move is not in the form of the one before; write them alike";
            self.flaw = Some((line, why.into()));
        } else if let Some(old) = self.latest.as_ref().filter(|_| !options.last) {
            let why = format!("a second list starts on line {line}; join them, or give --last");
            let between = old.below.as_ref().map(|x| x.flaw(format!("{}, and {why}", x.cause)));
            self.flaw = between.or(Some((line, why)));
        }
        if self.flaw.is_none() {
            let old = self.earlier.take().into_iter().chain(self.latest.replace(list));
            self.earlier = old.max_by_key(|old| old.judge.moves);
            (self.is_open, self.touching) = (true, Touching::List);
        }
    }

    /// Counts the square brackets in a line of moves or a blank one.
    #[inline]
    pub fn count_brackets(&mut self, letters: &str, line: u64) {
        let was_inside = self.brackets > 0 || letters.starts_with("[[");
        for letter in letters.bytes() {
            self.brackets += isize::from(letter == b'[') - isize::from(letter == b']');
        }
        if self.brackets < 0 && self.touching == Touching::List {
            self.spoil(line, "there is a closing bracket too many; delete it");
        }
        self.brackets = self.brackets.max(0);
        // The last bracket ends a list.
        self.is_open &= !was_inside || self.brackets > 0;
    }

    fn spoil(&mut self, line: u64, why: &str) {
        self.latest.iter_mut().for_each(|list| _ = list.flaw.get_or_insert((line, why.into())));
    }

    /// A blank line, or the blank end of one, with these signs. A bracket at the top starts afresh.
    pub fn blank(&mut self, letters: &str, line: u64, is_whole: bool) {
        if letters.starts_with('[') && self.brackets == 0 {
            self.end_list();
        }
        self.count_brackets(letters, line);
        if is_whole && !letters.contains(['[', ']']) {
            self.touching = Touching::Nothing;
        }
    }

    pub fn fence(&mut self, line: u64) {
        self.end_list();
        self.fence = self.fence.xor(Some(line));
    }

    /// In a chat answer, outside code, a comment is a heading. That is text which touches nothing.
    pub fn comment(&mut self, text: Text, options: &Options) {
        self.touching = Touching::Nothing;
        if options.last && self.fence.is_none() && self.brackets == 0 {
            self.text(text);
            self.above = None;
        } else {
            text.keep_if_louder(&mut self.loudest);
        }
    }

    pub fn text(&mut self, text: Text) {
        // The rest of the compiler's error hides no move.
        if self.has_answer && !self.is_in_answer {
            return self.end_list();
        }
        if let Some(list) = &mut self.latest {
            if self.touching == Touching::List {
                list.touch(&text);
            }
            list.named_below += text.names_beside(&list.form);
            text.keep_if_louder(&mut list.below);
        }
        self.end_list();
        text.keep_if_louder(&mut self.loudest);
        (self.above, self.touching) = (Some(text), Touching::Text);
    }

    pub fn begin_answer(&mut self) {
        self.end_list();
        (self.is_in_answer, self.has_answer, self.loudest) = (true, true, None);
    }

    /// Ends the latest list, which may leave no bracket open.
    pub fn end_list(&mut self) {
        if let Some(list) = self.latest.as_ref().filter(|_| self.is_open && self.brackets > 0) {
            self.spoil(list.line, "the list is cut off inside a bracket; close it");
        }
        (self.is_open, self.brackets) = (false, 0);
        (self.above, self.touching) = (None, Touching::Nothing);
    }

    /// Ends the file. One with no move has an empty list.
    pub fn finish(&mut self, line: u64, failure: Option<io::Error>, options: &'a Options) {
        let is_inside = self.is_in_answer || self.brackets > 0 && !self.is_open;
        let why = "the file is cut off inside a fence or a bracket; close it";
        let cut_off = self.fence.or(is_inside.then_some(line)).map(|line| (line, why.into()));
        self.end_list();
        let flaw = self.flaw.take().or(failure.map(|x| (line, x.to_string()))).or(cut_off);
        if self.latest.is_none() {
            let is_numbered = options.rods.namings[0].is_numbered;
            let form = &Rc::new(Form { is_numbered, ..Form::default() });
            self.start(Moves { form, values: &[], line, ignored: None }, options);
        }
        self.flaw = flaw;
    }
}
