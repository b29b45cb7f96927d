//! Chosen lists, and what is said of each.

use std::thread;

use crate::common::cargo::{hanoi, run};
use crate::referee::styles::notations;
use crate::referee::{Game, check};
use serde_json::json;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
const TWO_DISCS: &str = "A B\nA C\nB C\n";

/// Each text has this verdict at two discs, with its phrase in the reason or in how it was read.
#[track_caller]
fn assert_all(options: &str, verdict: &str, cases: &[(impl AsRef<str>, &str)]) {
    let texts: Vec<&str> = cases.iter().map(|case| case.0.as_ref()).collect();
    let name = thread::current().name().unwrap().to_owned();
    let reports = check(&name, format!("2 {options}").trim(), &texts);
    let misses = reports.iter().zip(cases).filter(|(report, (_, phrase))| {
        let said = format!("{} {}", report["reason"], report["read_as"]);
        report["verdict"] != verdict || !said.contains(phrase)
    });
    let misses: Vec<_> =
        misses.map(|(got, case)| format!("{:.200?}: {got}", case.0.as_ref())).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn every_style_is_read_in_every_numbering() {
    let steps = Game::new("classic", 2).solution();
    let texts = notations().into_iter().map(|(style, disc, rod)| style.write(&steps, disc, rod));
    assert_all("", "solves", &texts.map(|text| (text, "")).collect::<Vec<_>>());
}

#[test]
fn json_and_tables_are_read_whatever_else_they_hold() {
    let pairs = r#"[["A", "B"], ["A", "C"], ["B", "C"]]"#;
    let object = |from, to| format!(r#"{{"toPeg": {to}, "fromPeg": {from}, "board": [[2], [1]]}}"#);
    let objects = [object(1, 2), object(1, 3), object(2, 3)].join(",\n");
    let cases = [
        (format!(r#"{{"from": "A", "to": "C", "moves": {pairs}, "end": [[], [], [2, 1]]}}"#), ""),
        (
            format!("{{\n  \"moves\": [\n{}\n  ]\n}}", objects.replace(", ", ",\n")),
            "in named columns",
        ),
        (r#"["A \u2192 B", "A \u2192 C", "B \u2192 C"]"#.into(), "pairs"),
        ("[[A0B, A1C], B0C]".into(), "labels"),
        ("disk,from,to\n1.0,1.0,2.0\n2.0,1.0,3.0\n1.0,2.0,3.0".into(), "discs from 1"),
        (format!(r#"{{"start": [[3, 2, 1], [], []], "path": {pairs}}}"#), "rods from"),
        (
            objects.replace("toPeg", r"\u0074o").replace("[[2], [1]]", r#""a // b""#),
            "in named columns",
        ),
        (
            "| #  | From | To |\n|--|--|--|\n| 1 | A | B |\n| 2 | A | C |\n| 3 | B | C |".into(),
            "step",
        ),
        ("\"#\",\"to\",\"from\"\n1,B,A\n2,C,A\n3,C,B".into(), "step"),
        ("to  from\nB   A\nC   A # the large one\nC   B".into(), "in named columns"),
        ("note,from,to\n\"x, y\",A,B\n# x, y\n,A,C\n,,\n,B,C".into(), "the columns `note`"),
        (
            "|#|Move|Rods|\n|-|-|-|\n|1|A to B|x|\n|2|A to C|x|\n|3|B to C|x|".into(),
            "columns `Rods`",
        ),
    ];
    assert_all("", "solves", &cases);
    let spoilt = [
        format!("{objects}\n{{\"error\": 1}}"),
        format!(r#"{objects},{{"toPeg": 1, "fromPeg": }}"#),
        r#"{"moves": ["A->B", "A->C", "B->C", "...", "C->A"]}"#.into(),
        format!(r#"{{"draft": {pairs}, "answer": "A->C, A->B"}}"#),
        format!(r#"{{"moves": {pairs}, "note": "cut"#),
        r#"[{"from": 1, "to": 2}, [1, 3], {}]"#.into(),
        r#"{"from": "A", "to": "C", "result": {"moves": ["A->B", "A->C", "B->C"]}}"#.into(),
        format!("{pairs}, [\"C\", \"A\"]]"),
        "from,to\nA,B\nA,C\nB,C\n#N/A,A".into(),
        "from | to | board | n\nA | B | x | 1\nA | C | [[4, 1], [6, 3".into(),
    ];
    assert_all("--last", "unreadable", &spoilt.map(|text| (text, "")));
}

#[test]
fn the_report_has_the_line_the_reason_and_the_board_in_the_files_numbering() {
    let ran = run(&format!("printf 'Mine\\n1 1 2\\n2 1 2\\n1 2 3\\nDone\\n' | '{HANOI}' check 2"));
    let expected = "\
-: wrong: line 3: after 1 legal move, `2 1 2` is illegal: disc 2 cannot go on disc 1
      1    2    3
      |    |    |
    [ | ] [|]   |
    _______________
  read as a disc and two rods, discs from 1, rods from 1; passed over text, as on line 1
";
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(1), expected));
}

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let files =
        "missing.txt cli cli/tests/lists/wrong-3-same-rod.txt cli/tests/lists/solves-3-labels.txt";
    let ran = hanoi(&format!("check 3 {files}"));
    let verdicts = ran.stdout.lines().filter_map(|line| line.split(": ").nth(1));
    let solves = "solves in 7 moves; the shortest takes 7";
    assert!(verdicts.eq(["cannot be read", "cannot be read", "wrong", solves]), "{ran:?}");
    assert_eq!(ran.code, Some(2));
}

#[test]
fn a_detour_is_wrong_only_if_the_shortest_is_asked_for() {
    let texts = ["A C\nC B\nA C\nB C\n", TWO_DISCS];
    let figures = |arguments| -> Vec<_> {
        let keys = ["file", "solves", "moves", "shortest", "legal_moves", "reason"];
        check("detour", arguments, &texts)
            .iter()
            .map(|got| json!(keys.map(|key| &got[key])))
            .collect()
    };
    let shortest = json!(["1.txt", true, 3, 3, 3, null]);
    assert_eq!(figures("2"), [json!(["0.txt", true, 4, 3, 4, null]), shortest.clone()]);
    let detour = json!(["0.txt", false, 4, 3, 4, "it takes 4 moves, and the shortest takes 3"]);
    assert_eq!(figures("2 --shortest"), [detour, shortest]);
}

#[test]
fn a_wrong_list_is_told_why() {
    let cases = [
        ("", "legal but unfinished: after 0 moves, disc 2 is on rod A, and belongs on rod C"),
        ("moves = []", "legal but unfinished"),
        ("0 1\n0 2\n", "after 2 moves, disc 1 is on rod 1, and belongs on rod 2"),
        ("A0B A1C B1C", "disc 1 is on rod C"),
        ("2 A B", "disc 2 is buried under disc 1"),
        ("1 A B\n2 A C\n1 B C\n3 C A", "there is no disc 3"),
        ("Move disk 1 from A to B\nMove disk 1 from A to C\nMove disk 1 from B to C", "line 2"),
        ("1 A B\n2 A C\n1 B C\n0 C A", "there is no disc 0"),
        ("1 2\n1 3\n2 0", "there is no rod 0"),
        ("1 4", "there is no rod 4"),
        ("1 2\n1 3\n2 18446744073709551619", "there is no rod"),
        ("1 2\n1 4294967298", "there is no rod 4294967298"),
        ("A D", "there is no rod D"),
        ("|Disk|Move|\n|-|-|\n|1|A to B|\n|2|A to C|\n|3|B to C|", "there is no disc 3"),
        ("**Final answer:** A -> C, A -> B, C -> B", "the whole tower is on rod B"),
        ("const moves = [\n[1, 2],\n[1, 3]\n];", "legal but unfinished"),
        ("B A\nC A\nC B", "rod B is empty"),
        ("2 3", "rod 2 is empty"),
        ("2 0", "rod 2 is empty"),
        ("AB AA AC BC", "must go to another rod"),
        ("A B\nA C\nB C\nFinally, C A", "legal but unfinished"),
        ("1 3\n1 2\n3 2", "the whole tower is on rod 2; if that is the goal, give --to B"),
        ("from,to\nA,B\nA,B", "line 3: after 1 legal move, `from A to B` is illegal"),
        (
            &format!("[{}[2,0,2]]", "[1,0,1],[1,1,0],".repeat(10)),
            "after 20 legal moves, `2, 0, 2` is",
        ),
    ];
    assert_all("", "wrong", &cases);
}

#[test]
fn a_title_or_a_total_is_passed_over_and_reported() {
    let titles = [
        "Tower of Hanoi",
        "Türme von Hanoi, Übung 2",
        "n = 2",
        "Sure! Here's the solution for a 2-disk Tower of Hanoi:",
        "Enter the number of disks: 2",
        "The sequence of moves involved in the Tower of Hanoi are :",
        "Here is a solution that moves 2 disks from peg A to peg C, using B:\n",
        "Move 2 disks from 1 to 3:\n",
        "Hanoi on rods A, B and C\n",
        "Exported 2026-01-02 03:04",
        "1. Homework",
        "Solving...",
        "Minimum moves = 2^2 - 1 = 3",
        "Hi",
        "Three disks",
        "Solution for 2 disks from A to C:\n",
    ];
    let totals = [
        "3",
        "3 moves",
        "Total moves: 3",
        "Move count: 3",
        "Done.",
        "Time: 0.002 s",
        "That takes 2^2 - 1 = 3 moves, and never puts a larger disk on a smaller one.",
    ];
    let above = titles.map(|title| (format!("{title}\n{TWO_DISCS}"), "text, as on line 1"));
    let below = totals.map(|total| (format!("{TWO_DISCS}{total}"), "text, as on line 4"));
    assert_all("", "solves", &[&above[..], &below].concat());
}

#[test]
fn text_that_could_hide_a_move_stops_any_verdict() {
    let anywhere = [
        "...",
        ". . .",
        "…",
        "C",
        "C ->",
        "C X",
        "C <- A",
        "A -> B -> C",
        "C A oops",
        "C0",
        "see C0A",
        "Move disk 1",
        "Move disk 1 from",
        "Move 1 from 3",
        "Mvoe disk 1 from C to A",
        "Move 2 disks from A to C",
        "Move the tower from A to C",
        "Move from C to A (again)",
        "Then go from here to there",
        "right to left",
        "Solution from A to C:",
        "Or: 1 2 1 3 2 3",
    ];
    let mut cases = vec![];
    for text in anywhere {
        cases.push((format!("{text}\n{TWO_DISCS}"), "line 1"));
    }
    for text in anywhere.iter().chain(&["]", "Move disk 1 from C to A"]) {
        cases.push((format!("{TWO_DISCS}{text}\n"), "line 4:"));
    }
    for text in anywhere.iter().chain(&["2", "and so on", "???"]) {
        cases.push((format!("A B\nA C\n{text}\nB C\n"), "line 3:"));
    }
    for text in ["4. C", "Move disk 1 from C to A", "4. Move disk 1 from left to right"] {
        cases.push((format!("1. Move A to B\n2. Move A to C\n3. Move B to C\n{text}"), "line 4:"));
    }
    assert_all("", "unreadable", &cases);
}

#[test]
fn an_unreadable_list_is_told_why() {
    let long = format!("A B, A C, {}B", "B C, C B, ".repeat(10));
    let records = [(1, 2), (1, 3), (2, 3)].map(|(from, to)| json!({"from": from, "to": to}));
    let records = records.map(|record| record.to_string()).join("\n");
    let deep = "{\"a\":\n".repeat(30_000);
    let cases = [
        ("[[1,0,1],\n[2,0,2],\n[1,1,2]", "line 1: the list is cut off inside a bracket"),
        ("A B\nA C\nB C\n\nmoves = [", "line 5: the file is cut off"),
        ("```\nA B\nA C\nB C", "line 1: the file is cut off inside a fence"),
        ("[[1,0,1],[2,0", "is cut off inside a bracket"),
        ("[[1,0,1],[2,0,2],[1,2]]", "is not whole moves of one form"),
        ("[[1,0,1],[2,0,2],[1,-1,2]]", "is not whole moves of one form"),
        ("[[1,0,1],[2,0,2],[1.1,2]]", "because of `decimal`"),
        ("[[1,0,1], ..., [1,1,2]]", "leaves moves out with an ellipsis"),
        (&long, "is not whole moves of one form"),
        (&deep, "JSON"),
        ("1. A B\n2. A C\n4. B C", "step 4 is out of order"),
        ("1 2\n#1 3\n2 3", "line 2:"),
        ("step,from,to\n1,A,B\n2,A,C\n3,B,C\n#REF!,C,A", "line 5:"),
        ("from,to\nA,B\nA,C,B\nB,C", "line 3: `A,C,B` has more cells than the header"),
        ("to,from,note\nB,A\nC,A\nC,B", "`B,A` has fewer cells than the header"),
        ("from,to\nA,B\nA,B\nB,", "line 4: `B,` is not whole moves"),
        ("A B\nA C\nFinally, put the smallest disk on C.", "line 3:"),
        ("A B\nA B\noops\nB C", "`oops`, and a second list starts on line 4"),
        ("My list\n4\n1 2\n1 3\n2 3", "line 2: `4` may be the count"),
        ("A B\nA B\n# again\nA B\nA C\nB C", "the moves after its last break"),
        ("from,to,source\nA,B,A\nA,C,A\nB,C,B", "no move"),
        ("from,to\n", "`from,to` is a header with no row"),
        ("1 2 1 3 2 3", "no move"),
        ("Move disk 1 to 2\nMove disk 2 to 3\nMove disk 1 to 3", "no move; correct it"),
        ("D1: A -> B", "no move; correct it"),
        ("### Step 1: A -> B", "is a comment, and the file has no move; correct it"),
        (&format!("{{\"discs\": 2, \"from\": 1, \"to\": 3}}\n{records}"), "after its last break"),
        ("A B\nA 3\nB C", "line 2:"),
        ("I cannot solve this.", "no move"),
        ("A B\nA C\nB C\n\0", "line 4: a zero byte"),
    ];
    assert_all("", "unreadable", &cases);
}

/// The options that a refusal offers, as [`check`] takes them.
fn offered(reason: &str) -> String {
    let pattern = reason.split_once("--pattern '").and_then(|rest| rest.1.split_once('\''));
    let pattern = pattern.map(|(pattern, _)| format!(" --pattern {}", pattern.replace(' ', "~")));
    let last = if reason.contains("--last") { " --last" } else { "" };
    format!("{last}{}", pattern.unwrap_or_default())
}

#[test]
fn the_option_that_a_refusal_offers_settles_it() {
    let (array, remarks) =
        ("moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]", "\n\nSo 0 -> 1, 0 -> 2 first");
    let cases = [
        ("", "A C\nA C\n\nNo, wait:\n\nA B\nA C\nB C", "solves"),
        ("", "A B\nA C\nB C\n\nAll disks are now on peg C.", "solves"),
        ("", &format!("{array}{remarks}"), "solves"),
        ("", &format!("['A->B', 'A->C', 'B->C']{remarks}"), "solves"),
        ("", &format!("[[1,0,1],[1,0,1],[1,1,2]]{remarks}"), "wrong"),
        (" --last", &format!("{array}\n\nMove disk 1 from 0 to 1\nState: [2], [1], []"), "solves"),
        ("", "nach,von\nB,A\nC,A\nC,B", "solves"),
        ("", "#,nach,von\n1,B,A\n2,C,A\n3,C,B", "solves"),
        ("", "# from to disk\n1 2 1\n1 3 2\n2 3 1", "solves"),
        ("", "[1/3] A -> B\n[2/3] A -> C\n[3/3] B -> C", "solves"),
        ("", "A1B A2C B1C", "solves"),
        ("", "Step 1 of 3: A to B\nStep 2 of 3: A to C\nStep 3 of 3: B to C", "solves"),
        ("", "1 2 1\n1 3 2\n2 3 1", "solves"),
        ("", "7 A B\n9 A C\n12 B C", "solves"),
        ("", "1. A to B\n1. A to C\n1. B to C", "solves"),
        (
            "",
            "Shift disk 1 from A to B\nShift disk 2 from A to C\nShift disk 1 from B to C",
            "solves",
        ),
        ("", "From A to C:\n\nA B\nA C", "wrong"),
        ("", "Move A to B\nMov", "wrong"),
    ];
    for (options, text, verdict) in cases {
        let refusal = &check("offers", &format!("2{options}"), &[text])[0];
        assert!(
            refusal["verdict"] == "unreadable" && refusal["line"].is_u64(),
            "{text}\n{refusal}"
        );
        let options = offered(refusal["reason"].as_str().unwrap());
        let report = &check("offers", &format!("2{options}"), &[text])[0];
        assert!(report["verdict"] == verdict, "{text}\n{refusal}\n{report}");
    }
}

#[test]
fn a_list_that_fails_by_a_guess_is_refused_with_the_whole_report() {
    let text = "1 A B\n1 A C\n1 B C";
    let refusal = &check("guess", "2", &[text])[0];
    let wrong = &check("guess", "2 --pattern {disc}~{from}~{to}", &[text])[0];
    assert_eq!([&refusal["verdict"], &wrong["verdict"]], ["unreadable", "wrong"]);
    for key in ["moves", "legal_moves", "line", "board", "read_as"] {
        assert_eq!(refusal[key], wrong[key]);
    }
    assert!(refusal["reason"].as_str().unwrap().starts_with(wrong["reason"].as_str().unwrap()));
}

#[test]
fn an_unreadable_list_still_gives_its_legal_moves_and_its_line() {
    let report = &check("figures", "2", &["from,to\nA,B\nA,C\nB,"])[0];
    assert_eq!(
        json!([report["moves"], report["legal_moves"], report["line"]]),
        json!([null, 2, 4])
    );
}

#[test]
fn readings_that_disagree_are_settled_by_an_option() {
    let verdicts = ["", " --rods 1,2,3", " --rods 0,1,2"]
        .map(|option| check("readings", &format!("1 --to B{option}"), &["1 2"]).remove(0));
    assert_eq!(verdicts.each_ref().map(|x| &x["verdict"]), ["unreadable", "solves", "wrong"]);
    assert!(verdicts[0]["reason"].to_string().contains("solves with --rods 1,2,3"));

    let steps = "1 A B\n2 A C\n3 B C";
    assert_all("", "solves", &[(steps, "pairs of rods, rods from A, with step numbers")]);
    assert_all("--pattern {disc}~{from}~{to}", "wrong", &[(steps, "there is no disc 3")]);
}

#[test]
fn a_pattern_reads_any_words_and_guards_its_ends() {
    let (option, list) = (
        "--pattern {_}#{step}:~nach~{to}~von~{from}{_}",
        "#1: nach B von A!\nx #2: nach C von A (2)\n#3: NACH c VON b\n",
    );
    assert_all(option, "solves", &[(format!("Titel [neu]\n{list}Ende"), "as on line 1")]);
    let spoilt = [format!("{list}#4: nach X von C"), list.replace("C von", "C vom")];
    assert_all(option, "unreadable", &spoilt.map(|text| (text, "line")));
    let triples = "moves = [[0, 1, 1], [0, 2, 2],\n[1, 2, 1]]";
    assert_all("--pattern [{from},{to},{disc}]", "solves", &[(triples, "discs from 1")]);
    assert_all("--pattern |{from}|{to}|{_}", "solves", &[("|A|B|x|\n|A|C|y|\n|B|C|z|", "")]);
    let objects =
        ["AB", "AC", "BC"].map(|x| format!(r#"{{"x": "{}", "y": "{}"}}"#, &x[..1], &x[1..]));
    let objects = [objects.join("\n"), format!("[{}]", objects.join(", "))];
    assert_all("--pattern {x:{from},y:{to}}", "solves", &objects.map(|text| (text, "")));
    assert_all("--pattern {to},{from}", "solves", &[("nach,von\nB,A\nC,A\nC,B", "line 1")]);
}

#[test]
fn rods_take_any_names() {
    let option = "--rods T1,~t10,Ziel, --from ziel --to T1";
    assert_all(option, "solves", &[("from,to\nZiel,T10\nZiel,T1\nT10,T1", "rods from T1")]);
    assert_all(
        option,
        "wrong",
        &[("T10 -> T1", "rod t10 is empty"), ("Ziel T1, Ziel T10, T1 T10", "--to t10")],
    );
    assert_all(option, "unreadable", &[("C B\nC A\nB A", "no move"), ("3 2\n3 1\n2 1", "no move")]);
    assert_all(
        "--rods 30,20,10 --to 20",
        "solves",
        &[("1 30 10\n2 30 20\n1 10 20", "discs from 1")],
    );
}

#[test]
fn last_takes_the_last_list() {
    let (right, wrong) = (TWO_DISCS, "A B\nA B\nB C\n");
    let pairs = |first: &str, second: &str| {
        [
            format!("{first}No, wait.\n{second}"),
            format!("{first}## Second try\n{second}"),
            format!("```\n{first}```\nBetter:\n```text\n{second}```\n```\nprint(x)\n```"),
            format!("Draft:\n```\n{first}```\nThat is:\n{second}"),
        ]
    };
    assert_all("--last", "solves", &pairs(wrong, right).map(|text| (text, "passed over")));
    assert_all("--last", "wrong", &pairs(right, wrong).map(|text| (text, "after 1 legal move")));
    assert_all("--last", "solves", &[("Answer: [[1, 0, 1], [2, 0, 2], [1, 1, 2]]", "")]);
    let doubtful = [
        ("# No idea".to_owned(), "no move"),
        ("First:\nA B\nA C\nAt last:\nB C".to_owned(), "only a part"),
        (format!("{right}The key move is:\nA C"), "only a part"),
        (format!("{right}Or rather:\nmoves = [[1, 0"), "line 5"),
        (format!("{right}Or rather:\n```\nMove di"), "inside a fence"),
        (format!("```\n{wrong}C oops\n{right}```"), "line 5"),
        (format!("C -> A\n{right}"), "is not in the form of the one before"),
    ];
    assert_all("--last", "unreadable", &doubtful);
}

#[test]
fn a_bad_option_is_refused_in_one_line() {
    let cases = [
        ("--pattern '{from}'", "needs {from} and {to}"),
        ("--pattern '{from}{to}{to}'", "no field twice"),
        ("--pattern '{source} {to}'", "has {source}"),
        ("--rods x,y", "3 different names"),
        ("--rods x,y,X", "3 different names"),
        ("--rods x,1,2", "all words or all numbers"),
        ("--rods x,y,z --to w", "x, y or z"),
    ];
    for (options, cause) in cases {
        hanoi(&format!("check 2 {options}")).refused(cause);
    }
}

#[test]
fn the_compilers_error_is_read_whole() {
    let ran = run("HANOI_HEIGHT=2 cargo check --example moves");
    let error = ran.stderr.as_str();
    assert!(error.contains("A0B means"), "{error}");
    let as_given = error.replace("Shortest>", "Mine<3>>");
    let quoting = format!("```\n{}```", error.replace("const _", "moves![A0C, C0A]"));
    let solved = [error, &as_given, &quoting, &error.replace('\n', "\r\n")];
    assert_all("", "solves", &solved.map(|text| (text, "in the compiler's error")));

    assert_all("", "wrong", &[(error.replace("B0C", "B0A"), "unfinished")]);

    let unreadable = [
        (error[..error.find("B0C").unwrap() + 3].to_owned(), "cut off"),
        (error.replace("A1C", "..."), "ellipsis"),
        (format!("{error}C0A"), "a second list"),
        (error.repeat(2), "a second list"),
        (error.replace("Moves<(", "Moves<HCons<"), "raw"),
    ];
    assert_all("", "unreadable", &unreadable);
}

#[test]
fn long_lists_and_long_lines_cross_many_windows() {
    for (height, format, join) in [(16, "compact", "tr -d '\\n'"), (14, "text", "tr '\\n' ,")] {
        let moves = format!("'{HANOI}' moves {height} --format {format}");
        let said = run(&format!("{moves} | {join} | '{HANOI}' check {height}")).success();
        assert!(said.contains(&format!("solves in {} moves", (1 << height) - 1)), "{format}");
    }
    let batch = r#"{"id": 1, "moves": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]} "#.repeat(3_000);
    let detours = r#"{"from": "A", "to": "B"}, {"from": "B", "to": "A"}, "#.repeat(11_000);
    let wrapped = format!(r#"{{"moves": [{detours}{{"from": "A", "to": "C"}}], "n": 1}}"#);
    assert_all("--last", "solves", &[(batch, "rods from")]);
    assert_all("", "wrong", &[(wrapped, "after 22001 moves")]);
    let long = "word".repeat(150_000);
    let texts = [format!("{long}\n{TWO_DISCS}"), format!("# {}\n{TWO_DISCS}", &long[..100_000])];
    assert_all("", "solves", &texts.map(|text| (text, "passed over")));
    let late = format!("{}{TWO_DISCS}B C", format!("A B{:91}\r\nB A\r\n", "").repeat(6_000));
    assert_all("", "wrong", &[(late, "line 12004: after 12003 legal moves")]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_failure_passes_for_a_verdict() {
    let wrong = "cli/tests/lists/wrong-3-same-rod.txt";
    for arguments in
        [&format!("3 {wrong} > /dev/full"), "3 /dev/zero", "3 - -", "45 --puzzle cyclic"]
    {
        assert_eq!(hanoi(&format!("check {arguments}")).code, Some(2), "{arguments}");
    }
    let many = format!("{wrong} ").repeat(1000);
    assert_eq!(run(&format!("('{HANOI}' check 3 {many}; echo $? >&2) | true")).stderr, "1\n");
}
