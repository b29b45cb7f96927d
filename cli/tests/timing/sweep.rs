//! What a sweep runs and records.

use std::fs;

use serde_json::Value;

use crate::common::cargo::{Ran, UserCrate, column, hanoi, mock_cargo, run_in, scratch};
use crate::{cells, table};

const READS_HEIGHT: &str = r#"const _: &str = env!("HANOI_HEIGHT"); fn main() {}"#;

/// A crate with no dependencies and the example `own`.
fn own(name: &str, example: &str) -> UserCrate {
    let user = UserCrate::with(name, "2024", "");
    user.write("src/lib.rs", "").write("examples/own.rs", example);
    user
}

fn sweep(user: &UserCrate, arguments: &str) -> Ran {
    user.run(&format!("\"$HANOI\" time compile --example own --runs 1 --csv t.csv {arguments}"))
}

#[test]
fn run_tabulates_each_kind_of_peg() {
    let csv = scratch("time-run").join("run.csv");
    let table = hanoi(&format!("time run --heights 18..20 --csv '{}'", csv.display())).success();
    assert!(
        table
            .lines()
            .next()
            .unwrap()
            .split_whitespace()
            .eq(["discs", "moves", "array", "stack", "bits"])
    );
    assert_eq!(table.matches("so 64 discs would take").count(), 3);
    assert_eq!(
        column(&csv, "moves"),
        ["262143", "524287", "1048575"].map(|moves| [moves; 3]).concat()
    );
}

#[test]
fn examples_are_compared_in_a_table_two_files_and_a_plot() {
    let user = own("two-examples", READS_HEIGHT);
    user.write("examples/other.rs", READS_HEIGHT);
    let line = r#"RUSTC_WRAPPER=false RUSTC_WORKSPACE_WRAPPER=false "$HANOI" time compile \
        --example own --example other --mode check --heights 2,19 --runs 1 --csv t.csv --json t.json --plot t.svg"#;
    let report = user.run(line).success();
    let lines = table(&report);
    assert_eq!(lines[0], "| own check | other check | ratio |");
    assert_eq!(lines[1], "height | cpu wall peak output | cpu wall peak output | cpu wall peak |");
    assert!(lines.len() == 4 && lines[3].starts_with("19 |"), "{report}");
    assert_eq!(report.matches("fixed cost").count(), 2);

    assert_eq!(cells(&user, "example"), ["own", "own", "other", "other"]);
    assert_eq!(cells(&user, "status"), ["ok"; 4]);
    let times = ["wall_s", "cpu_s"].map(|name| cells(&user, name)).concat();
    assert!(times.iter().all(|cell| cell.parse::<f64>().unwrap() > 0.0));
    let read = |name| fs::read_to_string(user.path().join(name)).unwrap();
    let json: Value = serde_json::from_str(&read("t.json")).unwrap();
    assert!(json["rows"][3]["height"] == 19 && json["fits"][1]["example"] == "other", "{json}");
    let svg = read("t.svg");
    assert!(["other", "CPU time (s)", "peak memory (MB)"].iter().all(|text| svg.contains(text)));
}

#[test]
#[ignore = "slow"]
fn printing_pays_for_each_move_and_solving_does_not() {
    let csv = scratch("first-sweep").join("t.csv");
    let sweep = "time compile --example solve,moves --puzzle classic --heights 2,19 --runs 2";
    hanoi(&format!("{sweep} --csv '{}'", csv.display())).success();
    assert_eq!(column(&csv, "runs"), ["2"; 4]);
    let [sizes, peaks] = ["output_bytes", "peak_mb"].map(|name| -> Vec<f64> {
        column(&csv, name).iter().map(|cell| cell.parse().unwrap()).collect()
    });
    // Each of the 2^19 - 1 moves takes at least five bytes, and each run has a peak of its own.
    assert!(
        sizes[2] < 5e3 && sizes[3] > 2.6e6 && peaks[2] + 10.0 < peaks[3],
        "{sizes:?} {peaks:?}"
    );
    assert!(sizes[1] < sizes[0] + 5e3 && peaks[1] + 10.0 < peaks[3], "{sizes:?} {peaks:?}");
}

#[test]
fn a_failure_or_a_timeout_is_never_a_time() {
    let directory = scratch("time-outcomes");
    let ran = run_in(
        &directory,
        r#""$HANOI" time compile --heights 1..6 --runs 1 --timeout 1 --csv t.csv --expect-error fine \
        --command 'case {height} in 2) echo fine; exit 1;; 3) echo wrong; exit 1;;
            4) echo fine; kill -KILL $$;; 5) sleep 600;; esac'"#,
    );
    assert!(ran.code == Some(1) && ran.stdout.contains("height 3 failed: wrong"), "{ran:?}");
    let csv = directory.join("t.csv");
    assert_eq!(column(&csv, "status"), ["ok", "ok", "failed", "failed", "timeout", "skipped"]);
    assert_eq!(column(&csv, "wall_s")[2..], [""; 4]);
    assert_eq!(table(&ran.stdout)[6..], ["5 | timeout - - - |", "6 | skipped - - - |"]);
}

#[test]
fn an_error_is_a_result_only_if_it_is_the_lone_answer_or_expected() {
    let user = own(
        "own-errors",
        r#"#[diagnostic::on_unimplemented(message = "this error is the answer")]
        trait Quiet<const ANSWERS: bool> { const NOW: () = (); }
        impl Quiet<false> for () {}
        const _: () = <() as Quiet<{ matches!(env!("HANOI_HEIGHT").as_bytes(), b"1" | b"2") }>>::NOW;
        const _: () = assert!(!matches!(env!("HANOI_HEIGHT").as_bytes(), b"2" | b"3"), "my result");
        fn main() {}"#,
    );
    for flags in ["", "-- --color always"] {
        let ran = sweep(&user, &format!("--mode check --heights 1..3 {flags}"));
        assert!(ran.code == Some(1) && ran.stdout.contains("my result"), "{ran:?}");
        assert_eq!(cells(&user, "status"), ["ok", "failed", "failed"]);
    }
    sweep(&user, "--mode check --heights 3 --expect-error other --expect-error 'my result'")
        .success();
}

#[test]
fn a_program_must_read_what_the_sweep_sets() {
    let user = own("deaf", "fn main() {}");
    sweep(&user, "--mode check").refused("`own` never reads HANOI_HEIGHT");
    user.write("examples/own.rs", READS_HEIGHT);
    sweep(&user, "--mode check --puzzle cyclic").refused("`own` never reads HANOI_PUZZLE");
    assert!(!user.path().join("t.csv").exists());
}

#[test]
fn a_rustc_flag_is_honoured_or_refused() {
    let user = own("flags", READS_HEIGHT);
    // With no linker, only a compile that does not link can succeed.
    let ran = sweep(&user, "--heights 1 -- -Clinker=no-such-linker");
    assert!(ran.code == Some(1) && ran.stdout.contains("no-such-linker"), "{ran:?}");
    sweep(&user, "--heights 1 -- -Clinker=no-such-linker --emit=metadata").success();
    sweep(&user, "--heights 1 --mode check -- -Clinker=no-such-linker").success();

    for flag in ["--error-format=short", "--json=artifacts", "-o", "--out-dir"] {
        sweep(&user, &format!("-- {flag}")).refused(&format!("`{flag}` cannot be timed"));
    }
    sweep(&user, "-- --print=sysroot").refused("rustc stops before");
}

#[test]
fn modes_puzzles_and_a_toolchains_own_flags_make_series() {
    let user = own(
        "series",
        r#"const _: &str = env!("HANOI_HEIGHT");
        compile_error!(concat!(env!("HANOI_PUZZLE"), " ", cfg!(debug_assertions), " ", cfg!(extra)));"#,
    );
    user.run(
        r#"HANOI_RAW=1 HANOI_HEIGHT=9 "$HANOI" time compile --example own --heights 1 --runs 1 \
        --csv t.csv --mode build,Release --puzzle 'Four Rods' --puzzle cyclic"#,
    );
    let names = ["own four-rods", "own cyclic", "own release four-rods", "own release cyclic"];
    assert_eq!(cells(&user, "series"), names);
    let seen = ["four-rods true", "cyclic true", "four-rods false", "cyclic false"];
    for (error, seen) in cells(&user, "error").iter().zip(seen) {
        assert!(error.starts_with(&format!("error: {seen} false")), "{error}");
    }
    assert_eq!(cells(&user, "mode"), ["build", "build", "release", "release"]);
    assert_eq!(cells(&user, "environment"), ["HANOI_RAW=1"; 4]);
    let compiler = &cells(&user, "compiler")[0];
    assert!(compiler.starts_with("rustc 1.") && compiler.contains("commit-hash"), "{compiler}");

    sweep(&user, "--heights 1 --puzzle classic --toolchain=' --cfg extra' --toolchain=-O -- -g");
    assert_eq!(cells(&user, "flags"), ["'--cfg extra -g", "'-O -g"]);
    let errors = cells(&user, "error");
    assert!(errors[0].contains("classic true true") && errors[1].contains("false\n"), "{errors:?}");
}

/// Like two nightlies, the two mock toolchains build different libraries under one file name.
#[test]
fn each_toolchain_keeps_its_own_dependencies() {
    let user = own(
        "two-toolchains",
        r#"const _: &str = env!("HANOI_HEIGHT");
        const _: () = assert!(two_toolchains::BUILT_BY.len() == env!("MOCK").len());
        fn main() {}"#,
    );
    user.write("src/lib.rs", r#"pub const BUILT_BY: &str = env!("MOCK");"#);
    let cargo = format!("export MOCK=$1; shift; exec '{}' \"$@\"", env!("CARGO"));
    let path = mock_cargo(user.path(), &cargo);
    let arguments =
        "--example own --toolchain old,newer --mode check --heights 1 --runs 1 --csv t.csv";
    user.run(&format!("PATH='{path}' \"$HANOI\" time compile {arguments}")).success();
    assert_eq!(cells(&user, "series"), ["own +old check", "own +newer check"]);
}

/// The mock adds the two flags with which a newer cargo finds unused dependencies.
#[test]
fn warnings_that_only_cargo_reads_are_not_output() {
    let user =
        own("unused", r#"const _: () = assert!(env!("HANOI_HEIGHT").is_empty()); fn main() {}"#);
    let arguments = "--mode check --heights 1 --expect-error is_empty";
    sweep(&user, arguments).success();
    let plain = cells(&user, "output_bytes");

    let flags = "--json=unused-externs-silent --force-warn=unused_crate_dependencies";
    let cargo =
        format!("test $1 = rustc && set -- \"$@\" {flags}; exec '{}' \"$@\"", env!("CARGO"));
    let path = mock_cargo(user.path(), &cargo);
    let compile = "\"$HANOI\" time compile --example own --runs 1 --csv t.csv";
    user.run(&format!("PATH='{path}' {compile} {arguments}")).success();
    assert_eq!(cells(&user, "output_bytes"), plain);
}

#[test]
fn a_binary_of_any_crate_takes_sizes_past_64() {
    let user = UserCrate::with("any", "2024", "");
    user.write("src/main.rs", r#"const _: () = assert!(env!("SIZE").len() != 3); fn main() {}"#);
    user.run("\"$HANOI\" time compile --bin any --mode check --variable SIZE --heights 65,100,5000 --runs 1 --csv t.csv");
    assert_eq!(cells(&user, "status"), ["ok", "failed", "ok"]);
}

#[test]
fn commands_take_turns_and_keep_each_run() {
    let directory = scratch("time-commands");
    let report = run_in(
        &directory,
        r#""$HANOI" time compile --heights 1,2 --runs 2 --json t.json --csv t.csv --plot t.svg \
        --command 'printf "a{height} " >> order' --name '=small' \
        --command 'printf "b$HANOI_HEIGHT " >> order; dd if=/dev/zero of=/dev/null bs=80M count=1; true' \
        --name '<large> & slow'"#,
    )
    .success();
    let order = fs::read_to_string(directory.join("order")).unwrap();
    assert_eq!(order, format!("a0 b0 {}", "a0 b0 a1 b1 a2 b2 ".repeat(2)));
    assert_eq!(column(&directory.join("t.csv"), "series")[0], "'=small");
    let svg = fs::read_to_string(directory.join("t.svg")).unwrap();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        svg.descendants()
            .any(|node| node.text().is_some_and(|text| text.contains("<large> & slow")))
    );

    let json: Value = serde_json::from_slice(&fs::read(directory.join("t.json")).unwrap()).unwrap();
    let (small, large) = (&json["rows"][1], &json["rows"][3]);
    assert_eq!(json["version"], 2);
    let number = |value: &Value| value.as_f64().unwrap();
    let runs = &large["wall_runs_s"];
    assert!((number(&runs[0]).midpoint(number(&runs[1])) - number(&large["wall_s"])).abs() < 1e-9);
    // The 80 MB are in a child of the shell.
    let ratio = number(&large["peak_mb"]) / number(&small["peak_mb"]);
    assert!(number(&large["peak_mb"]) > 80.0 && ratio > 2.0, "{json}");
    let shown: f64 = table(&report)[3].split(' ').nth_back(1).unwrap().parse().unwrap();
    assert!((shown / ratio - 1.0).abs() < 0.01, "{report}");
}

#[test]
fn options_that_would_do_nothing_are_refused() {
    for (arguments, cause) in [
        ("--command true --mode check", "do not reach a --command"),
        ("--command true --command false --name one", "in this order: true, false"),
        ("--mode quick", "check, build or release"),
        ("--puzzle five-rods", "classic, cyclic, adjacent, four-rods"),
        ("--expect-error ''", "cannot be empty"),
    ] {
        hanoi(&format!("time compile {arguments}")).refused(cause);
    }
}

#[test]
fn outside_a_crate_it_needs_a_manifest_path() {
    let (outside, user) = (tempfile::tempdir().unwrap(), own("elsewhere", "fn main() {}"));
    user.write("examples/moves.rs", READS_HEIGHT);
    let sweep = "\"$HANOI\" time compile --mode check --heights 1 --runs 1";
    run_in(outside.path(), sweep).refused("run in one, or pass --manifest-path");
    let line = format!("{sweep} --manifest-path '{}/Cargo.toml'", user.path().display());
    assert_eq!(table(&run_in(outside.path(), &line).success())[0], "| moves check |");
}
