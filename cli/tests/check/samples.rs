//! The files in `tests/lists`. A name gives the result, then the height.

use std::fs;

use serde_json::Value;

use crate::referee::{check, styles::saved};

/// The samples that are refused without an option: a part of the name, the option and the verdict.
const OPTIONS: [(&str, &str, &str); 4] = [
    ("prompt-before", "--pattern {_}{from}->{to}", "solves"),
    ("unknown-word", "--pattern {step}~turn~is:~{from}~->~{to}", "solves"),
    ("board-after", "--pattern from~{from}~to~{to}~:~{_}", "wrong"),
    ("named-by-place", "--rods left,middle,right", "solves"),
];

/// The samples whose reason must name its cause.
const CAUSES: [(&str, &str); 3] = [
    ("disc-1-is-largest", "numbered from the largest"),
    ("one-bracket-too-many", "a closing bracket too many"),
    ("moves-left-out", "line 4: `...` leaves moves out"),
];

/// The options to run a sample with, and the verdicts that each run may give.
fn runs(kind: &str, name: &str) -> Vec<(&'static str, String)> {
    let either_way = |verdict| ["", "--last"].map(|x| (x, format!("{verdict} unreadable"))).into();
    match kind {
        "solves" | "wrong" | "unreadable" => vec![("", kind.into())],
        "reason" => vec![("", "unreadable".into())],
        "last-solves" => vec![("", "unreadable".into()), ("--last", "solves".into())],
        "never-wrong" => either_way("solves"),
        "never-solves" => either_way("wrong"),
        _ => {
            let (_, option, verdict) = OPTIONS.iter().find(|row| name.contains(row.0)).unwrap();
            vec![("", "unreadable".into()), (option, verdict.to_string())]
        }
    }
}

#[test]
fn each_sample_has_the_result_in_its_name_however_it_is_saved() {
    let samples = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lists")).unwrap();
    let paths: Vec<_> = samples.map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 58);
    for path in paths {
        let name = path.file_name().unwrap().to_str().unwrap();
        let at = name.find(char::is_numeric).unwrap();
        let (kind, height) = (&name[..at - 1], &name[at..=at]);
        let text = fs::read_to_string(&path).unwrap();
        // JSON has no upper-case escapes, and no space that does not break.
        let is_json = text.contains("{\"");
        let mut texts = saved(&text);
        texts.retain(|x| !is_json || String::from_utf8(x.clone()).map_or(true, is_still_json));
        for (options, verdicts) in runs(kind, name) {
            let reports = check("samples", format!("{height} {options}").trim(), &texts);
            for report in &reports {
                let verdict = report["verdict"].as_str().unwrap();
                assert!(verdicts.contains(verdict), "{name} {options}: {report}");
                let is_alike = figures(report) == figures(&reports[0]);
                assert!(is_alike || verdicts.contains("unreadable"), "{name}: {report}");
            }
            if let Some((_, cause)) = CAUSES.iter().find(|row| name.contains(row.0)) {
                assert!(reports[0]["reason"].to_string().contains(cause), "{}", reports[0]);
            }
        }
    }
}

fn is_still_json(text: String) -> bool {
    !text.contains('\u{a0}') && !text.contains("\\U")
}

fn figures(report: &Value) -> [&Value; 3] {
    ["verdict", "moves", "board"].map(|key| &report[key])
}
