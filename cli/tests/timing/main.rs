//! `hanoi time`. How long anything takes is for the benchmarks, and no test here depends on it.

#[path = "../common/mod.rs"]
mod common;

mod compare;
mod growth;
mod output;
mod sweep;
mod targets;

use common::cargo::{UserCrate, column};

/// A column of the file `t.csv` that a sweep saved in this crate.
fn cells(user: &UserCrate, name: &str) -> Vec<String> {
    column(&user.path().join("t.csv"), name)
}

/// The lines of the tables in a report, with single spaces.
fn table(report: &str) -> Vec<String> {
    let lines = report.lines().take_while(|line| !line.is_empty());
    lines.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}
