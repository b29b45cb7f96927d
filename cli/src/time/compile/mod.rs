//! `hanoi time compile`

mod invocation;
mod log;
mod measure;
mod plan;
mod process;
mod products;
mod target;

use std::time::Duration;

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};

pub use self::invocation::act_as_wrapper;
use self::measure::Job;
use self::target::Selection;
use super::export::Export;
use super::heights::{Heights, heights};
use super::report;
use super::row::{Row, Status};
use super::series::Series;
use crate::{args, interrupt, output};

const HEIGHT_VARIABLE: &str = "HANOI_HEIGHT";
const PUZZLE_VARIABLE: &str = "HANOI_PUZZLE";

/// The largest size that a program can be asked for.
const TALLEST: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A shell command to time, with {height} where the height goes; repeat it for several
    #[arg(long, value_name = "LINE", value_parser = filled)]
    command: Vec<String>,
    /// A rustup toolchain, and any flags of its own; repeat it for several. The old trait solver is
    /// "nightly -Znext-solver=coherence", and the next is "nightly -Znext-solver=globally"
    #[arg(long, value_name = "NAME", value_parser = filled)]
    toolchain: Vec<String>,
    /// check, build or release; repeat it for several [default: build]
    #[arg(long, value_parser = filled)]
    mode: Vec<String>,
    /// A puzzle to pass as HANOI_PUZZLE; repeat it for several
    #[arg(long, value_name = "NAME", value_parser = filled)]
    puzzle: Vec<String>,
    /// A short name for a series; give one for each, in the order of the table
    #[arg(long, value_parser = filled)]
    name: Vec<String>,
    /// Count a failure as the wanted result if its output has this text; repeat it for several
    #[arg(long, value_name = "TEXT", value_parser = filled, allow_hyphen_values = true)]
    expect_error: Vec<String>,
    /// The environment variable that the program reads its height from
    #[arg(long, value_name = "NAME", value_parser = filled, default_value = HEIGHT_VARIABLE)]
    variable: String,
    /// Heights and ranges, which include both ends: 1..20, or 4,8,12
    #[arg(long, allow_hyphen_values = true, default_value = "1..22")]
    #[arg(value_parser = |text: &str| heights(text, TALLEST))]
    heights: Heights,
    /// Compiles at each height
    #[arg(long, value_name = "N", default_value = "5", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| args::number_in(text, 1..=1000))]
    runs: u64,
    /// Seconds after which a compile is stopped, and taller heights are skipped
    #[arg(long, value_name = "S", default_value = "60", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| args::decimal_in(text, 0.001..=86400.0))]
    timeout: f64,
    #[command(flatten)]
    export: Export,
    /// Flags for rustc, which do not apply to dependencies
    #[arg(last = true, value_name = "RUSTC_FLAGS")]
    flags: Vec<String>,
    #[command(flatten)]
    selection: Selection,
}

fn filled(text: &str) -> Result<String, &'static str> {
    let is_blank = text.chars().all(|letter| letter.is_whitespace() || letter == ',');
    if is_blank { Err("it cannot be empty") } else { Ok(text.into()) }
}

fn names(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ' ']).filter(|name| !name.is_empty())
}

fn each_of(lists: &[String]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| names(list))
}

fn or_just<T>(choices: Vec<T>, default: T) -> Vec<T> {
    if choices.is_empty() { vec![default] } else { choices }
}

pub fn run(args: &Args) -> Result<()> {
    let outputs = args.export.open(&Vec::from_iter(&args.selection.manifest_path))?;
    interrupt::catch()?;
    let steps = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} [{elapsed}]")?;
    let bar = ProgressBar::new(0).with_style(steps);
    bar.enable_steady_tick(Duration::from_millis(250));
    let (mut all, jobs) = plan::prepare(args, &bar).inspect_err(|_| bar.finish_and_clear())?;
    let swept = sweep(args, &mut all, &jobs, &bar);
    bar.finish_and_clear();

    let rows: Vec<Row> = all.iter().flat_map(Series::saved_rows).collect();
    let fits: Vec<_> = all.iter().map(Series::summary).collect();
    // A sweep that was stopped before it began must not replace the earlier files.
    let saved = match rows.iter().all(|row| row.status == Status::Stopped) {
        true => Ok(()),
        false => outputs.save(&rows, &fits, &report::panels(&all)),
    };
    let printed = outputs.print(&report::text(&all)?);
    let compiled = match rows.iter().filter(|row| row.status == Status::Failed).count() {
        failures @ 1.. if swept.is_ok() => {
            Err(anyhow!("{failures} of {} heights failed to compile", rows.len()))
        }
        _ => swept,
    };
    output::all_of([compiled, saved, printed])
}

/// Goes through all the heights once for each run, and the series take turns at each height. A
/// machine that slows down for a while then widens every spread, and bends no ratio.
fn sweep(args: &Args, all: &mut [Series], jobs: &[Job], bar: &ProgressBar) -> Result<()> {
    let heights = &args.heights.0;
    bar.set_length((all.len() * heights.len()) as u64 * args.runs);
    for run in 1..=args.runs {
        let time = |job: &Job, row: &mut Row| {
            if !matches!(row.status, Status::Ok | Status::Stopped) {
                return Ok(());
            }
            bar.set_message(format!("{}, height {}, run {run}", row.series, row.height));
            job.measure(row, args).map(|outcome| row.record(outcome))
        };
        all.iter_mut().zip(jobs).try_for_each(|(series, job)| time(job, &mut series.fixed))?;
        for index in 0..heights.len() {
            for (Series { rows, .. }, job) in all.iter_mut().zip(jobs) {
                if rows[..index].iter().all(|lower| lower.status != Status::Timeout) {
                    time(job, &mut rows[index])?;
                } else if rows[index].status == Status::Stopped {
                    rows[index].status = Status::Skipped;
                }
                bar.inc(1);
            }
        }
    }
    Ok(())
}
