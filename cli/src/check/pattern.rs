//! The form of a move: its words and signs, and the places of its rods and numbers.

use anyhow::{Result, bail, ensure};

use super::{Rods, Token, tokens::with_spans, words::is_separator};

/// What a rod or a number is to its move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Step,
    Disc,
    Source,
    Target,
    /// A number that no word names, which may be the step or the disc.
    Unnamed,
    Skipped,
}

/// The value of each [`Part`] of one move, in that order and in the file's own numbering.
pub type Written = [u64; 6];

/// The field of `--pattern` for each [`Part`].
const FIELDS: [&str; 6] = ["step", "disc", "from", "to", "disc", "number"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Element {
    Literal(Token),
    Field(Part),
    /// `{_}`
    Any,
}

/// The elements of a label, such as `A0C`.
pub const LABEL: [Element; 3] =
    [Element::Field(Part::Source), Element::Field(Part::Unnamed), Element::Field(Part::Target)];

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Pattern {
    pub elements: Vec<Element>,
    /// Whether the rods have numbers, not names.
    pub is_numbered: bool,
}

impl Part {
    pub fn is_rod(self) -> bool {
        matches!(self, Self::Source | Self::Target)
    }
}

impl Pattern {
    /// Reads the text of `--pattern`, once for each naming of the rods.
    pub fn parse(text: &str, rods: &Rods) -> Result<Vec<Self>> {
        let mut elements = vec![];
        for piece in text.split_inclusive('}') {
            let field = piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{'));
            let (literal, name) = field.unwrap_or((piece, ""));
            let literals = with_spans(literal.as_bytes(), rods).0;
            elements.extend(literals.into_iter().map(Element::Literal));
            elements.extend(literal.ends_with('#').then_some(Element::Literal(Token::Sign(b'#'))));
            elements.push(match name.trim().to_lowercase().as_str() {
                "" => continue,
                "step" => Element::Field(Part::Step),
                "disc" | "disk" => Element::Field(Part::Disc),
                "from" => Element::Field(Part::Source),
                "to" => Element::Field(Part::Target),
                "number" => Element::Field(Part::Skipped),
                "_" => Element::Any,
                _ => bail!("--pattern has {{{name}}}; use step, disc, from, to, number or _"),
            });
        }
        let count = |part| elements.iter().filter(|&&x| x == Element::Field(part)).count();
        let counts = [Part::Step, Part::Disc, Part::Source, Part::Target].map(count);
        let is_whole = matches!(counts, [0 | 1, 0 | 1, 1, 1]);
        ensure!(is_whole, "--pattern needs {{from}} and {{to}}, and takes no field twice");
        let pattern = |is_numbered| Self { elements: elements.clone(), is_numbered };
        Ok(rods.namings.iter().map(|naming| pattern(naming.is_numbered)).collect())
    }

    /// Its parts, from left to right.
    pub fn parts(&self) -> Vec<Part> {
        let part = |&element| if let Element::Field(part) = element { Some(part) } else { None };
        self.elements.iter().filter_map(part).collect()
    }

    /// Its parts, with one of them skipped.
    pub fn skipping(&self, skipped: Part) -> Vec<Part> {
        self.parts().into_iter().map(|x| if x == skipped { Part::Skipped } else { x }).collect()
    }

    pub fn literals(&self) -> impl Iterator<Item = Token> {
        let token = |&x| if let Element::Literal(token) = x { Some(token) } else { None };
        self.elements.iter().filter_map(token)
    }

    /// Whether it is only cells, as `1 3` and `A,C` are.
    pub fn is_row(&self) -> bool {
        self.literals().all(is_separator)
    }

    /// Whether it ends as the label `A0C` does.
    pub fn is_like_a_label(&self) -> bool {
        self.elements.ends_with(&LABEL)
    }

    /// The move that `tokens` start with, and how many it takes. Each `{_}` takes as little as lets
    /// the pattern reach the end of the line.
    #[inline(always)]
    pub fn read(&self, tokens: &[Token], rods: &Rods) -> Option<(Written, usize)> {
        let (mut written, mut element, mut at) = (Written::default(), 0, 0);
        // The element after the last `{_}`, and the token where that `{_}` ends so far.
        let mut retry = None;
        loop {
            let fits = match (self.elements.get(element), tokens.get(at)) {
                (Some(Element::Literal(literal)), Some(token)) => literal == token,
                (Some(&Element::Field(part)), Some(&token)) => {
                    written[part as usize] = token.value().unwrap_or(0);
                    self.fits(part, token, rods)
                }
                (Some(Element::Any), _) => {
                    element += 1;
                    retry = Some((element, at));
                    continue;
                }
                (None, Some(&token)) if retry.is_some() => is_separator(token),
                (None, _) => return Some((written, at)),
                (Some(_), None) => false,
            };
            if fits {
                (element, at) = (element + 1, at + 1);
            } else {
                retry = retry.map(|(element, end)| (element, end + 1));
                (element, at) = retry.filter(|retry| retry.1 <= tokens.len())?;
            }
        }
    }

    /// Whether `token` can be that part of a move.
    #[inline(always)]
    pub fn fits(&self, part: Part, token: Token, rods: &Rods) -> bool {
        match token {
            Token::Rod(_) => part.is_rod() && !self.is_numbered,
            Token::Number(number) if part.is_rod() => self.is_numbered && rods.may_be(number),
            Token::Number(_) | Token::Padded(_) => !part.is_rod(),
            _ => false,
        }
    }
}

/// The `--pattern` option for moves like `sample`, whose rods and numbers are these `parts`.
pub fn option_for(sample: &str, parts: &[Part], rods: &Rods) -> String {
    let (tokens, spans) = with_spans(sample.as_bytes(), rods);
    let values = tokens.iter().zip(spans).filter(|(token, _)| token.value().is_some());
    let (mut text, mut end) = (String::new(), 0);
    for ((_, span), part) in values.zip(parts) {
        text += &format!("{}{{{}}}", &sample[end..span.start], FIELDS[*part as usize]);
        end = span.end;
    }
    // Quotes are only decoration, and would end the shell's own.
    let text = (text + &sample[end..]).replace(['\'', '"', '`'], " ");
    format!("--pattern '{}'", text.split_whitespace().collect::<Vec<_>>().join(" "))
}
