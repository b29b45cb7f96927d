//! The `hanoi` binary: `solve`, `moves` and `draw`.

mod common;

use common::cargo::hanoi;
use common::oracle::{self, RODS, Step};
use typed_hanoi::{Classic, MovesOf, value};

fn line_in(format: &str, k: u64, step: Step) -> String {
    let (from, disc, to) = (RODS[step.0], step.1, RODS[step.2]);
    match format {
        "text" => step.words(),
        "compact" => step.label(),
        "csv" => format!("{k},{disc},{from},{to}"),
        "pairs" => format!("{} {}", step.0 + 1, step.2 + 1),
        _ => format!(r#"{{"move":{k},"disc":{disc},"from":"{from}","to":"{to}"}}"#),
    }
}

fn assert_stream(arguments: &str, steps: &[(u64, Step)]) {
    for format in ["text", "compact", "csv", "jsonl", "pairs"] {
        let header = match format {
            "csv" => "move,disc,from,to\n".to_owned(),
            "pairs" => format!("{}\n", steps.len()),
            _ => String::new(),
        };
        let lines: String =
            steps.iter().map(|&(k, step)| line_in(format, k, step) + "\n").collect();
        let output = hanoi(&format!("moves {arguments} --format {format}")).success();
        assert!(output == format!("{header}{lines}"), "{arguments} {format}");
    }
}

#[test]
fn solve_reports_the_moves_on_each_kind_of_peg() {
    for pegs in ["array", "STACK", "bits"] {
        let report = hanoi(&format!("solve 12 --pegs {pegs}")).success();
        assert!(report.contains(": 4095 moves in ") && report.ends_with(" a move\n"), "{report}");
    }
    assert!(hanoi("solve 0").success().starts_with("0 discs on bits pegs: 0 moves"));
}

#[test]
fn the_stream_is_the_trait_solvers_solution() {
    let moves = value::<MovesOf<Classic<11>>>().iter().map(ToString::to_string);
    assert!(hanoi("moves 11").success().lines().eq(moves));
}

#[test]
fn whole_streams_and_random_stretches_are_the_oracles() {
    let mut random = fastrand::Rng::with_seed(5);
    for height in 0..=14 {
        let steps: Vec<(u64, Step)> = (0..).zip(oracle::solution(height)).collect();
        assert_stream(&height.to_string(), &steps);
        for _ in 0..3 {
            let (skip, take) = (random.usize(..=steps.len()), random.usize(..=steps.len()));
            let stretch = &steps[skip..steps.len().min(skip + take)];
            assert_stream(&format!("{height} --skip {skip} --take {take}"), stretch);
        }
    }
}

#[test]
fn tall_towers_can_be_entered_anywhere_and_end_where_they_should() {
    let mut random = fastrand::Rng::with_seed(6);
    for height in [32, 33, 64] {
        let length = u64::MAX >> (64 - height);
        for skip in [length / 2 - 1, length - 3, length, random.u64(..length), 999_999_998] {
            let ks = skip..skip.saturating_add(1200).min(length);
            let steps: Vec<_> = ks.map(|k| (k, oracle::step_at(height, k))).collect();
            assert_stream(&format!("{height} --skip {skip} --take 1200"), &steps);
        }
    }
}

#[test]
fn draw_gives_what_the_example_gives() {
    assert_eq!(hanoi("draw 4").success(), include_str!("../../tests/expected/height-4-all.txt"));
    assert_eq!(
        hanoi("draw 8 --move 137").success(),
        include_str!("../../tests/expected/height-8-move-137.txt")
    );
    for height in [0, 1, 9] {
        assert!(hanoi(&format!("draw {height}")).success() == oracle::drawn_solution(height));
    }
    let last = u64::MAX - 1;
    assert_eq!(hanoi(&format!("draw 64 --move {last}")).success(), oracle::drawn_step(64, last));
}

#[test]
fn a_bad_argument_is_one_line_that_names_the_range() {
    for (arguments, sentence) in [
        ("solve 65", "from 0 to 64"),
        ("solve -1", "from 0 to 64"),
        ("solve 3 --pegs heap", "array, stack, bits"),
        ("moves 3.5", "from 0 to 64"),
        ("moves 3 --skip 8", "--skip must be from 0 to 7"),
        ("moves 3 --take -1", "from 0 to 18446744073709551615"),
        ("moves 3 --format xml", "text, compact, csv, jsonl, pairs"),
        ("moves 3 --puzzle five-rods", "classic, cyclic, adjacent or four-rods"),
        ("moves 45 --puzzle cyclic", "from 0 to 44"),
        ("draw 41 --puzzle adjacent", "from 0 to 40"),
        ("moves 42 --puzzle adjacent --to B", "from 0 to 41"),
        ("check 41 --ways AB,BA,BC,CB", "from 0 to 40"),
        ("moves 3 --ways AB,BC", "no way leads to rod A"),
        ("draw 3 --ways AB,BA,BC", "no way leads from rod C"),
        ("moves 3 --ways AB,BD,DA", "two different rods of A, B and C"),
        ("moves 3 --ways ABC,A", "not `ABC`"),
        ("moves 3 --ways AB,BC,CA --puzzle cyclic", "cannot be used with"),
        ("moves 3 --to D", "A, B or C"),
        ("moves 3 --from 1", "A, B or C"),
        ("moves 3 --from c", "must differ, and both are C"),
        ("draw 13 --svg -", "at most 4095 moves, and 13 discs take 8191; use at most 12 discs"),
        ("draw 3 --svg missing/film.svg", "cannot write missing/film.svg"),
        ("draw 3 --svg - --animate", "cannot be used with"),
        ("draw 3 --svg - --move 1 --speed 2", "cannot be used with"),
        ("draw 3 --speed 2", "--animate|--svg"),
        ("draw 3 --move 7", "--move must be from 0 to 6"),
        ("draw 0 --move 0", "from 1 to 64"),
        ("draw 3 --animate", "needs a terminal"),
        ("draw 3 --animate --speed 0", "from 0.1 to 1000"),
        ("time run --heights 9..3", "from 0 to 64, low to high"),
        ("time compile --runs 0", "from 1 to 1000"),
        ("time compile --timeout nan", "from 0.001 to 86400"),
        ("time compile --plot missing/plot.svg", "cannot write missing/plot.svg"),
    ] {
        let ran = hanoi(arguments);
        assert!(ran.code != Some(0) && ran.stdout.is_empty(), "{ran:?}");
        assert!(ran.stderr.lines().count() == 1 && ran.stderr.contains(sentence), "{ran:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for job in ["moves 64", "draw 64"] {
        let line = format!("('{}' {job}; echo $? >&2) | head -n 1", env!("CARGO_BIN_EXE_hanoi"));
        assert_eq!(common::cargo::run(&line).stderr, "0\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for job in ["solve 3", "moves 3", "draw 3", "draw 3 --move 1", "time run --heights 3"] {
        let ran = hanoi(&format!("{job} > /dev/full"));
        assert!(ran.code == Some(1) && ran.stderr.contains("No space left"), "{ran:?}");
    }
}
