//! The code in the README and in `docs/` compiles, and the output shown is real.
//!
//! | block | is |
//! |---|---|
//! | `rust` | a whole program. If the page's next block is `text`, that is what it prints |
//! | `rust,compile_fail` | a whole program, and the next block is part of its error |
//! | `text,old-solver` | as that error, which the next trait solver words otherwise |
//! | `console` | commands after `$ `, each with what it prints or with part of its error |
//!
//! In the source's docs, a `compile_fail` block shows lines of its error as `//` comments.
//!
//! A line that is shown must equal a real one, but for trailing spaces. `...` stands for any text
//! within a line, or alone for any number of lines.

use std::fs;
use std::path::Path;

use crate::common::cargo::{IS_NEXT_SOLVER, ROOT, Ran, UserCrate, files_under, run};

struct Block {
    /// The page and the line where the block starts, in a form that can name a binary.
    name: String,
    tags: Vec<String>,
    text: String,
}

impl Block {
    fn is(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }
}

fn blocks_in(page: &Path) -> Vec<Block> {
    let title = page.strip_prefix(ROOT).unwrap().with_extension("");
    let title = title.to_str().unwrap().replace(['/', '\\'], "-").to_lowercase();
    let source = fs::read_to_string(page).unwrap();
    let unmarked = source
        .lines()
        .map(|line| line.strip_prefix("//!").or(line.strip_prefix("///")).unwrap_or(line));
    let (mut lines, mut blocks) = (unmarked.zip(1..), Vec::new());
    while let Some((line, number)) = lines.next() {
        if let Some((indent, tags)) = line.split_once("```") {
            let body = lines.by_ref().take_while(|(line, _)| line.trim() != "```");
            let body = body.map(|(line, _)| line.strip_prefix(indent).unwrap_or(line));
            blocks.push(Block {
                name: format!("{title}-{number}"),
                tags: tags.split(',').map(String::from).collect(),
                text: body.flat_map(|line| [line, "\n"]).collect(),
            });
        }
    }
    blocks
}

/// The blocks of each page.
fn pages() -> Vec<Vec<Block>> {
    let mut paths = files_under(&Path::new(ROOT).join("docs"));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.push(Path::new(ROOT).join("README.md"));
    paths.iter().map(|path| blocks_in(path)).collect()
}

fn line_matches(shown: &str, real: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else { return shown == real };
    real.strip_prefix(start).is_some_and(|real| {
        (0..=real.len()).filter_map(|gap| real.get(gap..)).any(|end| line_matches(rest, end))
    })
}

fn lines_match(shown: &[&str], real: &[&str]) -> bool {
    match (shown, real) {
        (["...", rest @ ..], _) => (0..=real.len()).any(|gap| lines_match(rest, &real[gap..])),
        ([line, rest @ ..], [first, later @ ..]) => {
            line_matches(line, first) && lines_match(rest, later)
        }
        _ => shown.is_empty() && real.is_empty(),
    }
}

/// A line without its trailing spaces. Versions of rustc set a `help:` at different margins, so
/// that loses its margin too.
fn tidy(line: &str) -> &str {
    let text = line.trim_start_matches([' ', '=']);
    let is_help = text.starts_with("help: ") || text.starts_with("but trait ");
    if is_help { text.trim_end() } else { line.trim_end() }
}

fn shows(shown: &str, real: &str) -> bool {
    let [shown, real] =
        [shown, real].map(|text| text.trim_end().lines().map(tidy).collect::<Vec<_>>());
    lines_match(&shown, &real)
}

/// Says how a run differs from what is shown: all of its output, or part of its error.
fn mismatch(name: &str, ran: &Ran, should_fail: bool, shown: &str) -> Option<String> {
    let agrees = match should_fail {
        true => ran.code != Some(0) && shows(&format!("...\n{shown}..."), &ran.stderr),
        false => ran.code == Some(0) && shows(shown, &ran.stdout),
    };
    (!agrees).then(|| format!("{name} shows:\n{shown}but gives:\n{}{}\n", ran.stdout, ran.stderr))
}

#[test]
fn each_program_compiles_or_fails_as_shown() {
    let (user, pages, mut programs) = (UserCrate::new("snippets"), pages(), Vec::new());
    for page in &pages {
        for (index, block) in page.iter().enumerate().filter(|(_, block)| block.is("rust")) {
            let (name, fails) = (&block.name, block.is("compile_fail"));
            let shown = page.get(index + 1).filter(|next| next.is("text"));
            assert!(shown.is_some() || !fails, "{name} must show its error");
            let shown = shown.filter(|shown| !shown.is("old-solver") || !*IS_NEXT_SOLVER);
            // Rust 1.88 takes a type that only `assert_type_eq!` uses for dead code.
            let code = format!("#![allow(dead_code)]\n{}", block.text);
            let (folder, kind) = if fails { ("examples", "example") } else { ("src/bin", "bin") };
            user.write(&format!("{folder}/{name}.rs"), &code);
            programs.push((name, kind, fails, shown.map_or("...\n", |shown| &shown.text)));
        }
    }
    assert!(programs.len() >= 30, "the guide's snippets were not found");

    user.run("cargo build --bins --keep-going").success();
    let mismatches = programs.into_iter().filter_map(|(name, kind, fails, shown)| {
        mismatch(name, &user.run(&format!("cargo run --quiet --{kind} {name}")), fails, shown)
    });
    let report: String = mismatches.collect();
    assert!(report.is_empty(), "{report}");
}

/// rustdoc lets such a block fail for any reason.
#[test]
fn each_failing_doctest_gives_the_error_in_its_comments() {
    let (user, sources) = (UserCrate::new("doctests"), files_under(&Path::new(ROOT).join("src")));
    let blocks = sources.iter().flat_map(|path| blocks_in(path));
    let failing: Vec<Block> = blocks.filter(|block| block.is("compile_fail")).collect();
    assert!(failing.len() >= 10, "the doctests were not found");
    for Block { name, text, .. } in failing {
        let (comments, code): (Vec<_>, Vec<_>) =
            text.lines().partition(|line| line.starts_with("// "));
        assert!(!comments.is_empty(), "{name} must show its error");
        let ran = user.write("src/lib.rs", &code.join("\n")).run("cargo check");
        let shown: String = comments.iter().map(|line| format!("{}\n...\n", &line[3..])).collect();
        assert_eq!(mismatch(&name, &ran, true, &shown), None);
        assert_eq!(ran.errors().len(), 1, "{}", ran.stderr);
    }
}

#[test]
fn each_command_prints_what_is_shown() {
    let sessions = pages().into_iter().flatten().filter(|block| block.is("console"));
    let text: String = sessions.map(|block| format!("\n{}", block.text.trim_end())).collect();
    assert!(text.contains("\n$ cargo build --example moves\n"));
    let mismatches = text.split("\n$ ").skip(1).filter_map(|command| {
        let (line, shown) = command.split_once('\n').unwrap_or((command, ""));
        mismatch(line, &run(line), shown.contains("error"), &format!("{shown}\n"))
    });
    let report: String = mismatches.collect();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn only_trailing_spaces_and_marked_gaps_may_differ() {
    let real = " A  B  C \n[|] |  | \n_________\n";
    for right in [" A  B  C\n[|] |  |\n_________", "...\n[|] ... |\n...", " A ...\n...\n_________"]
    {
        assert!(shows(right, real), "{right}");
    }
    let shifted = "A  B  C\n[|] |  |\n_________";
    for wrong in
        [shifted, " A  B  C\n_________", " A  B  C\n[|] |  |", " A  B\n...", "...\n[|]\n..."]
    {
        assert!(!shows(wrong, real), "{wrong}");
    }
}
