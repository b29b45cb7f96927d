//! The `hanoi` command: the run-time solver and checker, and timings.

mod args;
mod check;
mod draw;
mod interrupt;
mod moves;
mod output;
mod plural;
mod puzzle;
mod runtime;
mod solve;
mod svg;
mod time;
mod units;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::interrupt::Interrupted;

/// The bytes to gather for one write: a quarter of a pipe's buffer, so both ends work at once.
const CHUNK: usize = 16 * 1024;

/// The Tower of Hanoi at run time, and timings of the compiler solving it.
///
/// Rods are A, B and C, and by default the tower goes from A to C. Discs and moves count from 0.
#[derive(Parser)]
#[command(name = "hanoi", version)]
enum Command {
    /// Run the recursion on real pegs, and time it
    Solve(solve::Args),
    /// Write the moves, one a line
    Moves(moves::Args),
    /// Draw every step, or one
    Draw(draw::Args),
    /// Judge lists of moves, in whatever form they are written
    Check(check::Args),
    /// Time a range of heights
    #[command(subcommand)]
    Time(time::Command),
}

fn run() -> Result<ExitCode> {
    time::act_as_wrapper()?;
    match args::parse() {
        Command::Solve(args) => solve::run(&args)?,
        Command::Moves(args) => moves::run(&args)?,
        Command::Draw(args) => draw::run(&args)?,
        Command::Check(args) => return Ok(check::run(&args)),
        Command::Time(command) => return time::run(&command),
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let error = match run() {
        Ok(code) => return code,
        Err(error) => error,
    };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if error.is::<Interrupted>() {
        return ExitCode::from(130);
    }
    output::complain(format_args!("error: {error:#}"));
    ExitCode::FAILURE
}
