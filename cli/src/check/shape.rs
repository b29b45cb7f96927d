//! Boils text down to its shape, so that all the moves of a list look the same.
//!
//! | in the text | in the shape |
//! |---|---|
//! | a rod's name, a number | `R`, `N` |
//! | step, move, disc, from, to, rod, a word that counts | `S`, `M`, `D`, `F`, `T`, `P`, `C` |
//! | an arrow, an ellipsis, a word such as "then" | `>`, `E`, `,` |
//! | any other word | itself in lower case, and a space |
//! | any other sign | itself |
//! | spaces, quotes, emphasis, a word such as "the", the sign in `from:`, a comment | nothing |
//!
//! So `Step 1: Move disk 1 from peg A to peg C.` is `SN:MDNFPRTPR.`, with the values 1, 1, 0 and 2.

use super::Rods;
use super::words::{COLUMNS, letter_of};

#[derive(Default)]
pub struct Shape {
    pub letters: String,
    /// The place of each `R` among the rods, and the value of each `N`, in order.
    pub values: Vec<u64>,
}

impl Shape {
    #[inline]
    pub fn clear(&mut self) -> &mut Self {
        self.letters.clear();
        self.values.clear();
        self
    }

    #[inline]
    pub fn push(&mut self, mut text: &str, rods: &Rods) -> &mut Self {
        while let Some(first) = text.chars().next() {
            let length = match first {
                ' ' | '\n' => 1,
                '#' | '/' if is_comment(text) => text.len(),
                _ => match rods.at_start_of(text.as_bytes()) {
                    Some((rod, length)) => self.push_value('R', rod, length),
                    None if first.is_ascii_digit() => self.push_number(text),
                    None if first.is_alphabetic() => self.push_word(text),
                    None => self.push_sign(first, text),
                },
            };
            text = &text[length..];
        }
        self
    }

    /// Puts a row or a JSON object into words, such as "disc 1 from A to C". It takes the cell in
    /// each of the [`COLUMNS`], if there is one.
    pub fn push_record(&mut self, cells: &[Option<impl AsRef<str>>; COLUMNS.len()], rods: &Rods) {
        let mut cells = cells.each_ref().map(|cell| Some(cell.as_ref()?.as_ref().trim()));
        // A column such as `move` has each move whole, unless the rods have columns of their own.
        if let [_, whole, _, Some(_), _] = &mut cells {
            *whole = None;
        }
        for (letter, cell) in COLUMNS.chars().zip(cells).filter_map(|(x, cell)| Some((x, cell?))) {
            self.letters.push(letter);
            // A spreadsheet may write a whole number as `1.0`.
            self.push(cell.strip_suffix(".0").unwrap_or(cell), rods);
        }
    }

    // Each of these gives the number of bytes that it takes.

    #[inline]
    fn push_value(&mut self, letter: char, value: u64, length: usize) -> usize {
        self.letters.push(letter);
        self.values.push(value);
        length
    }

    /// A decimal or a date is no value. A number that is too large is `u64::MAX`.
    #[inline]
    fn push_number(&mut self, text: &str) -> usize {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let length = digits(text);
        if let Some(decimals @ 1..) = text[length..].strip_prefix('.').map(digits) {
            self.letters.push_str("decimal ");
            return length + 1 + decimals;
        }
        if matches!(text.as_bytes(), [b'1' | b'2', _, _, _, b'-', _, _, b'-', ..]) && length == 4 {
            self.letters.push_str("date ");
            return text
                .find(|sign: char| !sign.is_ascii_digit() && sign != '-')
                .unwrap_or(text.len());
        }
        self.push_value('N', text[..length].parse().unwrap_or(u64::MAX), length)
    }

    fn push_word(&mut self, text: &str) -> usize {
        let (start, length) = (self.letters.len(), text.find(|x: char| !x.is_alphabetic()));
        let word = &text[..length.unwrap_or(text.len())];
        self.letters.push_str(word);
        self.letters[start..].make_ascii_lowercase();
        let letter = letter_of(&self.letters[start..]).inspect(|_| self.letters.truncate(start));
        self.letters.push_str(letter.unwrap_or(" "));
        word.len()
    }

    fn push_sign(&mut self, sign: char, text: &str) -> usize {
        let (letter, length) = match (sign, &text.as_bytes()[1..]) {
            ('-' | '=', [b'>', ..]) => ('>', 2),
            ('→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '↦', _) => ('>', sign.len_utf8()),
            ('.', [b'.', ..] | [b' ', b'.', ..]) | ('…' | '⋯' | '⋮', _) => {
                ('E', sign.len_utf8())
            }
            ('–' | '—', _) => ('-', sign.len_utf8()),
            (':' | '=', _) if self.letters.ends_with(['D', 'F', 'T']) => return 1,
            // The shaft of a long arrow.
            ('-', [b'-', ..]) | ('=', [b'=', ..]) => return 1,
            _ if sign.is_whitespace() || DECORATION.contains(sign) => return sign.len_utf8(),
            _ => (sign, sign.len_utf8()),
        };
        self.letters.push(letter);
        length
    }
}

const DECORATION: &str = "'\"`*_$\\‘’“”•\u{200b}\u{fe0f}\u{feff}";

/// Whether `text` starts with a comment. The `#` of `#1` or `#,from,to` is a number sign.
pub fn is_comment(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else { return text.starts_with("//") };
    let ends_a_cell = rest.trim_start_matches([' ', '"']).starts_with([',', ';', '|', '\t']);
    !ends_a_cell && !rest.starts_with(|sign: char| sign.is_ascii_digit())
}
