//! Turns the arguments into series, each with the job that it runs.

use std::env;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use typed_hanoi::Rules;

use super::invocation::{Invocation, Request, check_flag};
use super::measure::{self, Job};
use super::target::Selection;
use super::{Args, HEIGHT_VARIABLE, PUZZLE_VARIABLE, each_of, names, or_just};
use crate::time::row::{Row, Setup};
use crate::time::series::{self, Series};

/// A toolchain's name, which is empty for the default one, and the flags for it alone.
#[derive(Clone, Default)]
struct Toolchain<'a> {
    name: &'a str,
    flags: Vec<&'a str>,
}

/// Builds the dependencies of every series first, so that a misspelt name costs no sweep.
pub fn prepare(args: &Args, bar: &ProgressBar) -> Result<(Vec<Series>, Vec<Job>)> {
    let mut planned = all_rust_series(args, bar)?;
    for line in &args.command {
        planned.push(shell_series(line, args)?);
    }
    let (mut all, jobs): (Vec<Series>, Vec<Job>) = planned.into_iter().unzip();

    ensure!(
        args.name.is_empty() || args.name.len() == all.len(),
        "give one --name for each series, in this order: {}",
        all.iter().map(Series::name).collect::<Vec<_>>().join(", ")
    );
    for (series, name) in all.iter_mut().zip(&args.name) {
        series.template.series.clone_from(name);
    }
    series::make_names_distinct(&mut all);
    for (index, series) in all.iter_mut().enumerate() {
        series.baseline = (index > 0).then_some(0);
        series.fixed = series.template.unmeasured(0);
        series.rows = args.heights.0.iter().map(|&each| series.template.unmeasured(each)).collect();
    }
    Ok((all, jobs))
}

/// A series for each target on each toolchain, in each mode, for each puzzle.
fn all_rust_series(args: &Args, bar: &ProgressBar) -> Result<Vec<(Series, Job)>> {
    if args.selection.wanted().is_empty() && !args.command.is_empty() {
        let lists = [&args.toolchain, &args.mode, &args.puzzle, &args.flags];
        ensure!(
            lists.iter().all(|list| list.is_empty()) && args.selection == Selection::default(),
            "options for cargo and rustc do not reach a --command; add a target, such as --lib or --example"
        );
        return Ok(Vec::new());
    }
    let toolchains = args.toolchain.iter().flat_map(|text| toolchains(text));
    let toolchains = or_just(toolchains.collect(), Toolchain::default());
    let modes = or_just(each_of(&args.mode).map(mode).collect::<Result<_>>()?, "build");
    let puzzles =
        args.puzzle.iter().flat_map(|list| list.split(',')).filter(|name| !name.trim().is_empty());
    let puzzles = or_just(puzzles.map(|name| puzzle(name).map(Some)).collect::<Result<_>>()?, None);
    let own_flags = toolchains.iter().flat_map(|toolchain| toolchain.flags.iter().copied());
    own_flags.chain(args.flags.iter().map(String::as_str)).try_for_each(check_flag)?;

    let mut planned = Vec::new();
    for target in args.selection.targets(toolchains[0].name)? {
        bar.set_message(format!("building the dependencies of {}", target.name));
        for toolchain in &toolchains {
            let flags = toolchain.flags.iter().map(ToString::to_string).chain(args.flags.clone());
            for &mode in &modes {
                for &puzzle in &puzzles {
                    let (target, flags) = (target.clone(), flags.clone().collect());
                    let request =
                        Request { target, toolchain: toolchain.name.into(), mode, puzzle, flags };
                    planned.push(rust_series(request, &toolchain.flags, args)?);
                }
            }
        }
    }
    Ok(planned)
}

/// The series that `request` will fill, once its target has been tried out.
fn rust_series(request: Request, own_flags: &[&str], args: &Args) -> Result<(Series, Job)> {
    let invocation = Invocation::learn(&request, args)?;
    measure::try_out(&request, &invocation, args)?;
    let puzzle = request.puzzle;
    let setup = Setup {
        mode: request.mode.into(),
        puzzle: puzzle.unwrap_or_default().into(),
        flags: request.flags.join(" "),
        compiler: invocation.version()?,
        environment: inherited(|name| {
            let is_replaced = name == args.variable || puzzle.is_some() && name == PUZZLE_VARIABLE;
            name.starts_with("HANOI_") && !is_replaced
        }),
        ..Setup::default()
    };
    let mut template = Row {
        example: request.target.name.clone(),
        toolchain: request.toolchain.clone(),
        setup,
        ..Row::default()
    };
    let name = template.series_name();
    let unusual_mode = (request.mode != "build").then_some(request.mode);
    template.series = [&[name.as_str()], own_flags, unusual_mode.as_slice(), puzzle.as_slice()]
        .concat()
        .join(" ");

    let is_hanoi = request.target.package == "typed-hanoi" && args.variable == HEIGHT_VARIABLE;
    Ok((Series { template, is_hanoi, ..Series::default() }, Job::Rustc(request)))
}

/// A series that is named after the program that `line` starts with. It runs `line` once, so that
/// no timed run has to read the program from disk.
fn shell_series(line: &str, args: &Args) -> Result<(Series, Job)> {
    let job = Job::Shell(line.into());
    job.measure(&mut Row::default(), args)?;
    let program = line.split_whitespace().find(|word| !word.contains('=')).unwrap_or(line);
    let environment = inherited(|name| {
        name.starts_with("HANOI_") && name != args.variable || name.ends_with("RUSTFLAGS")
    });
    let setup = Setup { command: line.into(), environment, ..Setup::default() };
    let template = Row { series: program.into(), setup, ..Row::default() };
    Ok((Series { template, ..Series::default() }, job))
}

/// The variables that reach the compiler from outside and matter, as `NAME=value; NAME=value`.
fn inherited(matters: impl Fn(&str) -> bool) -> String {
    let mut settings: Vec<String> = env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value)))
        .filter(|(name, value)| matters(name) && !value.is_empty())
        .map(|(name, value)| format!("{name}={}", value.display()))
        .collect();
    settings.sort();
    settings.join("; ")
}

/// Reads names, and then any flags, which belong to the last name: `stable, nightly -Zthreads=2`.
fn toolchains(text: &str) -> Vec<Toolchain<'_>> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let (lists, flags) =
        words.split_at(words.iter().take_while(|word| !word.starts_with('-')).count());
    let named = |name| Toolchain { name: str::trim_start_matches(name, '+'), flags: Vec::new() };
    let mut all: Vec<_> = lists.iter().flat_map(|list| names(list)).map(named).collect();
    let last = all.pop().unwrap_or_default();
    all.push(Toolchain { flags: flags.into(), ..last });
    all
}

fn mode(name: &str) -> Result<&'static str> {
    let mode =
        ["check", "build", "release"].into_iter().find(|mode| mode.eq_ignore_ascii_case(name));
    mode.with_context(|| format!("--mode must be check, build or release, not `{name}`"))
}

fn puzzle(name: &str) -> Result<&'static str> {
    let choices = Rules::ALL.map(|rules| rules.name()).join(", ");
    let puzzle = name.trim().parse().ok().map(|rules: Rules| rules.name());
    puzzle.with_context(|| format!("--puzzle must be one of {choices}, not `{name}`"))
}
