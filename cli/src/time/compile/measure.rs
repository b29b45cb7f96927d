//! Runs a compiler once, and says what it cost and how it ended.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use tempfile::{NamedTempFile, TempDir};
use wait4::ResUse;

use super::invocation::{Invocation, Request};
use super::{Args, PUZZLE_VARIABLE, log, process, products};
use crate::time::row::{Outcome, Row};

/// What a series runs at each height.
pub enum Job {
    Rustc(Request),
    /// A line for `sh`, with `{height}` in it where the height goes.
    Shell(String),
}

/// Where the messages and the files of one run go.
struct Scratch {
    log: NamedTempFile,
    folder: TempDir,
}

impl Job {
    /// Runs once at the height of `row`, and notes there the flags that rustc got.
    pub fn measure(&self, row: &mut Row, args: &Args) -> Result<Outcome> {
        let scratch = Scratch::new()?;
        match self {
            // A library or a build script may read the height too. So cargo brings them up to date
            // before each compile, and says again how it would call rustc.
            Self::Rustc(request) => {
                let record = NamedTempFile::new()?;
                let mut cargo = request.cargo(row.height, record.path(), args)?;
                if scratch.run(&mut cargo, args)?.is_none() {
                    return Ok(Outcome::TimedOut);
                }
                let Some(invocation) = Invocation::read(record.path()) else {
                    return Ok(Outcome::Failed(log::excerpt(scratch.log.path())?));
                };
                row.rustc_flags = invocation.all_flags(&request.flags);
                let mut rustc = invocation.command(&request.flags, scratch.folder.path());
                self.time(&mut rustc, &scratch, args)
            }
            Self::Shell(line) => {
                let (mut shell, height) = (Command::new("sh"), row.height.to_string());
                shell.args(["-c", &line.replace("{height}", &height)]);
                self.time(shell.env(&args.variable, height), &scratch, args)
            }
        }
    }

    fn time(&self, command: &mut Command, scratch: &Scratch, args: &Args) -> Result<Outcome> {
        let Some((used, wall)) = scratch.run(command, args)? else { return Ok(Outcome::TimedOut) };
        let log = scratch.log.path();
        let output_bytes = match (self, used.status.code()) {
            (Self::Rustc(_), Some(0)) => products::largest(scratch.folder.path())?,
            (_, Some(code)) if self.has_answered(code, log, &args.expect_error)? => {
                log.metadata()?.len()
            }
            _ => {
                let excerpt = log::excerpt(log)?;
                let ending = || format!("it ended with {}", used.status);
                return Ok(Outcome::Failed(if excerpt.is_empty() { ending() } else { excerpt }));
            }
        };
        Ok(Outcome::Finished {
            wall_s: wall.as_secs_f64(),
            cpu_s: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
            peak_mb: used.rusage.maxrss as f64 / 1e6,
            output_bytes,
        })
    }

    /// A crash is never an answer. rustc reports errors with 1, and a shell a crash with over 125.
    fn has_answered(&self, code: i32, log: &Path, expected: &[String]) -> io::Result<bool> {
        let is_expected = || {
            expected.iter().try_fold(false, |found, text| Ok(found || log::contains(log, text)?))
        };
        match (self, code) {
            (_, 0) => Ok(true),
            (Self::Rustc(_), 1) if log::is_answer(log)? => Ok(true),
            (Self::Rustc(_), 1) | (Self::Shell(_), ..=125) => is_expected(),
            _ => Ok(false),
        }
    }
}

/// Compiles once at height 0, which also reads the compiler from disk. Refuses a target that does
/// not read what the sweep sets, as every row would time the same thing.
pub fn try_out(request: &Request, invocation: &Invocation, args: &Args) -> Result<()> {
    let (scratch, name, variable) = (Scratch::new()?, &request.target.name, &args.variable);
    let mut rustc = invocation.command(&request.flags, scratch.folder.path());
    let outcome = Job::Rustc(request.clone()).time(rustc.env(variable, "0"), &scratch, args)?;
    let Some(read) = products::variables_read(scratch.folder.path())? else {
        let did_finish = matches!(outcome, Outcome::Finished { .. });
        ensure!(!did_finish, "with these flags, rustc stops before it has read `{name}`");
        return Ok(());
    };
    // An error can stop rustc before it comes to the variable.
    if let Outcome::Failed(error) = outcome {
        ensure!(read.contains(variable), "`{name}` fails without reading {variable}: {error}");
    }
    ensure!(
        read.contains(variable),
        "`{name}` never reads {variable} at compile time; name another --variable, or use --lib \
        if a library reads it, or --command if a build script or a macro does"
    );
    ensure!(
        request.puzzle.is_none() || read.contains(&PUZZLE_VARIABLE.into()),
        "`{name}` never reads {PUZZLE_VARIABLE}, so --puzzle would change nothing"
    );
    Ok(())
}

impl Scratch {
    fn new() -> io::Result<Self> {
        Ok(Self { log: NamedTempFile::new()?, folder: TempDir::new()? })
    }

    /// Runs `command` with an empty log. `None` is for a time-out.
    fn run(&self, command: &mut Command, args: &Args) -> Result<Option<(ResUse, Duration)>> {
        let log = File::create(&self.log)?;
        command.stdout(log.try_clone()?).stderr(log).env("TMPDIR", self.folder.path());
        process::run(command, Duration::from_secs_f64(args.timeout))
    }
}
