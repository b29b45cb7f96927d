//! The measurements at one height, as they are saved.

use serde::{Deserialize, Serialize};

use super::fit::Point;
use super::quantity::Quantity;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    #[default]
    Ok,
    Failed,
    Timeout,
    /// A lower height timed out.
    Skipped,
    /// The sweep ended before it came to this height.
    Stopped,
}

/// The figures are medians, and are present only if the status is `Ok`.
///
/// The fields up to `error` are version 1 of the files. Add a new one last.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    /// The target. In a file from `hanoi time run`, the kind of peg.
    #[serde(alias = "pegs")]
    pub example: String,
    /// Empty for the default one.
    pub toolchain: String,
    pub height: u32,
    pub status: Status,
    pub runs: usize,
    pub wall_s: Option<f64>,
    /// The slowest run less the quickest.
    pub spread_s: Option<f64>,
    pub cpu_s: Option<f64>,
    pub peak_mb: Option<f64>,
    pub output_bytes: Option<u64>,
    pub error: String,
    pub series: String,
    #[serde(flatten)]
    pub setup: Setup,
    pub wall_runs_s: Vec<f64>,
    pub cpu_runs_s: Vec<f64>,
    pub peak_runs_mb: Vec<f64>,
    /// All that rustc got, from cargo and `RUSTFLAGS` too. Empty if that is not known.
    pub rustc_flags: String,
    /// The medians of the series at height 0. Each row has them, so that a CSV does.
    pub fixed_wall_s: Option<f64>,
    pub fixed_cpu_s: Option<f64>,
    pub fixed_peak_mb: Option<f64>,
}

/// What it takes to repeat a measurement.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub mode: String,
    pub puzzle: String,
    pub flags: String,
    pub command: String,
    pub compiler: String,
    /// The `HANOI_` variables that were inherited, and a command's `RUSTFLAGS`.
    pub environment: String,
}

/// How one run ended.
pub enum Outcome {
    Finished {
        wall_s: f64,
        cpu_s: f64,
        peak_mb: f64,
        output_bytes: u64,
    },
    /// With the first lines of the error.
    Failed(String),
    TimedOut,
}

impl Row {
    /// A row of the same series with no figures.
    pub fn unmeasured(&self, height: u32) -> Self {
        let Self { example, toolchain, series, setup, rustc_flags, .. } = self.clone();
        let status = Status::Stopped;
        Self { example, toolchain, series, setup, rustc_flags, height, status, ..Self::default() }
    }

    /// This row with the medians of `fixed`, which is its series at height 0.
    pub fn with_fixed(&self, fixed: &Self) -> Self {
        let Self { wall_s: fixed_wall_s, cpu_s: fixed_cpu_s, peak_mb: fixed_peak_mb, .. } = *fixed;
        Self { fixed_wall_s, fixed_cpu_s, fixed_peak_mb, ..self.clone() }
    }

    /// The row at height 0, as far as this one tells of it.
    pub fn fixed(&self) -> Self {
        let Self { fixed_wall_s: wall_s, fixed_cpu_s: cpu_s, fixed_peak_mb: peak_mb, .. } = *self;
        Self { wall_s, cpu_s, peak_mb, ..Self::default() }
    }

    /// The name that it was given, or else that of its example and toolchain.
    pub fn series_name(&self) -> String {
        match (self.series.trim(), self.toolchain.trim()) {
            ("", "") => self.example.trim().into(),
            ("", toolchain) => format!("{} +{toolchain}", self.example.trim()),
            (name, _) => name.into(),
        }
    }

    /// Takes in one more run. One that did not finish voids the others.
    pub fn record(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Finished { wall_s, cpu_s, peak_mb, output_bytes } => {
                let add = |runs: &mut Vec<f64>, figure: f64| {
                    runs.push(figure);
                    quantile(runs, 0.5)
                };
                self.wall_s = add(&mut self.wall_runs_s, wall_s);
                self.cpu_s = add(&mut self.cpu_runs_s, cpu_s);
                self.peak_mb = add(&mut self.peak_runs_mb, peak_mb);
                let walls = || self.wall_runs_s.iter().copied();
                self.spread_s = Some(walls().fold(0.0, f64::max) - walls().fold(wall_s, f64::min));
                self.status = Status::Ok;
                self.runs += 1;
                self.output_bytes = Some(output_bytes);
            }
            Outcome::Failed(error) => {
                *self = Self { status: Status::Failed, error, ..self.unmeasured(self.height) }
            }
            Outcome::TimedOut => {
                *self = Self { status: Status::Timeout, ..self.unmeasured(self.height) }
            }
        }
    }

    /// The median, and each run's figure if the file kept them.
    fn figures(&self, quantity: Quantity) -> (Option<f64>, &[f64]) {
        match quantity {
            Quantity::Wall => (self.wall_s, &self.wall_runs_s),
            Quantity::Cpu => (self.cpu_s, &self.cpu_runs_s),
            Quantity::Peak => (self.peak_mb, &self.peak_runs_mb),
        }
    }

    /// The figure that a quarter of the runs are below.
    pub fn lower_quartile(&self, quantity: Quantity) -> Option<f64> {
        let (median, runs) = self.figures(quantity);
        quantile(runs, 0.25).or(median)
    }

    /// How far each run is from the mean, on a log scale.
    pub fn misses(&self, quantity: Quantity) -> Vec<f64> {
        let logs = self.figures(quantity).1.iter().map(|run| run.ln());
        let mean = logs.clone().sum::<f64>() / logs.len() as f64;
        logs.map(|log| log - mean).collect()
    }

    pub fn point(&self, quantity: Quantity) -> Option<Point> {
        let (cost, runs) = self.figures(quantity);
        let cost = cost.filter(|&cost| cost > 0.0 && self.status == Status::Ok)?;
        let deviation = match (runs.len(), quantity) {
            (2.., _) => {
                let squares: f64 = runs.iter().map(|run| (run / cost).ln().powi(2)).sum();
                (squares / (runs.len() - 1) as f64).sqrt()
            }
            (_, Quantity::Peak) => 0.0,
            // Version 1 kept only the range of the wall times, which is about two deviations.
            _ => self.spread_s.unwrap_or(0.0) / self.wall_s? / 2.0,
        };
        // A median is 1.25 times as uncertain as a mean.
        let noise = 1.25 * deviation / (self.runs.max(1) as f64).sqrt();
        Some(Point { height: self.height, cost, noise })
    }
}

/// The value that `share` of the others are below. It may lie between two of them.
fn quantile(values: &[f64], share: f64) -> Option<f64> {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    let place = share * values.len().checked_sub(1)? as f64;
    let (below, above) = (values[place.floor() as usize], values[place.ceil() as usize]);
    Some(below + place.fract() * (above - below))
}
