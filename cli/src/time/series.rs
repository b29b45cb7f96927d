//! The measurements of one program, built in one way, and their fits.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::curve::{self, Curve};
use super::fit::{self, Fit, Point};
use super::quantity::{NOISE_SECONDS, Quantity};
use super::row::{Row, Status};

#[derive(Default)]
pub struct Series {
    /// What all its rows have in common, with no figures.
    pub template: Row,
    /// The cost at height 0, where there is nothing to solve. It may have no figures.
    pub fixed: Row,
    /// From low to high.
    pub rows: Vec<Row>,
    /// Whether it is one of this project's solvers, for which 64 discs mean something.
    pub is_hanoi: bool,
    /// The index of the series that its ratios are to.
    pub baseline: Option<usize>,
}

impl Series {
    pub fn name(&self) -> &str {
        &self.template.series
    }

    pub fn row(&self, height: u32) -> Option<&Row> {
        self.rows.iter().find(|row| row.height == height)
    }

    pub fn insert(&mut self, row: Row) {
        self.rows.insert(self.rows.partition_point(|lower| lower.height < row.height), row);
    }

    /// The row that gives the fixed cost: height 0, or else the lowest that compiled.
    pub fn base(&self) -> Option<&Row> {
        [&self.fixed].into_iter().chain(&self.rows).find(|row| row.wall_s.is_some())
    }

    pub fn points(&self, quantity: Quantity) -> Vec<Point> {
        self.rows.iter().filter_map(|row| row.point(quantity)).collect()
    }

    /// The growth of `quantity`, from height 0 if that was timed.
    pub fn curve(&self, quantity: Quantity) -> Curve {
        let points = self.points(quantity);
        // A CSV keeps only the median at height 0, and must give the same fit as its sweep.
        let fixed = self.fixed.point(quantity).map(|point| Point { noise: 0.0, ..point });
        let fixed = fixed.filter(|fixed| points.iter().all(|point| fixed.height < point.height));
        let all: Vec<Point> = fixed.into_iter().chain(points.clone()).collect();
        let floor = all.first().map_or(0.0, |base| base.cost * (1.0 + quantity.noise()));
        let misses: Vec<_> = self.rows.iter().map(|row| row.misses(quantity)).collect();
        let fit = Fit::new(&all, floor.max(NOISE_SECONDS), fit::correlation(&misses));
        let slope = curve::slope(&all, quantity.noise());
        Curve { name: self.name().into(), quantity, points, fit, slope }
    }

    /// Its rows as a file has them, each with the fixed cost.
    pub fn saved_rows(&self) -> impl Iterator<Item = Row> {
        self.rows.iter().map(|row| row.with_fixed(&self.fixed))
    }

    /// Its entry among the `fits` of the JSON.
    pub fn summary(&self) -> Value {
        json!({
            "series": self.name(),
            "example": self.template.example,
            "toolchain": self.template.toolchain,
            "fixed": self.base(),
            "time": self.curve(Quantity::Wall).fit,
            "cpu": self.curve(Quantity::Cpu).fit,
            "memory": self.curve(Quantity::Peak).fit,
        })
    }
}

/// CPU time if all the series have it, because a busy machine changes it less than wall time.
pub fn steady_time<'a>(all: impl IntoIterator<Item = &'a Series>) -> Quantity {
    let mut timed =
        all.into_iter().flat_map(|series| &series.rows).filter(|row| row.status == Status::Ok);
    if timed.all(|row| row.point(Quantity::Cpu).is_some()) { Quantity::Cpu } else { Quantity::Wall }
}

/// Makes each name one line that XML can hold, and numbers the later series that share one.
pub fn make_names_distinct(all: &mut [Series]) {
    let mut taken = HashSet::new();
    for series in all {
        let name = series.name().split_whitespace().collect::<Vec<_>>().join(" ");
        let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        let name = name.replace(is_unprintable, "\u{fffd}");
        let numbered = (2..).map(|number| format!("{name} #{number}"));
        let mut choices = [name.clone()].into_iter().chain(numbered);
        series.template.series =
            choices.find(|choice| taken.insert(choice.clone())).unwrap_or_default();
    }
}
