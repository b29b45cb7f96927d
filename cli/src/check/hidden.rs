//! Rule 3: text that could hide a move stops any verdict.
//!
//! Text that touches the list or stands below it may name no rod and no arrow. With `--last`, a few
//! may follow a blank line. With `--pattern` too, the user has said what an answer looks like, so
//! any text may.

use super::{Flaw, List, Options, Part, Pattern, Text, grammar, pattern::option_for};
use super::{tokens::with_spans, words::is_foreign};

/// The rods and arrows that a closing sentence may name.
const CLOSING: u64 = 4;

/// The text that touches a list or stands below it.
#[derive(Default)]
pub struct Nearby {
    has_numbered_rods: bool,
    /// The first line that touches the list and could hide a move.
    touching: Option<Text>,
    /// The line below that is most like a move, unless there is only a total.
    pub below: Option<Text>,
    named_below: u64,
}

impl Nearby {
    pub fn new(pattern: &Pattern) -> Self {
        Self { has_numbered_rods: pattern.is_numbered, ..Self::default() }
    }

    fn named_in(&self, text: &Text) -> u64 {
        text.names + if self.has_numbered_rods { text.numbers } else { 0 }
    }

    pub fn touch(&mut self, text: &Text) {
        if self.named_in(text) > 0 {
            self.touching.get_or_insert_with(|| text.clone());
        }
    }

    pub fn add_below(&mut self, text: &Text, touches: bool) {
        if touches {
            self.touch(text);
        }
        if self.named_in(text) > 0 || !text.is_total {
            text.keep_if_louder(&mut self.below);
        }
        self.named_below += self.named_in(text);
    }
}

pub fn in_touching_text(list: &List) -> Option<Flaw> {
    let Text { spot, cause, .. } = list.nearby.touching.as_ref()?;
    Some(spot.flaw(format!("{spot} {cause}, and it touches the list; correct or delete it")))
}

pub fn in_text_below(list: &List, options: &Options) -> Option<Flaw> {
    let Nearby { below, named_below, .. } = &list.nearby;
    let allowed = if options.last { CLOSING } else { 0 };
    (*named_below > allowed).then_some(())?;
    let advice = match *named_below <= CLOSING {
        true => "give --last".into(),
        false => passing_over(list, options)?,
    };
    let (spot, line) = (&below.as_ref()?.spot, list.first.line);
    Some(spot.flaw(format!("{spot} may hold moves; if the answer is on line {line}, {advice}")))
}

/// What to do so that text apart from the list is passed over, unless the options already say so.
pub fn passing_over(list: &List, options: &Options) -> Option<String> {
    match list.option_for(&list.pattern.parts(), options) {
        Some(pattern) => Some(format!("give --last {pattern}")),
        None if options.patterns.is_empty() => Some("delete that text".into()),
        None => (!options.last).then(|| "give --last".into()),
    }
}

/// Why a file with this text and no move is refused, unless it is a title and no move is needed.
pub fn in_place_of_moves(text: &Text, options: &Options) -> Option<Flaw> {
    let (Text { spot, cause, .. }, rods) = (text, &options.rods);
    let mut known = with_spans(spot.text.as_bytes(), rods).0;
    known.retain(|&token| !is_foreign(token));
    // The pattern would misread an arrow that points back, and fit no other decimal number.
    let has_decimal = spot.text.as_bytes().windows(2).any(|x| matches!(x, [b'.', b'0'..=b'9']));
    let would_fit = !has_decimal && !spot.text.contains("<-") && !spot.text.contains('←');
    let parts = grammar::pattern_of(&known, rods).map(|found| found.skipping(Part::Unnamed));
    let why = match parts.filter(|_| would_fit) {
        _ if text.names == 0 && options.puzzle.start == options.puzzle.goal => return None,
        _ if !options.patterns.is_empty() => "does not match --pattern; correct either".into(),
        Some(parts) => format!("{cause}; try {}", option_for(&spot.text, &parts, rods)),
        None => format!("{cause}; put the moves alone on their lines, or give --rods or --pattern"),
    };
    Some(spot.flaw(format!("there is no move: {spot} {why}")))
}
