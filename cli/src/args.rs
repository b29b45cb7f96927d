//! Reads arguments as people type them, and refuses a bad one in one line.

use std::ops::RangeInclusive;
use std::process;

use clap::Parser;
use clap::error::ErrorKind;
use typed_hanoi::Setting;
use typed_hanoi::limits::MAX_HEIGHT;

use crate::output;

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
        output::complain(cause.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "));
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
