//! Each case in `ui/cases` fails on any compiler, with its first line in the first error.
//!
//! The package in `ui` compares the whole of each message with a snapshot, on one compiler.

use std::fs;
use std::path::Path;

use crate::common::cargo::{ROOT, UserCrate, limit_for_tall_towers};

#[test]
fn each_case_is_refused_in_plain_words() {
    assert_refused_by("check");
}

#[test]
#[ignore = "slow"]
fn a_build_refuses_each_case_too() {
    assert_refused_by("build");
}

fn assert_refused_by(command: &str) {
    let user = UserCrate::new(&format!("refusals-{command}"));
    let entries = Path::new(ROOT).join("tests/ui/cases").read_dir().unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let cases: Vec<_> = paths.filter(|path| path.extension().unwrap() == "rs").collect();
    assert!(!cases.is_empty());
    for path in cases {
        let code = fs::read_to_string(&path).unwrap();
        let (first_line, rest) = code.split_once('\n').unwrap();
        let sentence = first_line.strip_prefix("// ").unwrap();
        // Under the next trait solver, input far past a limit would get an overflow.
        let top = if sentence.starts_with("too many") { limit_for_tall_towers() } else { "" };
        let ran =
            user.write("src/main.rs", &format!("{top}{rest}")).run(&format!("cargo {command}"));
        if sentence.starts_with("Moves<") {
            assert_eq!(ran.answer(), sentence);
        } else if rest.contains("typenum") || rest.contains("number!") {
            // rustc's notes repeat the typenums that the user wrote.
            ran.short_error(sentence);
        } else {
            ran.refusal(sentence);
        }
    }
}
