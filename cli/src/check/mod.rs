//! `hanoi check`
//!
//! `lines` and `lists` are the first two rules of reading, and `doubts` the other two. A line
//! becomes a `shape`, which is moves if one `form` fills it, and otherwise `text`. `table` and `json`
//! give their records a shape too. The `judge` plays the moves, and `report` gives the verdict.

mod doubts;
mod form;
mod input;
mod json;
mod judge;
mod lines;
mod lists;
mod report;
mod rods;
mod shape;
mod table;
mod text;
mod words;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{fs::File, process::ExitCode};

use anyhow::{Result, ensure};
use regex_lite::Regex;

use self::form::{Form, Part, Written};
use self::lists::{List, Lists, Moves};
use self::report::{Report, Verdict};
use self::{input::Input, judge::Judge, rods::Rods, shape::Shape, text::Text};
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
    /// The shapes that a move may have, and whether `--pattern` gave them.
    grammar: Vec<Regex>,
    has_pattern: bool,
    last: bool,
    shortest: bool,
}

/// A line, and what is amiss there.
type Flaw = (u64, String);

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
    let grammar = form::grammar(args.pattern.as_deref(), &rods)?;
    let (has_pattern, last, shortest) = (args.pattern.is_some(), args.last, args.shortest);
    let options = Options { puzzle, rods, grammar, has_pattern, last, shortest };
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
