//! A line that is no move: what it names, and why it is none.

use super::words::{is_foreign, meaning};
use super::{Meaning::*, Rods, Spot, Token::*, tokens::with_spans};

#[derive(Clone, Default)]
pub struct Text {
    /// The text from where it stops being moves.
    pub spot: Spot,
    /// Why it is no move, in words that follow the quotation.
    pub cause: String,
    /// How many rods, arrows or the like it names.
    pub names: u64,
    /// How many of its other numbers would be rods in a list that numbers them.
    pub numbers: u64,
    /// Whether it gives a count, as `Total moves: 7` does.
    pub is_total: bool,
}

impl Text {
    /// Counts what a line names. A number is no rod if it counts something, as in `3 disks` and
    /// `n = 3`. It surely is one after a word such as "peg", or beside another that may be.
    pub fn new(line: &[u8], spot: Spot, rods: &Rods) -> Self {
        let mut tokens = with_spans(line, rods).0;
        tokens.retain(|token| !matches!(token, Sign(b':' | b'-' | b',')));
        // The place before the first wraps to one that has no token.
        let token = |at: usize| tokens.get(at).copied();
        let means = |at| token(at).and_then(meaning);
        let is_sum = |at| matches!(token(at), Some(Sign(b'=' | b'^')));
        let counts = |at| is_sum(at) || matches!(means(at), Some(List | Amount));
        let is_count = |at: usize| counts(at.wrapping_sub(1)) || counts(at + 1);
        let has_rod_number = |at| matches!(token(at), Some(Number(x)) if rods.has_number(x));
        let may_be_rod = |at| has_rod_number(at) && !is_count(at) && means(at + 1) != Some(Disc);

        let mut text = Self { cause: cause(&spot, rods), spot, ..Self::default() };
        let unknown_words = tokens.iter().filter(|&&x| matches!(x, Word(_)) && is_foreign(x));
        let is_prose = unknown_words.count() > 1;
        let mut has_disc = false;
        for (at, &here) in tokens.iter().enumerate() {
            let (before, after) = (at.wrapping_sub(1), at + 1);
            let is_placed = matches!(means(before), Some(Peg | Source | Target));
            let leaves = means(after) == Some(Target);
            // "A short solution", but not "A to C".
            let has_noun = matches!(token(after), Some(Word(_))) || means(at + 2) == Some(Disc);
            let is_article = has_noun && is_prose && !leaves;
            match here {
                Rod(0) if is_article && !is_placed && rods.given.is_empty() => {}
                Rod(rod) => text.names += u64::from(rod < rods.namings[0].names.len() as u64),
                Arrow => text.names += 1,
                // Rods with other names: "from here to there", and "left to right".
                Word(_) if leaves && is_placed && is_foreign(here) => text.names += 2,
                Word(_) if leaves && means(at) == Some(Place) => text.names += 2,
                Ellipsis if at == 0 => text.names += 1,
                Number(_) if is_count(at) => text.is_total = true,
                Number(_) if means(before) == Some(Disc) => has_disc = true,
                _ if !may_be_rod(at) => {}
                _ if is_placed || may_be_rod(before) || may_be_rod(after) => text.names += 1,
                _ => text.numbers += 1,
            }
        }
        Self { names: text.names.max(has_disc.into()), ..text }
    }

    /// Keeps this text in place of `loudest`, if it is more like a move.
    pub fn keep_if_louder(&self, loudest: &mut Option<Self>) {
        if loudest.as_ref().is_none_or(|x| (self.names, self.numbers) > (x.names, x.numbers)) {
            *loudest = Some(self.clone());
        }
    }
}

fn cause(Spot { text, .. }: &Spot, rods: &Rods) -> String {
    let (tokens, spans) = with_spans(text.as_bytes(), rods);
    match tokens.iter().zip(spans).find(|(token, _)| is_foreign(**token)) {
        _ if text.starts_with("HCons") => "is a raw answer, not labels".into(),
        Some((Ellipsis, _)) => "leaves moves out with an ellipsis".into(),
        Some((_, span)) => {
            format!("is not a move, because of {:?}", format!("{:.20}", &text[span]))
        }
        None => "is not a whole move".into(),
    }
}
