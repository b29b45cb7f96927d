//! The files that a sweep can write, and where its table goes.

use std::io;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::plot::{self, Panel};
use crate::output::{self, Output};

/// The version of the JSON. A file with no version is version 1.
pub const VERSION: u64 = 2;

/// A spreadsheet takes text that starts with one of these for a formula, unless a `'` comes first.
pub const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

#[derive(clap::Args, Default)]
pub struct Export {
    /// Write the rows as CSV; - is standard output
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write the rows and the fits as JSON
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
    /// Write a plot as SVG
    #[arg(long, value_name = "FILE.svg")]
    pub plot: Option<PathBuf>,
}

/// The places for the CSV, the JSON and the plot, if they were asked for.
pub struct Outputs([Option<Output>; 3]);

impl Export {
    /// Fails now if a file could not be written later, or is among the `inputs`. Changes nothing.
    pub fn open(&self, inputs: &[&PathBuf]) -> Result<Outputs> {
        if let Some(path) = &self.plot {
            let is_svg = path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("svg"));
            ensure!(is_svg, "a plot is SVG, so {} must end in .svg", path.display());
        }
        let mut outputs = [None, None, None];
        for (index, path) in [&self.csv, &self.json, &self.plot].into_iter().enumerate() {
            let Some(path) = path else { continue };
            let output = Output::new(path)?;
            let is_input = inputs.iter().any(|input| output.would_replace(input));
            ensure!(!is_input, "{} is an input, so name another output", path.display());
            let is_new = outputs.iter().flatten().all(|other| *other != output);
            ensure!(is_new, "{} is named for two outputs", path.display());
            outputs[index] = Some(output);
        }
        Ok(Outputs(outputs))
    }
}

impl Outputs {
    /// Writes each file, even if another fails.
    pub fn save(&self, rows: &[impl Serialize], fits: &[Value], panels: &[Panel]) -> Result<()> {
        let [csv, json, plot] = &self.0;
        let all = || json!({ "version": VERSION, "rows": rows, "fits": fits });
        output::all_of([
            csv.iter().try_for_each(|file| file.write(&as_csv(rows)?)),
            json.iter().try_for_each(|file| file.write(format!("{:#}\n", all()).as_bytes())),
            plot.iter().try_for_each(|file| file.write(plot::svg(panels)?.as_bytes())),
        ])
    }

    /// Prints to standard output, or to standard error if a file goes there.
    pub fn print(&self, report: &str) -> Result<()> {
        match self.0.iter().flatten().any(Output::is_stdout) {
            true => output::print(io::stderr(), report.as_bytes()),
            false => output::print(io::stdout(), report.as_bytes()),
        }
    }
}

/// A column for each key that a row has in JSON.
fn as_csv(rows: &[impl Serialize]) -> Result<Vec<u8>> {
    let rows: Vec<Map<String, Value>> = serde_json::from_value(json!(rows))?;
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(rows[0].keys())?;
    for row in &rows {
        writer.write_record(row.values().map(cell))?;
    }
    Ok(writer.into_inner()?)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if text.starts_with(FORMULA_STARTS) => format!("'{text}"),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        number => number.to_string(),
    }
}
