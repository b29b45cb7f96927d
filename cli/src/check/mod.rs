//! `hanoi check`
//!
//! Four rules decide what a file says, and each has a module.
//!
//! 1. `lines`: each line is judged alone, as blank, moves, a header or text.
//! 2. `lists`: a list is a run of moves of one form.
//! 3. `hidden`: text that could hide a move stops any verdict.
//! 4. `guesses`: a guess never makes a list wrong.
//!
//! Before the rules, `input` gives the text and `tokens` cuts it up, with `words` and `rods` to say
//! what the pieces mean. `grammar` finds the `pattern` of a move, `moves` reads a line of them, and
//! `table` reads a row and `json` an `item`, by the names of their `columns`. The rest is `text`.
//!
//! After the rules, `judge` plays the list under each `reading`, and `report` gives the verdict.

mod columns;
mod grammar;
mod guesses;
mod hidden;
mod input;
mod item;
mod json;
mod judge;
mod lines;
mod lists;
mod moves;
mod pattern;
mod reading;
mod report;
mod rods;
mod table;
mod text;
mod tokens;
mod words;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{fs::File, process::ExitCode};

use anyhow::{Result, ensure};

use self::input::{Flaw, Input, Spot};
use self::lists::{List, Lists};
use self::pattern::{Part, Pattern, Written};
use self::report::{Report, Verdict};
use self::{rods::Rods, text::Text, tokens::Token, words::Meaning};
use crate::puzzle::{self, Puzzle};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    puzzle: puzzle::Args,
    #[command(flatten)]
    positions: puzzle::Positions,
    /// The lists to judge; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// How a move is written, with {step}, {disc}, {from} and {to}; {number} and {_} are skipped
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pattern: Option<String>,
    /// The rods' names in order, such as left,middle,right or 0,1,2. Other options take them too
    #[arg(long, value_name = "NAMES")]
    rods: Option<String>,
    /// Judge the last list of several, as in a chat answer
    #[arg(long)]
    last: bool,
    /// Call a solution wrong unless it is as short as can be
    #[arg(long)]
    shortest: bool,
    /// Write one JSON object for each file
    #[arg(long)]
    json: bool,
}

/// The arguments, checked.
struct Options {
    puzzle: Puzzle,
    rods: Rods,
    /// What `--pattern` gave, for each way to write a rod. It is empty without that option.
    patterns: Vec<Pattern>,
    last: bool,
    shortest: bool,
}

/// Status 1 means only that a list is wrong, so any failure has status 2.
pub fn run(args: &Args) -> ExitCode {
    let worst = check_all(args).unwrap_or_else(|error| {
        crate::output::complain(format_args!("error: {error:#}"));
        Verdict::Unreadable
    });
    ExitCode::from(worst as u8)
}

fn check_all(args: &Args) -> Result<Verdict> {
    let rods = Rods::new(args.rods.as_deref(), args.puzzle.rods().len())?;
    let puzzle = Puzzle::between(&args.puzzle, &args.positions, &rods.given)?;
    ensure!(
        !args.shortest || puzzle.least_length().is_some(),
        "--shortest needs the least length, which is not known for these positions under these rules"
    );
    let patterns = args.pattern.as_ref().map_or(Ok(vec![]), |text| Pattern::parse(text, &rods))?;
    let options = Options { puzzle, rods, patterns, last: args.last, shortest: args.shortest };
    let dashes = args.files.iter().filter(|&path| path == Path::new("-")).count();
    ensure!(dashes <= 1, "standard input can be read only once");

    let mut worst = Verdict::Solves;
    for path in &args.files {
        let lists = match path == Path::new("-") {
            true => Ok(lines::read(io::stdin(), &options)),
            false => File::open(path).map(|file| lines::read(file, &options)),
        };
        let report = Report::new(path.display().to_string(), lists, &options);
        worst = worst.max(report.verdict);
        let text = if args.json { serde_json::to_string(&report)? } else { report.to_string() };
        match writeln!(io::stdout(), "{}", text.trim_end()) {
            // The exit status must still speak for every file.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            written => written?,
        }
    }
    Ok(worst)
}
