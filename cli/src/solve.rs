//! `hanoi solve`

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use crate::runtime::pegs::{Array, Bits, Stack};
use crate::runtime::recursion::{length, solve};
use crate::{args, units};

#[derive(clap::Args)]
pub struct Args {
    /// The number of discs, 0 to 64
    #[arg(value_parser = args::height, allow_negative_numbers = true)]
    height: u32,
    /// How a rod holds its discs
    #[arg(long, value_enum, ignore_case = true, default_value_t = Pegs::Bits)]
    pegs: Pegs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Pegs {
    /// A fixed array
    Array,
    /// A growable stack
    Stack,
    /// A set of bits
    Bits,
}

impl Pegs {
    pub fn name(self) -> String {
        self.to_possible_value().expect("no kind is hidden").get_name().to_owned()
    }
}

/// A finished run.
pub struct Run {
    pub moves: u64,
    pub seconds: f64,
}

pub fn run(args: &Args) -> Result<()> {
    let bar = progress_bar(args.height, args.pegs)?;
    let Run { moves, seconds } = timed(args.height, args.pegs, &bar)?;
    bar.finish_and_clear();

    let mut report = format!(
        "{} discs on {} pegs: {moves} moves in {}",
        args.height,
        args.pegs.name(),
        units::time(seconds)
    );
    if moves > 0 {
        report += &format!(", {} a move", units::time(seconds / moves as f64));
    }
    Ok(writeln!(io::stdout(), "{report}")?)
}

pub fn timed(height: u32, pegs: Pegs, bar: &ProgressBar) -> Result<Run> {
    let progress = |moves| bar.inc(moves);
    let start = Instant::now();
    let moves = match pegs {
        Pegs::Array => solve::<Array>(height, progress),
        Pegs::Stack => solve::<Stack>(height, progress),
        Pegs::Bits => solve::<Bits>(height, progress),
    }?;
    Ok(Run { moves, seconds: start.elapsed().as_secs_f64() })
}

/// A bar for one run. indicatif draws it on standard error, if that is a terminal.
pub fn progress_bar(height: u32, pegs: Pegs) -> Result<ProgressBar> {
    let left = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let _ = out.write_str(&units::time(state.eta().as_secs_f64()));
    };
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {left} left")?;
    let message = format!("{height} discs on {} pegs", pegs.name());
    Ok(ProgressBar::new(length(height))
        .with_style(style.with_key("left", left))
        .with_message(message))
}
