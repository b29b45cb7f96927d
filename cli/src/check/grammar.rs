//! Which tokens make a move when no `--pattern` is given.
//!
//! A move has two rods, perhaps a disc and a step, and only known words and signs. A rod or a
//! number gets its part from the word before it, or else from its place: step, disc and rods.

use super::words::{is_foreign, meaning};
use super::{Meaning, Part, Pattern, Rods, Token, Token::*, pattern::Element};

/// The most tokens that a move has.
pub const LONGEST: usize = 32;

/// A rod or a number: where it is, and what the words before it say that it is.
struct Value {
    at: usize,
    key: Option<Meaning>,
}

/// The pattern of these tokens, if they are exactly one move.
pub fn pattern_of(tokens: &[Token], rods: &Rods) -> Option<Pattern> {
    let is_numbered = !tokens.iter().any(|token| matches!(token, Rod(_)));
    let mut values = values(tokens, is_numbered).filter(|_| has_plain_brackets(tokens))?;
    let elements = tokens.iter().copied().map(Element::Literal).collect();
    let mut pattern = Pattern { elements, is_numbered };

    // Gives a part to the value with its key, or else to the last one that has no key.
    let mut assign = |key: Meaning, keyed: Part, keyless: Part| {
        let fits = |value: &Value| pattern.fits(keyed, tokens[value.at], rods);
        let is_free = |x: &Value| x.key.is_none() || x.key == Some(Meaning::Peg) && keyed.is_rod();
        let with_key = values.iter().position(|value| value.key == Some(key) && fits(value));
        let free = values.iter().rposition(|value| is_free(value) && fits(value));
        let value = values.remove(with_key.or(free)?);
        pattern.elements[value.at] = Element::Field(with_key.map_or(keyless, |_| keyed));
        Some(value)
    };
    let target = assign(Meaning::Target, Part::Target, Part::Target)?;
    let source = assign(Meaning::Source, Part::Source, Part::Source)?;
    assign(Meaning::Disc, Part::Disc, Part::Unnamed);
    assign(Meaning::Step, Part::Step, Part::Step);

    // "Move 1 from 3" has no target, and "Peg 0: [3]" is a board.
    let has_direction = match source.key {
        Some(Meaning::Source) => target.key == Some(Meaning::Target),
        _ => source.at < target.at,
    };
    let is_board = [source, target].iter().any(|rod| tokens.get(rod.at + 1) == Some(&Sign(b':')));
    (values.is_empty() && has_direction && !is_board).then_some(pattern)
}

/// The rods and numbers, if every other token can be in a move.
fn values(tokens: &[Token], is_numbered: bool) -> Option<Vec<Value>> {
    use Meaning::*;
    let (mut values, mut key) = (Vec::<Value>::new(), None);
    for (at, &token) in tokens.iter().enumerate() {
        match (token, meaning(token)) {
            (Rod(_), _) => values.push(Value { at, key: key.take().filter(|&key| key != Disc) }),
            (Number(_) | Padded(_), _) => values.push(Value { at, key: key.take() }),
            // "The tower from A to C" is more than one move.
            (_, Some(Source)) if key == Some(Peg) => return None,
            (_, word @ Some(Step | Disc | Source | Target)) => key = word,
            (_, Some(Peg)) => key = key.filter(|&key| key != Disc).or(Some(Peg)),
            (Arrow | Sign(b'>'), _) if is_numbered && !values.is_empty() => key = Some(Target),
            // A leading `1.` or `1)` is a step.
            (Sign(b'.' | b')'), _) if values.len() == 1 => _ = values[0].key.get_or_insert(Step),
            (Sign(b'='), _) if key.is_none() => return None,
            _ if is_foreign(token) => return None,
            _ => {}
        }
    }
    matches!(key, None | Some(Peg)).then_some(values)
}

/// Whether the brackets pair, do not nest and hold something. That of a leading `1)` needs no pair.
fn has_plain_brackets(tokens: &[Token]) -> bool {
    let first_value = tokens.iter().position(|token| token.value().is_some());
    let mut is_open = false;
    for (at, token) in tokens.iter().enumerate() {
        match (token, is_open) {
            (Sign(b'(' | b'[' | b'{'), false) | (Sign(b')' | b']' | b'}'), true) => is_open ^= true,
            (Sign(b')'), false) if first_value == at.checked_sub(1) => {}
            (Sign(b'(' | b'[' | b'{' | b')' | b']' | b'}'), _) => return false,
            _ => {}
        }
    }
    !is_open && !tokens.windows(2).any(|pair| pair == [Sign(b'['), Sign(b']')])
}
