//! Learns from cargo how it would compile a target, so that rustc can be timed on its own.
//!
//! cargo builds the dependencies with this program as its rustc wrapper. When the target's turn
//! comes, the wrapper writes the command down and stops. Running that command always compiles:
//! there is no fingerprint, wrapper or incremental cache in the way.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::target::Target;
use super::{Args, PUZZLE_VARIABLE, process};

/// Names the file to write the command to, and tells this program that it is the wrapper.
const RECORD_TO: &str = "HANOI_RECORD_INVOCATION";

/// An argument that only the target's command has.
const MARKER: &str = "--cfg=hanoi_timing";

/// The starts of the options that only tell rustc of names and paths.
const PLUMBING: [&str; 7] =
    ["--check-cfg", "--crate-", "--extern", "--out-dir", "-C extra-file", "-C metadata", "-L"];

/// A target, and the way to build it.
#[derive(Clone)]
pub struct Request {
    pub target: Target,
    /// Empty for the default one.
    pub toolchain: String,
    /// `check`, `build` or `release`.
    pub mode: &'static str,
    pub puzzle: Option<&'static str>,
    /// For rustc, on the target alone.
    pub flags: Vec<String>,
}

/// A rustc command for one target.
#[derive(Serialize, Deserialize)]
pub struct Invocation {
    words: Vec<String>,
    variables: Vec<(String, String)>,
    directory: PathBuf,
}

/// Stands in for rustc, if cargo started this process to do so. Returns `Ok` only if it did not.
pub fn act_as_wrapper() -> Result<()> {
    let Some(record) = env::var_os(RECORD_TO) else { return Ok(()) };
    // As both wrappers, this program is named twice in front of rustc.
    let own = env::args().next();
    let mut words: Vec<_> = env::args().skip_while(|word| Some(word) == own.as_ref()).collect();
    ensure!(!words.is_empty(), "{RECORD_TO} is for this program's own use");
    let Some(marker) = words.iter().position(|word| word == MARKER) else {
        bail!(Command::new(&words[0]).args(&words[1..]).exec());
    };
    words.remove(marker);
    // cargo's job server ends with cargo.
    let variables = env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)))
        .filter(|(name, _)| !name.ends_with("MAKEFLAGS"))
        .collect();
    let invocation = Invocation { words, variables, directory: env::current_dir()? };
    fs::write(record, serde_json::to_vec(&invocation)?)?;
    bail!("recorded, not compiled")
}

impl Request {
    /// The command that builds the dependencies for `height`, and writes the target's to `record`.
    pub fn cargo(&self, height: u32, record: &Path, args: &Args) -> Result<Command> {
        let mut cargo = process::cargo(&self.toolchain, "rustc");
        cargo.args(["--manifest-path", &self.target.manifest, &self.target.option]);
        let profile = if self.mode == "build" { "dev" } else { self.mode };
        cargo.args(args.selection.feature_options()).args(["--profile", profile, "--", MARKER]);

        // cargo gives the files of any two nightlies the same names, so each has its own folder.
        let folder = format!("timing/+{}", self.toolchain.replace('/', "+"));
        let folder = self.target.directory.join(folder);
        cargo.env("CARGO_TARGET_DIR", &folder).env("CARGO_BUILD_BUILD_DIR", &folder);
        // This displaces both of the user's wrappers. An empty one would too, but cargo would then
        // keep nothing that it has learnt of rustc, and take twice as long each time.
        let own = env::current_exe()?;
        cargo.env("RUSTC_WRAPPER", &own).env("RUSTC_WORKSPACE_WRAPPER", &own);
        cargo.env(RECORD_TO, record).env("CARGO_INCREMENTAL", "0");
        cargo.env(&args.variable, height.to_string());
        cargo.envs(self.puzzle.map(|puzzle| (PUZZLE_VARIABLE, puzzle)));
        Ok(cargo)
    }
}

impl Invocation {
    /// Builds the dependencies for the lowest height, however long that takes.
    pub fn learn(request: &Request, args: &Args) -> Result<Self> {
        let (record, name) = (tempfile::NamedTempFile::new()?, &request.target.name);
        let said = process::output(&mut request.cargo(args.heights.0[0], record.path(), args)?)?;
        let complaint = format!("cargo cannot build `{name}`: {}", said.err().unwrap_or_default());
        Self::read(record.path()).context(complaint)
    }

    /// The command in `record`, if cargo came as far as the target.
    pub fn read(record: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(record).ok()?).ok()
    }

    fn rustc(&self) -> Command {
        let mut rustc = Command::new(&self.words[0]);
        rustc.current_dir(&self.directory).env_clear().envs(self.variables.iter().cloned());
        rustc
    }

    /// All that `rustc -vV` says, on one line.
    pub fn version(&self) -> Result<String> {
        let said = process::output(self.rustc().arg("-vV"))?.map_err(anyhow::Error::msg)?;
        Ok(said.lines().collect::<Vec<_>>().join("; "))
    }

    /// All the flags that rustc gets with `flags` added, less those that differ between checkouts.
    pub fn all_flags(&self, flags: &[String]) -> String {
        let command = self.command(flags, Path::new("out"));
        let words = command.get_args().map(|word| word.to_string_lossy());
        let words: Vec<_> = words.filter(|word| !word.ends_with(".rs")).collect();
        let options = words.chunk_by(|_, next| !next.starts_with('-')).map(|words| words.join(" "));
        let matters = |option: &String| !PLUMBING.iter().any(|start| option.starts_with(start));
        options.filter(matters).collect::<Vec<_>>().join(" ")
    }

    /// The command with `flags` added, its files in `out_dir` and its messages as users see them.
    pub fn command(&self, flags: &[String], out_dir: &Path) -> Command {
        // rustc adds up every `--emit`, so cargo's has to go for the user's to have its effect.
        let user_emits = flags.iter().any(|flag| flag.starts_with("--emit"));
        let mut command = self.rustc();
        let mut words = self.words[1..].iter();
        while let Some(word) = words.next() {
            if word == "--out-dir" {
                words.next();
            } else if user_emits && word.starts_with("--emit=") {
                command.arg("--emit=dep-info");
            } else if !self.is_for_cargo(word) {
                command.arg(word);
            }
        }
        command.arg("--out-dir").arg(out_dir).args(flags);
        command
    }

    /// Whether `word` asks for messages that cargo reads, and that no user sees.
    fn is_for_cargo(&self, word: &str) -> bool {
        let cargo_reads_lint = || self.words.iter().any(|word| word.contains("unused-externs"));
        match word.split_once('=') {
            Some(("--error-format" | "--json", _)) => true,
            Some((_, "unused_crate_dependencies")) => cargo_reads_lint(),
            _ => false,
        }
    }
}

/// Refuses a flag that would hide the files or the messages by which a compile is judged.
pub fn check_flag(flag: &str) -> Result<()> {
    ensure!(
        !["--error-format", "--json", "-o", "--out-dir"].iter().any(|bad| flag.starts_with(bad)),
        "`{flag}` cannot be timed: a compile is judged by rustc's usual messages and files"
    );
    Ok(())
}
