//! Columns that line up.

use std::io::Write;

use anyhow::Result;
use tabwriter::{Alignment, TabWriter};

/// Rows of cells, aligned to the right.
pub fn text(rows: impl IntoIterator<Item = Vec<String>>) -> Result<String> {
    let mut table = TabWriter::new(Vec::new()).alignment(Alignment::Right).minwidth(0).padding(0);
    for row in rows {
        writeln!(table, "{}\t", row.join("\t  "))?;
    }
    Ok(String::from_utf8(table.into_inner()?)?)
}

/// Tables of the same length, from left to right with a bar between.
pub fn beside(tables: &[String]) -> Result<String> {
    let tables: Vec<Vec<&str>> = tables.iter().map(|table| table.lines().collect()).collect();
    let line = |number: usize| tables.iter().map(move |lines| format!("{} |", lines[number]));
    text((0..tables[0].len()).map(|number| line(number).collect()))
}
