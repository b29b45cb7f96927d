//! The words that a move or a header may have.

use std::{collections::HashMap, sync::LazyLock};

use super::{Token, tokens::word};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Meaning {
    // Each of these four says which part of a move comes next.
    Step,
    Disc,
    Source,
    Target,
    Move,
    Peg,
    /// It changes nothing.
    Filler,
    /// It leads from one move to the next.
    Link,
    // No move has a word of the kinds below.
    /// It names a whole list.
    List,
    /// The number beside it is a count.
    Amount,
    /// It may be a rod's name, which only `--rods` can say.
    Place,
}

/// Each meaning, its words, and more names for a column that holds it.
const WORDS: [(Meaning, &str, &str); 11] = [
    (Meaning::Step, "step", "# no nr num number index turn"),
    (Meaning::Disc, "disc disk ring plate", "piece"),
    (Meaning::Source, "from source src origin", "start orig"),
    (Meaning::Target, "to onto target destination dest dst rightarrow", "end goal"),
    (Meaning::Move, "move", "action fromto description instruction"),
    (Meaning::Peg, "rod peg pole tower post stack pillar needle", ""),
    (Meaning::Filler, "moved moving take put transfer the top topmost size number no id is", ""),
    (Meaning::Link, "and then first next now finally", ""),
    (Meaning::List, "moves steps solution answer", ""),
    (Meaning::Amount, "discs disks rings plates rods pegs total count height", ""),
    (Meaning::Place, "left middle center centre right aux auxiliary spare helper", ""),
];

pub fn meaning(token: Token) -> Option<Meaning> {
    static MEANINGS: LazyLock<HashMap<Token, Meaning>> = LazyLock::new(|| {
        let words = WORDS.iter().flat_map(|row| row.1.split(' ').map(|text| (text, row.0)));
        words.map(|(text, meaning)| (word(text.as_bytes()).0, meaning)).collect()
    });
    let Token::Word(_) = token else { return None };
    MEANINGS.get(&token).copied()
}

/// A word that has this meaning.
pub fn word_for(meaning: Meaning) -> Token {
    word(WORDS[meaning as usize].1.as_bytes()).0
}

/// What the column with this name holds. The name may be in any spelling, such as `fromPeg`,
/// `Disk #` or `To (rod)`.
pub fn column(name: &str) -> Option<Meaning> {
    let mut letters = name.split('(').next()?.to_lowercase();
    letters.retain(char::is_alphanumeric);
    let mut name = if letters.is_empty() && name.contains('#') { "#" } else { &letters };
    loop {
        for (meaning, words, names) in &WORDS[..=Meaning::Move as usize] {
            if words.split(' ').chain(names.split(' ')).any(|known| known == name) {
                return Some(*meaning);
            }
        }
        let fillers = "number num no nr id index idx name size moved move".split(' ');
        let strip = |filler| name.strip_suffix(filler).or(name.strip_prefix(filler));
        name = WORDS[Meaning::Peg as usize].1.split(' ').chain(fillers).find_map(strip)?;
    }
}

/// Whether a token may stand between two moves.
pub fn is_separator(token: Token) -> bool {
    match token {
        Token::Sign(sign) => matches!(sign, b',' | b';' | b'.' | b'!' | b'|' | b'/'),
        Token::Word(_) => meaning(token) == Some(Meaning::Link),
        _ => false,
    }
}

/// Whether no move has this token, unless `--pattern` says so.
pub fn is_foreign(token: Token) -> bool {
    match token {
        Token::Word(_) => meaning(token).is_none_or(|meaning| meaning >= Meaning::List),
        Token::Sign(sign) => !b",;|/-:=.#>()[]{}".contains(&sign),
        _ => token == Token::Ellipsis,
    }
}
