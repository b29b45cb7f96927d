//! `hanoi time compare`, on files of the released versions and on made-up ones.

use std::fs;

use crate::common::cargo::{Ran, run_in, scratch};
use crate::table;

const CSV: &str = include_str!("../stored/version-1.csv");
const JSON: &str = include_str!("../stored/version-1.json");

pub fn compare(test: &str, old: impl AsRef<[u8]>, new: impl AsRef<[u8]>, options: &str) -> Ran {
    let directory = scratch(test);
    fs::write(directory.join("old"), old).unwrap();
    fs::write(directory.join("new"), new).unwrap();
    run_in(&directory, &format!("\"$HANOI\" time compare old new {options}"))
}

fn verdict(ran: &Ran) -> &str {
    ran.stdout.lines().last().unwrap_or_default()
}

/// Series of heights 1 and 2, each with its name and the CPU times of its runs at height 2.
fn made_up(all: &[(&str, [f64; 3])]) -> String {
    let series = |(name, [low, middle, high]): &(&str, [f64; 3])| {
        format!("{name},1,ok,3,1,1,1 1 1\n{name},2,ok,3,9,{middle},{low} {middle} {high}\n")
    };
    let rows: String = all.iter().map(series).collect();
    format!("series,height,status,runs,wall_s,cpu_s,cpu_runs_s\n{rows}")
}

#[test]
fn version_1_opens_whole() {
    let ran = compare("stored", CSV, JSON, "--fail-over 1 --plot -");
    let (report, lines) = (&ran.stderr, table(&ran.stderr));
    assert_eq!(lines.len(), 2 + 7);
    assert_eq!(lines[0], "| old: moves | new: moves | ratio |");
    let figures = "39.7 ms 39.6 ms 115 MB 99.27 kB";
    assert_eq!(lines[2], format!("14 | {figures} | {figures} | 1.00 1.00 1.00 |"));
    assert!(lines[8].starts_with("20 | 235 ms 235 ms 210 MB 6.29 MB |"), "{report}");
    // Only the JSON has height 0.
    assert_eq!(report.matches("fixed cost").count(), 1);
    assert!(report.contains("33.9 ms of CPU time and 113 MB of peak memory"), "{report}");
    assert_eq!(report.matches("CPU time grows as p^height").count(), 2);
    assert!(ran.success().contains("new: moves (×"));
}

#[test]
fn version_2_opens_whole() {
    let csv = include_str!("../stored/version-2.csv");
    let report =
        compare("stored-2", csv, include_str!("../stored/version-2.json"), "--fail-over 1");
    let report = report.success();
    let lines = table(&report);
    assert_eq!(lines.len(), 2 * (2 + 7));
    assert!(lines[8].starts_with("21 | 497 ms 497 ms 289 MB 12.59 MB |"), "{report}");
    assert_eq!(lines[9], "| old: nested | new: nested | ratio |");
    assert!(lines[11].ends_with("| 73.2 ms 69.5 ms 128 MB 477.51 kB | 1.00 1.00 1.00 |"));
    for finding in ["time grows as p^height", "memory grows as p^height"] {
        assert_eq!(report.matches(finding).count(), 2, "{finding}: {report}");
    }
    assert!(report.contains("old: nested:\n  CPU time stays flat up to height 21\n"), "{report}");

    let other = csv.replace("rustc 1.95.0", "rustc 1.96.0").replace(",build,,,", ",build,,-O,");
    let said = compare("stored-2", csv, other, "").success();
    for change in
        ["new: moves differs from old: moves in compiler", "in flags:\n  was ``\n  now `-O`"]
    {
        assert!(said.contains(change) && !report.contains("differs"), "{said}");
    }
}

#[test]
fn version_2_with_the_flags_of_rustc_opens_whole() {
    let csv = include_str!("../stored/version-2-rustc-flags.csv");
    let json = include_str!("../stored/version-2-rustc-flags.json");
    let report = compare("stored-flags", csv, json, "--fail-over 1").success();
    let (lines, figures) = (table(&report), "55.1 ms 55.1 ms 121 MB 99.19 kB");
    assert_eq!(lines.len(), 2 + 7);
    assert_eq!(lines[2], format!("14 | {figures} | {figures} | 1.00 1.00 1.00 |"));
    assert!(report.contains("43.7 ms of CPU time") && !report.contains("differs"), "{report}");
    let said = compare("stored-flags", csv, json.replace("edition=2024", "edition=2021"), "");
    assert!(said.success().contains("in flags:\n  was `--edition=2024"));
}

#[test]
fn what_a_sweep_saves_reads_back_the_same_from_either_format() {
    for sweep in ["run", "compile --command true --name=-a --command 'exit {height}' --name b"] {
        let line = format!(
            "\"$HANOI\" time {sweep} --heights 0..2 --csv old --json new > table 2>&1
            \"$HANOI\" time compare old new"
        );
        let lines = table(&run_in(&scratch("round-trip"), &line).success());
        assert!(lines.len() >= 2 * (2 + 3), "{lines:#?}");
        for line in lines.iter().filter(|line| !line.ends_with("ratio |")) {
            let parts: Vec<&str> = line.split('|').collect();
            assert_eq!(parts[1], parts[2]);
        }
    }
}

#[test]
fn a_saved_sweep_gives_the_fixed_cost_and_the_fits_that_it_gave_at_first() {
    let directory = scratch("same-fit");
    let command = "dd if=/dev/zero of=/dev/null count=1 bs=$((1 + {height} * {height}))M";
    let sweep = format!("compile --command '{command}' --heights 3..7 --runs 2 --csv c --json j");
    let findings = |arguments: &str| -> Vec<String> {
        let report = run_in(&directory, &format!("\"$HANOI\" time {arguments}")).success();
        let below_table = report.split_once("\n\n").unwrap().1.lines();
        below_table.filter(|line| line.starts_with(' ')).map(String::from).collect()
    };
    let first = findings(&sweep);
    assert!(first[0].starts_with("  fixed cost, at height 0"), "{first:?}");
    assert_eq!(findings("compare c j"), [first.clone(), first].concat());
}

#[test]
fn a_csv_reads_the_same_after_a_spreadsheet() {
    let clean = compare("spreadsheet", CSV, CSV, "").success();
    let (header, body) = CSV.split_once('\n').unwrap();
    let reversed: Vec<&str> = body.lines().rev().collect();
    let utf16 = format!("\u{feff}{}", CSV.replace(',', "\t"));
    for saved in [
        format!("\u{feff}Timings,,\r\n,,\r\n{},,\r\n", CSV.replace('\n', "\r\n")).into_bytes(),
        format!("sep=;\n{}", CSV.replace(',', ";").replace('.', ",")).into_bytes(),
        format!("{}\n{}", header.to_uppercase(), reversed.join("\n")).into_bytes(),
        CSV.replace("6293431", "\"6,293,431\"").into_bytes(),
        CSV.replace(',', ";")
            .replace(";14;", ";14,000;")
            .replace("99271", "99\u{a0}271")
            .into_bytes(),
        format!("{CSV}Total,,119,,21,0.64,0.03,0.64,993.7,12593417,\n").into_bytes(),
        format!("{CSV}Grand total:,,,,,0.64\n").into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(compare("spreadsheet", CSV, saved, "").success(), clean);
    }
}

#[test]
fn a_file_that_cannot_be_compared_gets_its_cause() {
    for (new, cause) in [
        (CSV.replace("0.039675", "soon"), "line 2: cpu_s is `soon`"),
        (CSV.replace("115.208192", "\"115,208\""), "line 2: peak_mb is `115,208`"),
        (CSV.replace("0.039647704", ""), "at height 14 is ok, but has no wall_s"),
        (JSON.replacen('{', "{\"version\": 3,", 1), "it is version 3"),
        (format!("{CSV}Average,,17,,3,0.09\n"), "line 9: it has no status"),
        (JSON[..900].into(), "EOF while parsing"),
        (String::new(), "neither JSON nor a CSV"),
        (made_up(&[("moves", [1.0; 3])]), "no height was timed in both"),
        (made_up(&[("a", [1.0; 3]), ("b", [1.0; 3])]), "no series is clearly in both"),
        (CSV.replace(",14,", ",,"), "line 2: it has no height"),
        (JSON.replace("height", "size"), "a row has no height"),
    ] {
        compare("unreadable", CSV, new, "").refused(cause);
    }
}

#[test]
fn a_control_character_in_a_name_leaves_the_plot_well_formed() {
    let csv = made_up(&[("a\u{1}\u{1b}\u{ffff}b", [1.0; 3])]);
    let svg = compare("control", &csv, &csv, "--plot -").success();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let name = "new: a\u{fffd}\u{fffd}\u{fffd}b";
    assert!(svg.descendants().any(|node| node.text().is_some_and(|text| text.contains(name))));
}

#[test]
fn fail_over_needs_every_old_height_to_be_timed_within_the_limit() {
    let old = made_up(&[("a", [2.0; 3]), ("b", [4.0; 3])]);
    let judge = |new: &str| compare("fail-over", &old, new, "--fail-over 1.2");
    let with_a = |runs| made_up(&[("b", [4.0; 3]), ("a", runs), ("c", [9.0; 3])]);
    for ran in [[2.3; 3], [2.0, 2.6, 3.2]].map(|runs| judge(&with_a(runs))) {
        assert!(ran.code == Some(0) && verdict(&ran).starts_with("pass"), "{ran:?}");
    }
    for (new, cause) in [
        (with_a([2.59, 2.6, 2.61]), "new: a takes 1.30 times as long at height 2"),
        (with_a([5.9, 6.0, 12.0]), "new: a takes 3.00 times as long at height 2"),
        (with_a([2.0, 6.0, 6.0]), "new: a takes 3.00 times as long at height 2"),
        (old.replace("b,2,ok", "b,2,timeout"), "new: b has no time at height 2"),
        (old.replace("b,2,ok", "b,2,stopped"), "new: b has no time at height 2"),
        (old.replace("b,2,ok,3,9,4,4 4 4\n", ""), "new: b has no time at height 2"),
        (made_up(&[("a", [2.0; 3])]), "old: b pairs with no new series"),
    ] {
        let ran = judge(&new);
        assert!(ran.code == Some(1) && ran.stderr.is_empty(), "{ran:?}");
        assert!(verdict(&ran).starts_with("fail") && verdict(&ran).contains(cause), "{ran:?}");
    }
}

#[test]
fn a_command_added_in_front_hides_no_slowdown() {
    let old = include_str!("../stored/one-command.csv");
    let new = include_str!("../stored/command-added-in-front.csv");
    let ran = compare("in-front", old, new, "--fail-over 1.2");
    assert!(ran.code == Some(1) && verdict(&ran).contains("awk #2 takes 4.71 times"), "{ran:?}");
}

#[test]
fn series_pair_by_what_they_ran_and_never_by_their_place() {
    // Each series is its name, target, mode, flags and command.
    let file = |all: &str| {
        let rows: String = all.split(';').map(|series| format!("1,1,{series}\n")).collect();
        format!("height,wall_s,series,example,mode,flags,command\n{rows}")
    };
    for (old, new, pairs) in [
        ("a,x", "b,y", &["a b"][..]),
        ("a,x;b,y", "a,y;b,x", &["b a", "a b"]),
        ("a,x;b,y", "c,x,check;d,x,build", &["a d"]),
        ("a,x;b,y", "a,x,,-O;b,y,,-O", &["a a", "b b"]),
        ("a,x,,-O;b,x,,-g", "a,x,,-g;b,x,,-O", &["b a", "a b"]),
        ("a,x;b,x", "b,x;a,x", &["b b", "a a"]),
        ("sh,,,,sh 1;cc,,,,cc", "sh,,,,sh 2;cc,,,,cc", &["cc cc"]),
        ("x,x;y,y", "x,x;x #2,x;y,y", &["y y"]),
    ] {
        let ran = compare("pairs", file(old), file(new), "--fail-over 1");
        let titles = table(&ran.stdout).into_iter().filter_map(|line| {
            let names = line.strip_prefix("| old: ")?.strip_suffix(" | ratio |")?;
            Some(names.replace(" | new:", ""))
        });
        assert_eq!(titles.collect::<Vec<_>>(), pairs, "{old} and {new}");
        assert_eq!(ran.code == Some(0), pairs.len() == old.split(';').count(), "{ran:?}");
    }
}

#[test]
fn a_slower_run_never_turns_a_failure_into_a_pass() {
    let times = [2.0, 2.5, 3.0, 30.0];
    let all = (0..64).map(|index| [index / 16, index / 4 % 4, index % 4].map(|digit| times[digit]));
    let all: Vec<[f64; 3]> = all.filter(|runs| runs.is_sorted()).collect();
    let names: Vec<String> = (0..all.len()).map(|index| format!("s{index}")).collect();
    let named = || names.iter().map(String::as_str).zip(all.iter().copied());
    let old = made_up(&named().map(|(name, _)| (name, [2.0; 3])).collect::<Vec<_>>());
    let ran = compare("slower", old, made_up(&named().collect::<Vec<_>>()), "--fail-over 1.2");

    let (failed, passed): (Vec<_>, Vec<_>) =
        named().partition(|(name, _)| verdict(&ran).contains(&format!("{name} takes")));
    assert!(!failed.is_empty() && !passed.is_empty(), "{ran:?}");
    for (_, passed) in passed {
        let is_quicker = |failed: &[f64; 3]| failed.iter().zip(passed).all(|(&a, b)| a <= b);
        assert!(!failed.iter().any(|(_, runs)| is_quicker(runs)), "{passed:?}");
    }
}
