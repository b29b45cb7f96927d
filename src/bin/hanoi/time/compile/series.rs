//! The measurements of one example on one toolchain.

use serde::Serialize;

use super::measure::Sample;
use crate::time::export::as_text;
use crate::time::fit::{Fit, Point, median};

pub struct Series {
    example: String,
    /// Empty for the default one.
    toolchain: String,
    /// The cost at height 0, where there is nothing to solve, if the example compiles there.
    pub fixed: Option<Row>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ok,
    Failed,
    Timeout,
    Skipped,
}

/// One height. The figures are medians, and are present only if the status is `Ok`.
#[derive(Serialize)]
pub struct Row {
    #[serde(serialize_with = "as_text")]
    pub example: String,
    #[serde(serialize_with = "as_text")]
    pub toolchain: String,
    pub height: u32,
    pub status: Status,
    pub wall_s: Option<f64>,
    /// The slowest run less the quickest.
    pub spread_s: Option<f64>,
    pub cpu_s: Option<f64>,
    pub peak_mb: Option<f64>,
    pub output_bytes: Option<u64>,
    pub error: String,
}

#[derive(Serialize)]
pub struct Summary<'a> {
    example: &'a str,
    toolchain: &'a str,
    fixed: &'a Option<Row>,
    time: Option<Fit>,
    memory: Option<Fit>,
}

impl Row {
    pub fn with(self, samples: &[Sample]) -> Self {
        let walls = || samples.iter().map(|sample| sample.wall_s);
        Self {
            wall_s: median(walls()),
            spread_s: walls()
                .reduce(f64::max)
                .zip(walls().reduce(f64::min))
                .map(|(max, min)| max - min),
            cpu_s: median(samples.iter().map(|sample| sample.cpu_s)),
            peak_mb: median(samples.iter().map(|sample| sample.peak_mb)),
            output_bytes: samples.last().map(|sample| sample.output_bytes),
            ..self
        }
    }

    pub fn time(&self) -> Option<Point> {
        Some(Point { height: self.height, cost: self.wall_s?, spread: self.spread_s? })
    }

    pub fn memory(&self) -> Option<Point> {
        Some(Point { height: self.height, cost: self.peak_mb?, spread: 0.0 })
    }
}

impl Series {
    pub fn new(example: &str, toolchain: &str) -> Self {
        Self { example: example.into(), toolchain: toolchain.into(), fixed: None, rows: Vec::new() }
    }

    pub fn name(&self) -> String {
        match self.toolchain.as_str() {
            "" => self.example.clone(),
            toolchain => format!("{} +{toolchain}", self.example),
        }
    }

    /// A row with no figures.
    pub fn row(&self, height: u32, status: Status) -> Row {
        Row {
            example: self.example.clone(),
            toolchain: self.toolchain.clone(),
            height,
            status,
            wall_s: None,
            spread_s: None,
            cpu_s: None,
            peak_mb: None,
            output_bytes: None,
            error: String::new(),
        }
    }

    pub fn points(&self, quantity: fn(&Row) -> Option<Point>) -> Vec<Point> {
        self.rows.iter().filter_map(quantity).collect()
    }

    /// The row that gives the fixed cost: height 0, or else the lowest that compiled.
    pub fn base(&self) -> Option<&Row> {
        self.fixed.iter().chain(&self.rows).find(|row| row.status == Status::Ok)
    }

    pub fn fit(&self, quantity: fn(&Row) -> Option<Point>) -> Option<Fit> {
        Fit::new(&self.points(quantity), quantity(self.base()?)?.cost, 0.0)
    }

    pub fn summary(&self) -> Summary<'_> {
        Summary {
            example: &self.example,
            toolchain: &self.toolchain,
            fixed: &self.fixed,
            time: self.fit(Row::time),
            memory: self.fit(Row::memory),
        }
    }
}
