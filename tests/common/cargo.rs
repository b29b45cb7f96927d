//! Runs cargo as a user does, in this checkout or in a crate outside it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::user::program;
pub use super::user::{Ran, UserCrate, finish, scratch, target_directory};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Every file in a directory and in those under it.
pub fn files_under(directory: &Path) -> Vec<PathBuf> {
    let paths = directory.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// A command in the checkout: any `NAME=value` settings, a program and its arguments, divided by
/// spaces. It needs no shell.
pub fn command(line: &str) -> Command {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (settings, rest) =
        words.split_at(words.iter().position(|word| !word.contains('=')).unwrap());
    let mut command = program(rest[0]);
    command.args(&rest[1..]);
    command.envs(settings.iter().map(|setting| setting.split_once('=').unwrap()));
    command
}

/// Whether the compiler spends more than one level of its limit on each projection, as the next trait
/// solver does. It may report that as an error or as a warning.
pub static IS_NEXT_SOLVER: LazyLock<bool> = LazyLock::new(|| {
    let nested = format!("{}(){}", "(".repeat(100), ",)".repeat(100));
    let code = format!(
        "pub trait Core {{ type Output; }}
        impl Core for () {{ type Output = (); }}
        impl<T: Core> Core for (T,) {{ type Output = T::Output; }}
        pub const _: <{nested} as Core>::Output = ();"
    );
    said_of("depth", &code).contains("overflow")
});

/// Whether the compiler reports an alias that fails in an expression twice.
static REPEATS_ERRORS: LazyLock<bool> = LazyLock::new(|| {
    let code = "pub const _: usize = size_of::<<u8 as Iterator>::Item>();";
    said_of("repeats", code).matches("error[").count() > 1
});

/// What the compiler says of a library with no dependencies.
fn said_of(name: &str, code: &str) -> String {
    let user = UserCrate::with(&format!("{name}-{}", env!("CARGO_CRATE_NAME")), "2024", "");
    user.write("src/lib.rs", code).run("cargo check").stderr
}

/// What a program needs at its top for the type-level results of tall towers.
pub fn limit_for_tall_towers() -> &'static str {
    if *IS_NEXT_SOLVER { "#![recursion_limit = \"1024\"]\n" } else { "" }
}

pub fn run(line: &str) -> Ran {
    finish(&mut command(line))
}

pub fn run_in(directory: &Path, line: &str) -> Ran {
    finish(command(line).current_dir(directory))
}

impl Ran {
    /// The text of each error from rustc. If this compiler repeats errors, a repeat is left out.
    pub fn errors(&self) -> Vec<&str> {
        let said = self.stderr.as_str();
        let starts = said.match_indices("error").map(|(start, _)| start);
        let starts: Vec<usize> =
            starts.filter(|&at| at == 0 || said[..at].ends_with('\n')).collect();
        // The last error is cargo's.
        let mut errors: Vec<&str> = starts.windows(2).map(|ends| &said[ends[0]..ends[1]]).collect();
        if *REPEATS_ERRORS {
            errors.dedup_by_key(|error| error.lines().next());
        }
        errors
    }

    /// Asserts that the compiler gave one error, with `sentence` in it.
    #[track_caller]
    pub fn one_error(&self, sentence: &str) -> &str {
        self.first_error(sentence);
        assert_eq!(self.errors().len(), 1, "{}", self.start());
        &self.stderr
    }

    /// Asserts that the compiler's first error has `sentence` in it, and gives that error.
    #[track_caller]
    pub fn first_error(&self, sentence: &str) -> &str {
        let first = self.errors().into_iter().next().unwrap_or_default();
        assert!(first.contains(sentence), "expected `{sentence}` first in:\n{}", self.start());
        first
    }

    fn start(&self) -> String {
        self.stderr.chars().take(4000).collect()
    }

    /// As `first_error`, for a short error with at most two more after it, and no answer.
    #[track_caller]
    pub fn short_error(&self, sentence: &str) -> &str {
        let first = self.first_error(sentence);
        let is_short = first.len() < 3000 && self.errors().len() <= 3;
        assert!(is_short && !self.stderr.contains("is the answer"), "{}", self.start());
        first
    }

    /// As `short_error`, for an error with no typenum in it.
    #[track_caller]
    pub fn refusal(&self, sentence: &str) {
        assert!(!self.short_error(sentence).contains("UInt<"), "{}", self.stderr);
    }

    /// What the compiler printed as the answer, from `Moves<` to its `>`.
    #[track_caller]
    pub fn answer(&self) -> &str {
        let said = self.one_error("this error is the answer");
        let line = said.lines().find(|line| line.contains("but trait `Answer<Moves<")).unwrap();
        let answer = &line[line.find("Moves<").unwrap()..line.rfind(", ").unwrap()];
        // Compilers mark a cut with one or the other.
        let is_cut =
            answer.split(['<', '>', '(', ')', ',', ' ']).any(|name| name == "_" || name == "...");
        assert!(!is_cut && !said.contains("long-type"), "the answer is cut short");
        answer
    }

    #[track_caller]
    pub fn labels(&self) -> Vec<&str> {
        let words = self.answer()["Moves".len()..].split(|c: char| !c.is_alphanumeric());
        words.filter(|word| !word.is_empty()).collect()
    }
}

impl UserCrate {
    /// Checks a library of these items, which may use all of the crate.
    pub fn check(&self, items: &str) -> Ran {
        self.library("", items)
    }

    /// As `check`, for items with type-level results of tall towers.
    pub fn check_tall(&self, items: &str) -> Ran {
        self.library(limit_for_tall_towers(), items)
    }

    fn library(&self, top: &str, items: &str) -> Ran {
        let code = format!("{top}#![allow(unused)]\nuse typed_hanoi::*;\n{items}");
        self.write("src/lib.rs", &code).run("cargo check --lib")
    }

    /// As `output_of`, for statements with type-level results of tall towers.
    #[track_caller]
    pub fn tall_output_of(&self, statements: &str) -> String {
        self.main(limit_for_tall_towers(), statements)
    }

    /// Builds and runs statements, and gives what they print.
    #[track_caller]
    pub fn output_of(&self, statements: &str) -> String {
        self.main("", statements)
    }

    #[track_caller]
    fn main(&self, top: &str, statements: &str) -> String {
        let code = format!("{top}use typed_hanoi::*;\nfn main() {{\n{statements}}}");
        self.write("src/main.rs", &code);
        self.run("cargo run").success()
    }
}
