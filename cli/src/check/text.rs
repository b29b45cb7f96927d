//! A line that is no move: what it names, and why it is none.

use super::words::{is_foreign, meaning};
use super::{Meaning, Meaning::*, Rods, Spot, Token, Token::*, tokens::with_spans};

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

/// A token of a line, with its neighbours in view.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    tokens: &'a [Token],
    at: isize,
    rods: &'a Rods,
}

impl Cursor<'_> {
    fn step(self, by: isize) -> Self {
        Self { at: self.at + by, ..self }
    }

    fn token(self) -> Option<Token> {
        self.tokens.get(usize::try_from(self.at).ok()?).copied()
    }

    fn means(self, meanings: &[Meaning]) -> bool {
        self.token().and_then(meaning).is_some_and(|own| meanings.contains(&own))
    }

    /// As in `peg 1` or `from A`.
    fn is_in_a_rods_place(self) -> bool {
        self.step(-1).means(&[Peg, Source, Target])
    }

    /// As in `3 disks`, `total 7` or `n = 3`.
    fn is_count(self) -> bool {
        let counts =
            |x: Self| x.means(&[List, Amount]) || matches!(x.token(), Some(Sign(b'=' | b'^')));
        counts(self.step(-1)) || counts(self.step(1))
    }

    fn may_be_numbered_rod(self) -> bool {
        let fits = matches!(self.token(), Some(Number(number)) if self.rods.has_number(number));
        fits && !self.is_count() && !self.step(1).means(&[Disc])
    }

    /// As in `a short solution` or `a 3-disc tower`, but not `A to C`.
    fn may_be_article(self) -> bool {
        let has_noun = matches!(self.step(1).token(), Some(Word(_))) || self.step(2).means(&[Disc]);
        has_noun && !self.step(1).means(&[Target]) && !self.is_in_a_rods_place()
    }

    /// As in `from here to there` or `left to right`.
    fn starts_move_in_other_names(self, word: Token) -> bool {
        let is_name = self.means(&[Place]) || self.is_in_a_rods_place() && is_foreign(word);
        is_name && self.step(1).means(&[Target])
    }
}

impl Text {
    /// Counts what a line names.
    pub fn new(line: &[u8], spot: Spot, rods: &Rods) -> Self {
        let mut tokens = with_spans(line, rods).0;
        tokens.retain(|token| !matches!(token, Sign(b':' | b'-' | b',')));
        let unknown_words = tokens.iter().filter(|&&x| matches!(x, Word(_)) && is_foreign(x));
        let has_articles = unknown_words.count() > 1 && rods.given.is_empty();

        let mut text = Self { cause: cause(&spot, rods), spot, ..Self::default() };
        let mut has_disc = false;
        for (at, &token) in (0..).zip(&tokens) {
            let here = Cursor { tokens: &tokens, at, rods };
            let is_paired = [-1, 1].into_iter().any(|by| here.step(by).may_be_numbered_rod());
            match token {
                Rod(0) if has_articles && here.may_be_article() => {}
                Rod(rod) => text.names += u64::from(rod < rods.namings[0].names.len() as u64),
                Arrow => text.names += 1,
                Ellipsis if at == 0 => text.names += 1,
                Word(_) if here.starts_move_in_other_names(token) => text.names += 2,
                Number(_) if here.is_count() => text.is_total = true,
                Number(_) if here.step(-1).means(&[Disc]) => has_disc = true,
                _ if !here.may_be_numbered_rod() => {}
                _ if here.is_in_a_rods_place() || is_paired => text.names += 1,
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
