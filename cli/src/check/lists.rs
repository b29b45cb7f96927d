//! Rule 2: a list is a run of moves of one form. Text or a fence ends it, and so does its last
//! bracket. Two lists are refused, and `--last` takes the last.

use std::{mem::take, ops::Range, rc::Rc};

use super::{Flaw, Input, Options, Part, Pattern, Spot, Text, Token};
use super::{columns::Columns, hidden::Nearby, judge::Judge, moves::Moves, pattern::option_for};

pub struct List<'a> {
    pub pattern: Rc<Pattern>,
    pub judge: Judge<'a>,
    pub first: Spot,
    /// The columns that were not read, if the moves are rows or objects.
    pub ignored: Option<Vec<String>>,
    /// The line just above, if it is a lone number.
    pub count: Option<Spot>,
    /// Whether text, a comment or other JSON comes before it.
    pub is_under_text: bool,
    pub nearby: Nearby,
    /// Where its brackets do not pair.
    pub unpaired: Option<Flaw>,
}

/// The lists of a file so far. Two at most are kept.
#[derive(Default)]
pub struct Lists<'a> {
    pub latest: Option<List<'a>>,
    /// The longest list before the latest.
    pub earlier: Option<List<'a>>,
    /// The text or comment that is most like a move.
    pub loudest: Option<Text>,
    /// The first and the last line of text, and whether anything else was passed over.
    pub text_lines: Option<(u64, u64)>,
    pub has_comments: bool,
    pub is_in_json: bool,
    /// Whether the compiler's answer has been read. The rest of its error hides no move.
    pub is_in_error: bool,
    /// Why the rest of the file is not read.
    pub flaw: Option<Flaw>,
    /// Whether the latest list can take more moves.
    is_open: bool,
    /// Whether there has been no blank line since its last move, and whether a comment has come.
    touches_list: bool,
    is_after_comment: bool,
    /// The last line of text, unless a header or a fence has come since, and whether it touches.
    above: Option<Text>,
    touches_text: bool,
    count: Option<Spot>,
    brackets: i64,
    fence: Option<Spot>,
}

impl List<'_> {
    /// The `--pattern` that gives its rods and numbers these `parts`, if that option can.
    pub fn option_for(&self, parts: &[Part], options: &Options) -> Option<String> {
        let is_plain = self.ignored.is_none() && options.patterns.is_empty();
        is_plain.then(|| option_for(&self.first.text, parts, &options.rods))
    }
}

/// Gives the place of some of the tokens that moves were read from.
type Locate<'a> = &'a dyn Fn(Range<usize>) -> Spot;

impl<'a> Lists<'a> {
    #[inline(always)]
    pub fn play(
        &mut self,
        moves: &Moves,
        columns: Option<&Columns>,
        spot: Locate,
        options: &'a Options,
    ) {
        if !self.is_open || self.latest.as_ref().is_none_or(|list| list.pattern != moves.pattern) {
            self.start(&moves.pattern, columns, spot(moves.found[0].1.clone()), options);
        }
        let (Some(list), None) = (&mut self.latest, &self.flaw) else { return };
        if take(&mut self.is_after_comment) || !self.touches_list {
            list.judge.mark_gap();
        }
        self.touches_list = true;
        for (written, tokens) in &moves.found {
            list.judge.play(written, &|| spot(tokens.clone()));
        }
    }

    fn start(
        &mut self,
        pattern: &Rc<Pattern>,
        columns: Option<&Columns>,
        first: Spot,
        options: &'a Options,
    ) {
        let (count, mut nearby) = (self.count.take(), Nearby::new(pattern));
        if let Some(old) = self.latest.as_ref().filter(|_| self.is_open && self.touches_list) {
            let cause = format!("is not in the form of {} above it", old.first);
            self.text(Text { spot: first.clone(), cause, names: 1, ..Text::default() });
        }
        if let Some(old) = self.latest.as_ref().filter(|_| !options.last) {
            self.flaw.get_or_insert_with(|| two_lists(old, &first));
            return;
        }
        // Text between a header and its rows may be a row, however far above it is.
        let is_near = count.is_none() && (self.touches_text || columns.is_some());
        self.above.take().filter(|_| is_near).inspect(|text| nearby.touch(text));
        let old = self.earlier.take().into_iter().chain(self.latest.take());
        self.earlier = old.max_by_key(|old| old.judge.moves);
        (self.is_open, self.touches_list, self.is_in_error) = (true, true, false);
        self.latest = Some(List {
            pattern: pattern.clone(),
            judge: Judge::new(pattern, &first, options),
            first,
            ignored: columns.map(|columns| columns.ignored.clone()),
            count,
            is_under_text: self.loudest.is_some() || self.is_in_json,
            nearby,
            unpaired: None,
        });
    }

    /// Counts the brackets that open around moves, less those that close. Labels may nest at will.
    pub fn nest(&mut self, opened: i64, input: &Input) {
        self.brackets += opened;
        if let Some(list) = self.latest.as_mut().filter(|_| self.brackets <= 0) {
            self.is_open &= list.judge.is_labels;
            if self.brackets < 0 && self.touches_list {
                list.unpaired =
                    Some(input.spot(0..0).flaw("there is a closing bracket too many; delete it"));
            }
        }
        self.brackets = self.brackets.max(0);
    }

    /// A blank line, or what is left of a line. A bracket that opens the first starts afresh.
    pub fn blank(&mut self, tokens: &[Token], input: &Input) {
        let opened = tokens.iter().map(|token| token.nesting()).sum();
        if opened > 0 && self.brackets == 0 {
            self.end_list();
        }
        if opened != 0 {
            self.nest(opened, input);
        } else if input.is_at_start_of_line() {
            (self.touches_text, self.touches_list) = (false, false);
        }
    }

    pub fn fence(&mut self, spot: Spot) {
        self.end_list();
        (self.brackets, self.count, self.fence) = (0, None, self.fence.take().xor(Some(spot)));
    }

    /// A line that is only a comment. In a chat answer, outside code, it is a heading: text that
    /// touches nothing.
    pub fn comment(&mut self, text: Text, options: &Options) {
        if options.last && self.fence.is_none() && self.brackets == 0 {
            self.end_list();
            self.text(text);
            self.above = None;
        } else {
            (self.has_comments, self.is_after_comment) = (true, true);
            text.keep_if_louder(&mut self.loudest);
        }
    }

    pub fn text(&mut self, text: Text) {
        let (touches_list, line) = (self.touches_list, text.spot.line);
        self.end_list();
        (self.brackets, self.touches_list) = (0, touches_list);
        self.text_lines = Some((self.text_lines.map_or(line, |lines| lines.0), line));
        if !self.is_in_error {
            self.latest.iter_mut().for_each(|list| list.nearby.add_below(&text, touches_list));
            self.count = text.spot.text.parse::<u64>().is_ok().then(|| text.spot.clone());
            text.keep_if_louder(&mut self.loudest);
            (self.above, self.touches_text) = (Some(text), true);
        }
    }

    /// Ends the compiler's answer on this line. The text above it has none of its moves.
    pub fn end_answer(&mut self, line: u64) {
        self.end_list();
        self.loudest.take_if(|text| text.spot.line < line);
        self.is_in_error = true;
    }

    /// Ends the latest list, which may leave no bracket open.
    pub fn end_list(&mut self) {
        let is_cut_off = take(&mut self.is_open) && take(&mut self.brackets) > 0;
        if let Some(list) = self.latest.as_mut().filter(|_| is_cut_off) {
            list.unpaired = Some(list.first.flaw("the list is cut off inside a bracket; close it"));
        }
        (self.above, self.touches_list) = (None, false);
    }

    /// Ends the file. One with no move has an empty list.
    pub fn finish(&mut self, input: &Input, options: &'a Options) {
        self.end_list();
        let end = input.spot(0..0);
        let failure = input.failure.as_ref().map(|failure| end.flaw(failure));
        let cut_off = |spot: &Spot, what| spot.flaw(format!("the file is cut off inside {what}"));
        let fence = self.fence.as_ref().map(|fence| cut_off(fence, "this fence; close it"));
        let bracket = (self.brackets > 0).then(|| cut_off(&end, "a bracket; close it"));
        self.flaw = self.flaw.take().or(failure).or(fence).or(bracket);
        if self.latest.is_none() {
            self.start(&Rc::default(), None, end, options);
        }
    }
}

/// Why a file is refused whose `old` list is followed by a `new` one.
fn two_lists(old: &List, new: &Spot) -> Flaw {
    let second = format!("a second list starts on line {}", new.line);
    let last = "or give --last to judge the last list";
    match &old.nearby.below {
        Some(Text { spot, cause, names: 1.., .. }) => {
            spot.flaw(format!("{spot} {cause}, and {second}; correct it, {last}"))
        }
        Some(Text { spot, .. }) => spot.flaw(format!("after {spot}, {second}; join them, {last}")),
        None => new.flaw(format!("{second}; join them in one form, {last}")),
    }
}
