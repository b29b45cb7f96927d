//! Series as a table, as findings, and as panels of a plot.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use anyhow::Result;
use indicatif::DecimalBytes;
use typed_hanoi::limits::MAX_HEIGHT;

use super::fit::Shape;
use super::plot::Panel;
use super::quantity::Quantity;
use super::row::{Row, Status};
use super::series::{self, Series};
use super::table;
use crate::units;

const QUANTITIES: [Quantity; 3] = [Quantity::Cpu, Quantity::Wall, Quantity::Peak];

pub fn panels(all: &[Series]) -> [Panel; 2] {
    [series::steady_time(all), Quantity::Peak]
        .map(|quantity| all.iter().map(|series| series.curve(quantity)).collect())
}

/// Each series beside its baseline, or alone if it is in no pair. Then the findings on each.
pub fn text(all: &[Series]) -> Result<String> {
    let mut out = String::new();
    for (index, series) in all.iter().enumerate() {
        if let Some(baseline) = series.baseline {
            out += &side_by_side(&[&all[baseline], series])?;
        } else if all.iter().all(|other| other.baseline != Some(index)) {
            out += &side_by_side(&[series])?;
        }
    }
    out.push('\n');
    let time = series::steady_time(all);
    for series in all {
        findings(&mut out, series, time)?;
    }
    Ok(out)
}

/// One line for each height, with the figures of each series, and the ratios if there are two.
fn side_by_side(shown: &[&Series]) -> Result<String> {
    let rows = shown.iter().flat_map(|series| &series.rows);
    let heights: BTreeSet<u32> = rows.map(|row| row.height).collect();
    let part = |title: &str, columns: &[&str], cells: &dyn Fn(u32) -> Vec<String>| {
        let header = columns.iter().map(ToString::to_string).collect();
        let lines = [header].into_iter().chain(heights.iter().map(|&height| cells(height)));
        table::text(lines).map(|text| format!("{title}\n{text}"))
    };
    let mut parts = vec![part("", &["height"], &|height| vec![height.to_string()])?];
    for series in shown {
        let columns = ["cpu", "wall", "peak", "output"];
        parts.push(part(series.name(), &columns, &|height| figures(series.row(height)))?);
    }
    if let [old, new] = shown {
        parts.push(part("ratio", &["cpu", "wall", "peak"], &|height| ratios(old, new, height))?);
    }
    table::beside(&parts)
}

/// The medians and the size of the output, or the status of a row that has none.
fn figures(row: Option<&Row>) -> Vec<String> {
    let measured = row.filter(|row| row.status == Status::Ok);
    let status = row.filter(|row| row.status != Status::Ok).map(|row| format!("{:?}", row.status));
    let [cpu, wall, peak] = QUANTITIES.map(|each| Some(each.show(measured?.point(each)?.cost)));
    let output = measured.and_then(|row| Some(DecimalBytes(row.output_bytes?).to_string()));
    let cells = [status.map(|name| name.to_lowercase()).or(cpu), wall, peak, output];
    cells.map(|cell| cell.unwrap_or("-".into())).into()
}

fn ratios(old: &Series, new: &Series, height: u32) -> Vec<String> {
    let cost = |series: &Series, quantity| Some(series.row(height)?.point(quantity)?.cost);
    let ratio = |quantity| Some(units::ratio(cost(new, quantity)? / cost(old, quantity)?));
    QUANTITIES.map(|quantity| ratio(quantity).unwrap_or("-".into())).into()
}

fn findings(out: &mut String, series: &Series, time: Quantity) -> fmt::Result {
    writeln!(out, "{}:", series.name())?;
    let fixed = [time, Quantity::Peak].map(|quantity| {
        let base = series.base()?.point(quantity).filter(|base| base.height == 0)?;
        Some(format!("{} of {}", quantity.show(base.cost), quantity.name()))
    });
    if let [Some(time), Some(memory)] = fixed {
        writeln!(out, "  fixed cost, at height 0: {time} and {memory}")?;
    }
    let (time, memory) = (series.curve(time), series.curve(Quantity::Peak));
    writeln!(out, "  {}", time.finding())?;
    if let Some(fit) = time.fit.filter(|fit| series.is_hanoi && fit.shape == Shape::Exponential) {
        // The error in p tells at each step past the heights that were timed.
        let top = time.points.last().map_or(0.0, |point| point.height.into());
        let at = |p: f64| fit.fixed + (fit.at(top) - fit.fixed) * p.powf(MAX_HEIGHT as f64 - top);
        let forecast = units::time_between(at(fit.p - fit.p_error), at(fit.p + fit.p_error));
        writeln!(out, "  at that rate, {MAX_HEIGHT} discs would take {forecast}")?;
    }
    if memory.clear_fit().is_some() {
        writeln!(out, "  {}", memory.finding())?;
    }
    let mut failures = series.rows.iter().filter(|row| row.status == Status::Failed);
    if let Some(first) = failures.next() {
        writeln!(out, "  height {} failed: {}", first.height, first.error.replace('\n', "\n  "))?;
        if let more @ 1.. = failures.count() {
            writeln!(out, "  and {more} more failed; --csv and --json keep each error")?;
        }
    }
    Ok(())
}
