//! What a file may call the rods.

use anyhow::{Result, ensure};

/// One way to name the rods in order.
pub struct Naming {
    pub names: Vec<String>,
    /// The value of each name's token.
    pub values: Vec<u64>,
    pub is_numbered: bool,
}

pub struct Rods {
    /// The names that `--rods` gave.
    pub given: Vec<String>,
    /// The given naming, or else letters and numbers from 0 or 1.
    pub namings: Vec<Naming>,
}

impl Naming {
    fn new(names: Vec<String>) -> Self {
        let values = (0..).zip(&names).map(|(place, name)| name.parse().unwrap_or(place)).collect();
        Self { values, is_numbered: is_number(&names[0]), names }
    }

    /// What the file calls the rod with this value, even one that the puzzle lacks.
    pub fn name_of(&self, value: u64) -> String {
        let name = || self.names.get(value as usize).map_or("D", String::as_str).into();
        if self.is_numbered { value.to_string() } else { name() }
    }
}

impl Rods {
    pub fn new(names: Option<&str>, count: usize) -> Result<Self> {
        let Some(names) = names else {
            let from = |first| Naming::new((first..).take(count).map(String::from).collect());
            return Ok(Self { given: vec![], namings: ['A', '0', '1'].map(from).into() });
        };
        let given: Vec<String> = names.split_terminator(',').map(|x| x.trim().into()).collect();
        let is_new = |at: usize| !given[..at].iter().any(|x| x.eq_ignore_ascii_case(&given[at]));
        let fits = |name: &String| !name.is_empty() && is_number(name) == is_number(&given[0]);
        ensure!(
            given.len() == count && (0..count).all(is_new) && given.iter().all(fits),
            "--rods needs {count} different names, all words or all numbers, with commas between"
        );
        Ok(Self { namings: vec![Naming::new(given.clone())], given })
    }

    /// Whether some rod has this number.
    pub fn has_number(&self, number: u64) -> bool {
        self.namings.iter().any(|naming| naming.is_numbered && naming.values.contains(&number))
    }

    /// Whether the rods may have numbers, or if not `is_numbered`, names.
    pub fn can_be(&self, is_numbered: bool) -> bool {
        self.namings.iter().any(|naming| naming.is_numbered == is_numbered)
    }

    pub fn count(&self) -> u64 {
        self.namings[0].names.len() as u64
    }

    /// The rod whose name `text` starts with, and the length of the name. It must be a whole word,
    /// or half of a pair such as `AC`.
    #[inline(always)]
    pub fn at_start_of(&self, text: &[u8]) -> Option<(u64, usize)> {
        let ends_word = |at: usize| !text.get(at).is_some_and(u8::is_ascii_alphabetic);
        let (rod, end) = self.prefix(text)?;
        let ends_pair = || self.prefix(&text[end..]).is_some_and(|next| ends_word(end + next.1));
        (ends_word(end) || ends_pair()).then_some((rod, end))
    }

    #[inline(always)]
    fn prefix(&self, text: &[u8]) -> Option<(u64, usize)> {
        if self.given.is_empty() {
            let rod = (text.first()? | 0x20).wrapping_sub(b'a');
            return (rod < 4).then_some((rod.into(), 1));
        }
        let starts = |name: &[u8]| text[..name.len().min(text.len())].eq_ignore_ascii_case(name);
        let found = (0..).zip(&self.given).filter(|(_, x)| starts(x.as_bytes()) && !is_number(x));
        found.map(|(rod, name)| (rod, name.len())).max_by_key(|(_, length)| *length)
    }
}

fn is_number(name: &str) -> bool {
    name.parse::<u64>().is_ok()
}
