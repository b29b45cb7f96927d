//! Cuts text into rods, numbers, words and signs. Letter case, decoration and comments are lost.

use std::ops::Range;

use super::Rods;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Token {
    /// A rod's name, as its place from the left.
    Rod(u64),
    Number(u64),
    /// A number with a leading zero, as in a date. It is never a rod.
    Padded(u64),
    /// A word, as a hash.
    Word(u64),
    Sign(u8),
    Arrow,
    Ellipsis,
}

impl Token {
    /// The rod or the number that it stands for.
    pub fn value(self) -> Option<u64> {
        match self {
            Self::Rod(value) | Self::Number(value) | Self::Padded(value) => Some(value),
            _ => None,
        }
    }

    /// How it changes the number of open brackets.
    pub fn nesting(self) -> i64 {
        match self {
            Self::Sign(b'[' | b'(') => 1,
            Self::Sign(b']' | b')') => -1,
            _ => 0,
        }
    }
}

/// Gives `take` each token of `text` with its span, and says whether a comment ends them.
#[inline(always)]
pub fn scan(text: &[u8], rods: &Rods, mut take: impl FnMut(Token, Range<usize>)) -> bool {
    let mut at = 0;
    while at < text.len() {
        let Some((token, length)) = first_token(&text[at..], rods) else { return true };
        token.into_iter().for_each(|token| take(token, at..at + length));
        at += length;
    }
    false
}

/// The tokens of `text`, and the span of each.
pub fn with_spans(text: &[u8], rods: &Rods) -> (Vec<Token>, Vec<Range<usize>>) {
    let mut found = (vec![], vec![]);
    scan(text, rods, |token, span| found.extend([(token, span)]));
    found
}

/// Whether `text` starts with a comment. The `#` of `#1` or `#,from,to` is a number sign.
pub fn is_comment(text: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(b"#") else { return text.starts_with(b"//") };
    let next = rest.iter().find(|byte| !matches!(byte, b' ' | b'"'));
    let ends_a_cell = matches!(next, Some(b',' | b';' | b'|'));
    !ends_a_cell && !matches!(rest, [b'0'..=b'9' | b'\t', ..])
}

/// The token or the decoration that `text` starts with, and its length. A comment has neither.
#[inline(always)]
fn first_token(text: &[u8], rods: &Rods) -> Option<(Option<Token>, usize)> {
    if let Some((rod, length)) = rods.at_start_of(text) {
        return Some((Some(Token::Rod(rod)), length));
    }
    let (token, length) = match *text {
        [b' ' | b'\n' | b'\t' | b'\\', ..] => return Some((None, 1)),
        [b'\'' | b'"' | b'`' | b'*' | b'_' | b'$', ..] => return Some((None, 1)),
        [b'0'..=b'9', ..] => number(text),
        [b'a'..=b'z' | b'A'..=b'Z', ..] => word(text),
        [b'#' | b'/', ..] if is_comment(text) => return None,
        [b'-' | b'=', b'>', ..] => (Token::Arrow, 2),
        // The shaft of a long arrow.
        [b'-', b'-', ..] | [b'=', b'=', ..] => return Some((None, 1)),
        [b'.', b'.', ..] | [b'.', b' ', b'.', ..] => (Token::Ellipsis, 2),
        [sign @ ..0x80, ..] => (Token::Sign(sign), 1),
        _ => return Some(wide_sign(text)),
    };
    Some((Some(token), length))
}

/// The word that `text` starts with, hashed by FNV-1a in either letter case, and its length.
pub fn word(text: &[u8]) -> (Token, usize) {
    let word = &text[..text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()];
    let add = |hash: u64, byte: &u8| (hash ^ u64::from(byte | 0x20)).wrapping_mul(0x100_0000_01b3);
    (Token::Word(word.iter().fold(0xcbf2_9ce4_8422_2325, add)), word.len())
}

/// A number that is too large or has a decimal point is no more than a word.
#[inline(always)]
pub fn number(text: &[u8]) -> (Token, usize) {
    let digits = |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let length = digits(text);
    let add = |number: u64, digit: &u8| number.wrapping_mul(10).wrapping_add((digit - b'0').into());
    let number = text[..length].iter().fold(0, add);
    match &text[length..] {
        [b'.', b'0'..=b'9', ..] => (Token::Word(number), length + 1 + digits(&text[length + 1..])),
        _ if length >= 20 => (Token::Word(number), length),
        _ if length > 1 && text[0] == b'0' => (Token::Padded(number), length),
        _ => (Token::Number(number), length),
    }
}

/// A character beyond ASCII, or a byte that is not UTF-8.
fn wide_sign(text: &[u8]) -> (Option<Token>, usize) {
    let chunk = text[..text.len().min(4)].utf8_chunks().next();
    let sign = chunk.and_then(|chunk| chunk.valid().chars().next()).unwrap_or('?');
    let token = match sign {
        '‘' | '’' | '“' | '”' | '•' | '\u{200b}' | '\u{fe0f}' | '\u{feff}' => None,
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '↦' => Some(Token::Arrow),
        '…' | '⋯' | '⋮' => Some(Token::Ellipsis),
        '–' | '—' => Some(Token::Sign(b'-')),
        _ => (!sign.is_whitespace()).then_some(Token::Word(sign.into())),
    };
    (token, sign.len_utf8())
}
