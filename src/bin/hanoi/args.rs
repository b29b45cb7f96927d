//! Reads arguments as people type them, and refuses a bad one in one line.

use std::ops::RangeInclusive;
use std::process;

use clap::Parser;
use clap::error::ErrorKind;
use typed_hanoi::Setting;
use typed_hanoi::limits::MAX_HEIGHT;

/// Parses the command line, or exits.
pub fn parse<Command: Parser>() -> Command {
    Command::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr()
            || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        {
            error.exit();
        }
        let text = error.to_string();
        let cause = text
            .lines()
            .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
        eprintln!("{}", cause.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "));
        process::exit(error.exit_code())
    })
}

pub fn number_in(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = Setting::new("", Some(text)).parse().filter(|number| range.contains(number));
    number
        .ok_or_else(|| format!("expected a whole number from {} to {}", range.start(), range.end()))
}

pub fn count(text: &str) -> Result<u64, String> {
    number_in(text, 0..=u64::MAX)
}

pub fn height(text: &str) -> Result<u32, String> {
    number_in(text, 0..=MAX_HEIGHT as u64).map(|height| height as u32)
}

pub fn decimal_in(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
}

/// Heights in increasing order, each once.
#[derive(Clone, Debug, PartialEq)]
pub struct Heights(pub Vec<u32>);

/// Reads a list of heights and ranges, such as `4,8,16..20`. A range includes both ends.
pub fn heights(text: &str) -> Result<Heights, String> {
    let refusal =
        || format!("expected heights from 0 to {MAX_HEIGHT}, low to high, as in 1..20 or 4,8,12");
    let spaced =
        text.replace("..=", "..").replace('-', "..").replace("..", " .. ").replace(',', " ");
    let words: Vec<&str> = spaced.split_whitespace().collect();

    let mut heights = Vec::new();
    let mut rest = words.as_slice();
    while !rest.is_empty() {
        let (low, high);
        (low, high, rest) = match rest {
            [low, "..", high, rest @ ..] => (low, high, rest),
            _ => (&rest[0], &rest[0], &rest[1..]),
        };
        match (height(low), height(high)) {
            (Ok(low), Ok(high)) if low <= high => heights.extend(low..=high),
            _ => return Err(refusal()),
        }
    }
    heights.sort_unstable();
    heights.dedup();
    if heights.is_empty() { Err(refusal()) } else { Ok(Heights(heights)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_however_they_are_typed() {
        for text in ["3..5", "3..=5", "3-5", " 3 .. 5 ", "3,4,5,", "5 4 3", "3, 3..5"] {
            assert_eq!(heights(text), Ok(Heights(vec![3, 4, 5])), "{text}");
        }
    }

    #[test]
    fn bad_ranges_are_refused() {
        for text in ["", ",", "5..3", "..5", "3..", "-1", "1..65", "3.5", "a", "1..2..3"] {
            assert!(heights(text).unwrap_err().contains("0 to 64"), "{text}");
        }
    }
}
