//! `hanoi time compare`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::export::Export;
use super::series::{self, Series};
use super::{import, pairing, report};
use crate::{args, output, units};

#[derive(clap::Args)]
pub struct Args {
    /// The JSON or CSV that the ratios are to
    old: PathBuf,
    /// The JSON or CSV to compare with it
    #[arg(required = true)]
    new: Vec<PathBuf>,
    /// Exit with 1 if any height of OLD is missing, fails or takes over RATIO times as long
    #[arg(long, value_name = "RATIO", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| args::decimal_in(text, 1.0..=1000.0))]
    fail_over: Option<f64>,
    /// Write a plot as SVG; - is standard output
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let export = Export { plot: args.plot.clone(), ..Export::default() };
    let outputs = export.open(&Vec::from_iter(args.new.iter().chain([&args.old])))?;
    let read =
        |path: &Path| import::read(path).with_context(|| format!("cannot read {}", path.display()));
    let mut all = read(&args.old)?;
    let mut files = vec![args.old.as_path(); all.len()];
    let old_count = all.len();
    for path in &args.new {
        let mut new = read(path)?;
        pairing::pair(&all[..old_count], &mut new).with_context(|| {
            format!("cannot compare {} with {}", path.display(), args.old.display())
        })?;
        all.extend(new);
        files.resize(all.len(), path);
    }
    for (series, file) in all.iter_mut().zip(files) {
        series.template.series = format!("{}: {}", file.display(), series.name());
    }
    series::make_names_distinct(&mut all);

    let mut text = report::text(&all)?;
    text.extend(all.iter().filter_map(|new| Some(changes(&all[new.baseline?], new))));
    let mut status = ExitCode::SUCCESS;
    if let Some(limit) = args.fail_over {
        let faults = faults(&all, old_count, limit);
        if faults.is_empty() {
            text += &format!("pass: every height is within the limit of {limit}\n");
        } else {
            text += &format!("fail, with a limit of {limit}: {}\n", faults.join("; "));
            status = ExitCode::FAILURE;
        }
    }
    let saved = outputs.save(&[(); 0], &[], &report::panels(&all));
    output::all_of([saved, outputs.print(&text)]).map(|()| status)
}

/// Says how the two were built differently, as far as their files tell.
fn changes(old: &Series, new: &Series) -> String {
    let both = [&old.template, &new.template];
    if both.iter().any(|row| row.setup.compiler.is_empty() && row.setup.command.is_empty()) {
        return String::new();
    }
    let all_flags = both.map(|row| &row.rustc_flags);
    let has_all_flags = all_flags.iter().all(|flags| !flags.is_empty());
    let parts = [
        ("command", both.map(|row| &row.setup.command)),
        ("compiler", both.map(|row| &row.setup.compiler)),
        ("flags", if has_all_flags { all_flags } else { both.map(|row| &row.setup.flags) }),
        ("environment", both.map(|row| &row.setup.environment)),
    ];
    let (old, new) = (old.name(), new.name());
    let say = |(part, [was, now]): &(&str, [&String; 2])| {
        format!("{new} differs from {old} in {part}:\n  was `{was}`\n  now `{now}`\n")
    };
    parts.iter().filter(|(_, [was, now])| was != now).map(say).collect()
}

/// Names each of the first `old_count` series that has no new one, and each new one that regressed.
fn faults(all: &[Series], old_count: usize, limit: f64) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, old) in all[..old_count].iter().enumerate() {
        let successors = all.iter().filter(|new| new.baseline == Some(index));
        if successors.clone().count() == 0 {
            faults.push(format!("{} pairs with no new series", old.name()));
        }
        faults.extend(successors.filter_map(|new| regression(old, new, limit)));
    }
    faults
}

/// Says where `new` first takes over `limit` times as long as `old`, or has no time.
///
/// Noise only slows a run, so the quicker new runs are judged. A margin from the spread would not
/// do: one slower run would widen it.
fn regression(old: &Series, new: &Series, limit: f64) -> Option<String> {
    let time = series::steady_time([old, new]);
    old.rows.iter().filter_map(|row| row.point(time)).find_map(|before| {
        let (name, height) = (new.name(), before.height);
        let Some(now) = new.row(height).and_then(|row| row.point(time)) else {
            return Some(format!("{name} has no time at height {height}"));
        };
        let ratio = units::ratio(now.cost / before.cost);
        let is_over = new.row(height)?.lower_quartile(time)? > limit * before.cost;
        is_over.then(|| format!("{name} takes {ratio} times as long at height {height}"))
    })
}
