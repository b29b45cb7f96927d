//! Reads the JSON or CSV that a sweep saved, in any version and after a spreadsheet has had it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use csv::StringRecord;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::export::{FORMULA_STARTS, VERSION};
use super::row::{Row, Status};
use super::series::{self, Series};
use crate::args;

const MOST_MEGABYTES: usize = 100;

#[derive(Deserialize)]
struct Saved {
    rows: Vec<Row>,
    #[serde(default)]
    fits: Vec<SavedFit>,
}

/// The fits are worked out again, but the fixed cost is a measurement.
#[derive(Deserialize)]
struct SavedFit {
    fixed: Option<Row>,
}

pub fn read(path: &Path) -> Result<Vec<Series>> {
    let mut bytes = Vec::new();
    let file = DecodeReaderBytesBuilder::new().strip_bom(true).build(File::open(path)?);
    let most = MOST_MEGABYTES * 1_000_000;
    file.take(most as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= most, "it is over the limit of {MOST_MEGABYTES} MB");
    let text = String::from_utf8_lossy(&bytes);
    let saved = if text.trim_start().starts_with('{') { json(&text)? } else { csv(&text)? };
    ensure!(!saved.rows.is_empty(), "it has no rows");

    let mut all: Vec<Series> = Vec::new();
    for row in saved.rows {
        let name = row.series_name();
        ensure!(!name.is_empty(), "the row for height {} names no series or example", row.height);
        ensure!(
            row.status != Status::Ok || row.wall_s.is_some_and(|seconds| seconds > 0.0),
            "`{name}` at height {} is ok, but has no wall_s above 0",
            row.height
        );
        // A height that comes twice belongs to a second series of the same name.
        let has_room =
            |series: &&mut Series| series.name() == name && series.row(row.height).is_none();
        if let Some(series) = all.iter_mut().find(has_room) {
            series.insert(row);
        } else {
            let template = Row { series: name.clone(), ..row.unmeasured(0) };
            let mut fixed = saved.fits.iter().filter_map(|fit| fit.fixed.clone());
            let fixed = fixed.find(|fixed| fixed.series_name() == name).unwrap_or(row.fixed());
            all.push(Series { template, fixed, rows: vec![row], ..Series::default() });
        }
    }
    series::make_names_distinct(&mut all);
    Ok(all)
}

fn json(text: &str) -> Result<Saved> {
    let file: Value = serde_json::from_str(text)?;
    let version = file["version"].as_u64().unwrap_or(1);
    ensure!(version <= VERSION, "it is version {version}, and this hanoi reads 1 to {VERSION}");
    let mut rows = file["rows"].as_array().into_iter().flatten();
    ensure!(rows.all(|row| row.get("height").is_some()), "a row has no height");
    Ok(serde_json::from_str(text)?)
}

/// The header is the first line that names the columns, and it shows which separator is in use.
fn csv(text: &str) -> Result<Saved> {
    for separator in *b",;\t|" {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
        let mut records = reader.from_reader(text.as_bytes()).into_records().flatten();
        let columns = |record: StringRecord| record.iter().map(str::to_lowercase).collect();
        let is_header = |names: &Vec<String>| {
            ["height", "wall_s"].iter().all(|name| names.contains(&name.to_string()))
        };
        let Some(header) = records.by_ref().map(columns).find(is_header) else { continue };

        let filled = records.filter(|record| record.iter().any(|cell| !cell.is_empty()));
        let rows = filled.filter(|record| !is_total(&header, record)).map(|record| {
            let line = record.position().map_or(0, csv::Position::line);
            row(&header, &record, separator).with_context(|| format!("line {line}"))
        });
        return Ok(Saved { rows: rows.collect::<Result<_>>()?, fits: Vec::new() });
    }
    bail!("it is neither JSON nor a CSV with the columns height and wall_s")
}

/// Whether this is a spreadsheet's own row, with a label such as "Total" or "Grand total".
fn is_total(header: &[String], record: &StringRecord) -> bool {
    let cells = || header.iter().zip(record).filter(|(_, cell)| !cell.is_empty());
    let is_label = |cell: &str| cell.to_lowercase().trim_end_matches([':', 's']).ends_with("total");
    cells().all(|(column, _)| column != "status") && cells().any(|(_, cell)| is_label(cell))
}

fn row(header: &[String], record: &StringRecord, separator: u8) -> Result<Row> {
    let mut fields = Map::new();
    for (index, cell) in record.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        ensure!(index < header.len(), "it has more cells than the header");
        let column = header[index].as_str();
        let decimal = |text: &str| decimal(text, separator);
        let whole = decimal(cell).filter(|number| number.fract() == 0.0).map(|whole| whole as u64);
        let value = match column.trim_start_matches("fixed_") {
            "height" | "runs" => whole.map(Value::from),
            "output_bytes" => {
                whole.or(args::count(&cell.replace(char::is_whitespace, " ")).ok()).map(Value::from)
            }
            "wall_s" | "spread_s" | "cpu_s" | "peak_mb" => decimal(cell).map(Value::from),
            "wall_runs_s" | "cpu_runs_s" | "peak_runs_mb" => {
                cell.split_whitespace().map(decimal).collect::<Option<Vec<_>>>().map(Value::from)
            }
            "status" => Some(json!(cell.to_lowercase())),
            _ => Some(json!(
                cell.strip_prefix('\'')
                    .filter(|text| text.starts_with(FORMULA_STARTS))
                    .unwrap_or(cell)
            )),
        };
        let value =
            value.with_context(|| format!("{column} is `{cell}`, which is not a plain number"))?;
        fields.insert(column.into(), value);
    }
    for column in header.iter().filter(|name| matches!(name.as_str(), "height" | "status")) {
        ensure!(
            fields.contains_key(column),
            "it has no {column}; remove it if it is no measurement"
        );
    }
    Ok(serde_json::from_value(fields.into())?)
}

/// A comma is the decimal mark, except that between commas `1,234` could be over a thousand.
fn decimal(text: &str, separator: u8) -> Option<f64> {
    let could_group = |(whole, rest): (&str, &str)| whole != "0" && rest.len() == 3;
    if separator == b',' && text.split_once(',').is_some_and(could_group) {
        return None;
    }
    text.replace(',', ".").parse().ok().filter(|number| (0.0..f64::INFINITY).contains(number))
}
