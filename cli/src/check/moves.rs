//! Reads tokens as moves of one form, with only separators and brackets around them.

use std::{ops::Range, rc::Rc};

use super::pattern::{Element, LABEL};
use super::{Options, Pattern, Rods, Token, Token::*, Written};
use super::{grammar, tokens::number, words::is_separator};

/// The moves of the line, row or JSON value that was read last.
#[derive(Default)]
pub struct Moves {
    pub pattern: Rc<Pattern>,
    /// Each move, and the tokens that it takes.
    pub found: Vec<(Written, Range<usize>)>,
    /// The brackets that open around the moves, less those that close, if there are any.
    pub opened: Option<i64>,
    /// How many tokens were read, under the pattern that got furthest.
    pub end: usize,
}

impl Moves {
    /// Whether the tokens are all moves. It stops before a move that starts past token `enough`.
    #[inline(always)]
    pub fn read(&mut self, tokens: &[Token], enough: usize, options: &Options) -> bool {
        self.end = 0;
        // The last pattern is tried first only to save time.
        if !self.pattern.elements.is_empty() && self.fill(tokens, enough, &options.rods).is_some() {
            return true;
        }
        for pattern in candidates(tokens, options) {
            self.pattern = Rc::new(pattern);
            if self.fill(tokens, enough, &options.rods).is_some() {
                return true;
            }
            self.pattern = Rc::default();
        }
        false
    }

    /// Reads a line that is one more label, as [`read`](Self::read) would but in half the time.
    #[inline(always)]
    pub fn read_label(&mut self, line: &[u8], rods: &Rods) -> Option<()> {
        (self.pattern.elements == LABEL && !self.pattern.is_numbered).then_some(())?;
        let (source, before) = rods.at_start_of(line)?;
        let (Number(disc), digits @ 1..) = number(&line[before..]) else { return None };
        let (target, after) = rods.at_start_of(&line[before + digits..])?;
        self.found.clear();
        self.found.push(([0, 0, source, target, disc, 0], 0..LABEL.len()));
        (before + digits + after == line.trim_ascii_end().len()).then_some(())
    }

    /// Whether the tokens are exactly one move.
    pub fn read_one(&mut self, tokens: &[Token], options: &Options) -> bool {
        self.read(tokens, tokens.len(), options) && self.found.len() == 1
    }

    /// Reads the tokens under the pattern at hand.
    #[inline(always)]
    fn fill(&mut self, tokens: &[Token], enough: usize, rods: &Rods) -> Option<()> {
        let (pattern, mut at) = (&*self.pattern, 0);
        self.found.clear();
        self.opened = None;
        loop {
            let gap = &tokens[at..][..gap_before_move(&tokens[at..], pattern)];
            let mut before = 0;
            for nesting in gap.iter().map(|token| token.nesting()) {
                // An empty pair of brackets stands for something, such as a rod of a board.
                ((before, nesting) != (1, -1)).then_some(())?;
                if nesting != 0 {
                    *self.opened.get_or_insert(0) += nesting;
                }
                before = nesting;
            }
            at += gap.len();
            if !self.found.is_empty() {
                self.end = self.end.max(at);
                if at == tokens.len() || at > enough {
                    return Some(());
                }
                parts_two_moves(gap, pattern).then_some(())?;
            }
            let (written, length) = pattern.read(&tokens[at..], rods)?;
            self.found.push((written, at..at + length));
            at += length;
        }
    }
}

/// Whether a token may stand between moves of any form.
fn is_gap(token: Token) -> bool {
    is_separator(token) || token.nesting() != 0
}

/// How many tokens come before the next move. A move may start with a bracket of its own, and any
/// sign may part two labels.
#[inline(always)]
fn gap_before_move(tokens: &[Token], pattern: &Pattern) -> usize {
    let is_gap = |x: Token| matches!(x, Sign(_) | Arrow) && pattern.is_like_a_label() || is_gap(x);
    let gap = tokens.iter().take_while(|&&token| is_gap(token)).count();
    if gap == 0 || gap == tokens.len() {
        return gap;
    }
    let elements = pattern.elements.iter().filter(|&&element| element != Element::Any);
    let own = elements.take_while(|x| matches!(x, Element::Literal(token) if is_gap(*token)));
    gap.saturating_sub(own.count())
}

/// In `1 3 1 2` and `1,3,1,2` nothing shows where a move ends, so it takes another sign.
fn parts_two_moves(gap: &[Token], pattern: &Pattern) -> bool {
    let is_new = |&token: &Token| pattern.literals().all(|own| own != token);
    !pattern.is_numbered || !pattern.is_row() || gap.iter().any(is_new)
}

/// The given patterns, or else that of each move that the line could start with, shortest first.
/// The bracket just before the move may be its own.
fn candidates<'a>(tokens: &'a [Token], options: &'a Options) -> impl Iterator<Item = Pattern> {
    let gap = tokens.iter().take_while(|&&token| is_gap(token)).count();
    let own_bracket = gap.checked_sub(1).filter(|&at| tokens[at].nesting() == 1);
    let starts = own_bracket.into_iter().chain([gap]).filter(|_| options.patterns.is_empty());
    let spans = starts.flat_map(|start| (2..=grammar::LONGEST).map(move |n| start..start + n));
    let found = spans.filter_map(|span| grammar::pattern_of(tokens.get(span)?, &options.rods));
    options.patterns.iter().cloned().chain(found)
}
