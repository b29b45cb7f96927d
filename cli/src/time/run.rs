//! `hanoi time run`

use std::fmt::Write;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use serde::Serialize;
use typed_hanoi::limits::MAX_HEIGHT;

use super::export::Export;
use super::fit::{self, Fit};
use super::heights::{Heights, heights};
use super::plot::Panel;
use super::row::{Quantity, Row};
use super::series::{NOISE_SECONDS, Series};
use super::table;
use crate::runtime::recursion::length;
use crate::solve::{self, Pegs};
use crate::{interrupt, output, units};

#[derive(clap::Args)]
pub struct Args {
    /// Heights and ranges, which include both ends: 25..30, or 20,25,30
    #[arg(long, allow_hyphen_values = true, default_value = "25..30")]
    #[arg(value_parser = |text: &str| heights(text, MAX_HEIGHT as u32))]
    heights: Heights,
    #[command(flatten)]
    export: Export,
}

/// A row of this command's files.
#[derive(Serialize)]
struct Run {
    pegs: String,
    height: u32,
    moves: u64,
    wall_s: f64,
}

#[derive(Serialize)]
struct Summary {
    pegs: String,
    /// The mean over all the moves made, so that taller towers count for more.
    seconds_a_move: Option<f64>,
    fit: Option<Fit>,
}

pub fn run(args: &Args) -> Result<()> {
    let outputs = args.export.open()?;
    interrupt::catch()?;
    let mut runs = Vec::new();
    let swept = sweep(&args.heights, &mut runs);

    let all: Vec<Series> = Pegs::value_variants().iter().map(|&pegs| series(pegs, &runs)).collect();
    let summaries: Vec<Summary> = all.iter().map(summary).collect();
    let curves = all.iter().map(|series| series.curve(Quantity::Wall)).collect();
    let saved = outputs.save(&runs, &summaries, &[Panel { quantity: "time (s)", curves }]);
    output::all_of([swept, saved, outputs.print(&report(&runs, &summaries)?)])
}

fn sweep(heights: &Heights, runs: &mut Vec<Run>) -> Result<()> {
    for &height in &heights.0 {
        for &pegs in Pegs::value_variants() {
            let bar = solve::progress_bar(height, pegs)?;
            let shared = bar.clone();
            let run =
                interrupt::wait_for(Duration::MAX, move || solve::timed(height, pegs, &shared));
            bar.finish_and_clear();
            let run = run?.expect("there is no time limit")?;
            runs.push(Run { pegs: pegs.name(), height, moves: run.moves, wall_s: run.seconds });
        }
    }
    Ok(())
}

fn series(pegs: Pegs, runs: &[Run]) -> Series {
    let row = |run: &Run| Row { height: run.height, wall_s: Some(run.wall_s), ..Row::default() };
    let rows = runs.iter().filter(|run| run.pegs == pegs.name()).map(row).collect();
    Series { template: Row { series: pegs.name(), ..Row::default() }, rows, ..Series::default() }
}

fn summary(series: &Series) -> Summary {
    let moves: f64 = series.rows.iter().map(|row| length(row.height) as f64).sum();
    let seconds: f64 = series.rows.iter().filter_map(|row| row.wall_s).sum();
    let seconds_a_move = (seconds > NOISE_SECONDS && moves > 0.0).then(|| seconds / moves);
    Summary { pegs: series.name().into(), seconds_a_move, fit: series.fit(Quantity::Wall) }
}

fn report(runs: &[Run], summaries: &[Summary]) -> Result<String> {
    let kinds = summaries.iter().map(|summary| summary.pegs.clone());
    let header = ["discs".to_owned(), "moves".to_owned()].into_iter().chain(kinds).collect();
    let lines = runs.chunk_by(|one, next| one.height == next.height).map(|runs| {
        let times = runs.iter().map(|run| units::time(run.wall_s));
        [runs[0].height.to_string(), runs[0].moves.to_string()].into_iter().chain(times).collect()
    });
    let mut out = table::text([header].into_iter().chain(lines))?;

    for Summary { pegs, seconds_a_move, fit } in summaries {
        let Some(seconds) = *seconds_a_move else {
            writeln!(out, "{pegs}: too quick to measure; try taller towers")?;
            continue;
        };
        let forecast = units::rough_time(seconds * length(MAX_HEIGHT as u32) as f64);
        writeln!(
            out,
            "{pegs}: {} a move, so 64 discs would take {forecast}",
            units::time(seconds)
        )?;
        writeln!(out, "  {}", fit::describe("time", *fit))?;
    }
    Ok(out)
}
