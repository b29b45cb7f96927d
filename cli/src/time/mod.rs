//! `hanoi time`: two sweeps over heights, a comparison of saved ones, and all that they share.

mod compare;
mod compile;
mod curve;
mod export;
mod fit;
mod heights;
mod import;
mod pairing;
mod plot;
mod quantity;
mod report;
mod row;
mod run;
mod series;
mod table;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

pub use self::compile::act_as_wrapper;

#[derive(Subcommand)]
pub enum Command {
    /// Time the run-time solver on each kind of peg
    Run(run::Args),
    /// Time the compiler on a program that reads its height, or time any command
    Compile(Box<compile::Args>),
    /// Compare saved timings, with no compiling
    Compare(compare::Args),
}

pub fn run(command: &Command) -> Result<ExitCode> {
    match command {
        Command::Run(args) => run::run(args)?,
        Command::Compile(args) => compile::run(args)?,
        Command::Compare(args) => return compare::run(args),
    }
    Ok(ExitCode::SUCCESS)
}
