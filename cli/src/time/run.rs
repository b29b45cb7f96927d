//! `hanoi time run`

use std::fmt::Write;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use serde::Serialize;
use serde_json::{Value, json};
use typed_hanoi::limits::MAX_HEIGHT;

use super::curve::Curve;
use super::export::Export;
use super::heights::{Heights, heights};
use super::quantity::{NOISE_SECONDS, Quantity};
use super::row::Row;
use super::series::Series;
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

pub fn run(args: &Args) -> Result<()> {
    let outputs = args.export.open(&[])?;
    interrupt::catch()?;
    let mut runs = Vec::new();
    let swept = sweep(&args.heights, &mut runs);

    let curves: Vec<Curve> =
        Pegs::value_variants().iter().map(|&pegs| curve(pegs, &runs)).collect();
    let fits: Vec<Value> = curves.iter().map(summary).collect();
    let text = report(&runs, &curves)?;
    // A sweep that was stopped before it began must not replace the earlier files.
    let saved = if runs.is_empty() { Ok(()) } else { outputs.save(&runs, &fits, &[curves]) };
    output::all_of([swept, saved, outputs.print(&text)])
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

fn curve(pegs: Pegs, runs: &[Run]) -> Curve {
    let row = |run: &Run| Row { height: run.height, wall_s: Some(run.wall_s), ..Row::default() };
    let rows = runs.iter().filter(|run| run.pegs == pegs.name()).map(row).collect();
    let template = Row { series: pegs.name(), ..Row::default() };
    Series { template, rows, ..Series::default() }.curve(Quantity::Wall)
}

/// The mean over all the moves made, so that taller towers count for more.
fn seconds_a_move(curve: &Curve) -> Option<f64> {
    let moves: f64 = curve.points.iter().map(|point| length(point.height) as f64).sum();
    let seconds: f64 = curve.points.iter().map(|point| point.cost).sum();
    (seconds > NOISE_SECONDS && moves > 0.0).then(|| seconds / moves)
}

/// An entry among the `fits` of the JSON.
fn summary(curve: &Curve) -> Value {
    json!({ "pegs": curve.name, "seconds_a_move": seconds_a_move(curve), "fit": curve.fit })
}

fn report(runs: &[Run], curves: &[Curve]) -> Result<String> {
    let kinds = curves.iter().map(|curve| curve.name.clone());
    let header = ["discs".to_owned(), "moves".to_owned()].into_iter().chain(kinds).collect();
    let lines = runs.chunk_by(|one, next| one.height == next.height).map(|runs| {
        let times = runs.iter().map(|run| units::time(run.wall_s));
        [runs[0].height.to_string(), runs[0].moves.to_string()].into_iter().chain(times).collect()
    });
    let mut out = table::text([header].into_iter().chain(lines))? + "\n";

    for curve @ Curve { name: pegs, .. } in curves {
        let Some(seconds) = seconds_a_move(curve) else {
            writeln!(out, "{pegs}: too quick to measure; try taller towers")?;
            continue;
        };
        let forecast = units::rough_time(seconds * length(MAX_HEIGHT as u32) as f64);
        let each = units::time(seconds);
        writeln!(out, "{pegs}: {each} a move, so 64 discs would take {forecast}")?;
        writeln!(out, "  {}", curve.finding())?;
    }
    Ok(out)
}
