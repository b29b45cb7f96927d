//! The lessons and the other teaching examples, run as the guide says.

use std::collections::{BTreeSet, HashSet};

use crate::common::cargo::{UserCrate, run};
use crate::common::oracle::{self, Kind, Step};

/// Each lesson is run by one test alone, since a build at another height would replace its binary.
fn lesson(name: &str, height: usize) -> String {
    run(&format!("HANOI_HEIGHT={height} cargo run --example {name}")).success()
}

#[test]
fn the_one_page_prints_the_classic_solution_whole() {
    let ran = run("cargo build --example one_page");
    let said = ran.one_error("this error is the answer");
    let steps = said.split("Step<").skip(1).map(|rest| rest.split_once('>').unwrap().0);
    assert_eq!(steps.map(|step| step.replace(", ", "")).collect::<Vec<_>>(), oracle::labels(3));
}

#[test]
fn the_one_page_takes_up_to_eight_discs_and_says_so() {
    let user = UserCrate::with(
        "one-page",
        "2024",
        "typenum = '1'\nfrunk_core = { version = '0.5', default-features = false }",
    );
    let with_tower = |height: usize| {
        let discs: String = (0..height).rev().map(|disc| format!("U{disc}, ")).collect();
        let page = include_str!("../examples/one_page.rs").replace("U2, U1, U0", &discs);
        user.write("src/main.rs", &page).run("cargo check")
    };
    assert_eq!(with_tower(8).one_error("this error is the answer").matches("Step<").count(), 255);
    for height in [0, 9] {
        with_tower(height).first_error("this page prints a `Tower` of 1 to 8 discs");
    }
}

#[test]
fn the_solutions_under_own_rules_keep_to_them() {
    let printed = run("cargo run --example own_rules").success();
    let steps = |line: &str| line.split_once(": ").unwrap().1.split(' ').map(Step::parse).collect();
    let solutions: Vec<Vec<Step>> = printed.lines().map(steps).collect();

    let never_a_to_c = Kind::own(3, &[(0, 1), (1, 0), (1, 2), (2, 0), (2, 1)]);
    assert_eq!(never_a_to_c.play(vec![0; 3], &solutions[0]), Ok(vec![2; 3]));
    assert_eq!(solutions[0].len(), never_a_to_c.distance(&vec![0; 3], &vec![2; 3]));
    let star = Kind::own(4, &[(0, 3), (3, 0), (1, 3), (3, 1), (2, 3), (3, 2)]);
    assert_eq!(star.play(vec![0; 2], &solutions[1]), Ok(vec![2; 2]));
}

#[test]
fn the_three_encodings_give_the_classic_solution() {
    for (name, tall) in [("append", 8), ("accumulator", 8), ("nested", 19)] {
        for height in [0, 1, 4, tall] {
            assert!(lesson(name, height).lines().eq(oracle::labels(height)), "{name} {height}");
        }
    }
}

/// The lines of a trace, by a recursion on values that remembers its calls.
fn traced(height: usize, rods: [char; 3], indent: &str, seen: &mut HashSet<String>) -> String {
    let [source, spare, target] = rods;
    let goal = format!("Hanoi<{height}, {source}, {spare}, {target}>");
    if !seen.insert(goal.clone()) {
        return format!("{indent}{goal}  (repeat)\n");
    }
    let Some(disc) = height.checked_sub(1) else { return format!("{indent}{goal}\n") };
    let inner = format!("{indent}|  ");
    let before = traced(disc, [source, target, spare], &inner, seen);
    let after = traced(disc, [spare, source, target], &inner, seen);
    format!("{indent}{goal}\n{before}{inner}{source}{disc}{target}\n{after}")
}

/// Each goal with one that it needs, both named by height, source and target, as in `3AC`.
type Arrows = BTreeSet<(String, String)>;

/// The height and rods in a goal of the trace or the diagram, without any spare rod.
fn short_name(goal: &str) -> String {
    let marks: Vec<char> = goal.chars().filter(|c| matches!(c, '0'..='9' | 'A'..='C')).collect();
    [marks[0], marks[1], marks[marks.len() - 1]].iter().collect()
}

fn arrows_in_trace(trace: &str) -> Arrows {
    let (mut path, mut arrows) = (Vec::<String>::new(), Arrows::new());
    for line in trace.lines().filter(|line| line.contains("Hanoi<")) {
        path.truncate(line.matches('|').count());
        arrows.extend(path.last().map(|parent| (parent.clone(), short_name(line))));
        path.push(short_name(line));
    }
    arrows
}

/// A node of the diagram is `3AC`, or `3AC["3, A to C"]` where it gets its caption.
fn arrows_in_guide() -> Arrows {
    let name = |node: &str| {
        let caption = node.split_once('[').map_or(node, |(_, caption)| caption);
        assert_eq!(short_name(caption), short_name(node));
        short_name(node)
    };
    let page = include_str!("../docs/guide/05-solver.md");
    let rows = page.lines().filter_map(|line| line.split_once(" --> "));
    rows.flat_map(|(goal, needs)| needs.split(" & ").map(move |need| (name(goal), name(need))))
        .collect()
}

#[test]
fn the_trace_stops_at_each_repeat_and_agrees_with_the_guides_diagram() {
    for height in [0, 1, 3, 10, 64] {
        let mut seen = HashSet::new();
        let lines = traced(height, ['A', 'B', 'C'], "", &mut seen);
        let counts = format!("calls: {}, distinct: {}\n", (2u128 << height) - 1, seen.len());
        assert_eq!(lesson("trace", height), lines + &counts);
    }
    assert_eq!(arrows_in_guide(), arrows_in_trace(&lesson("trace", 3)));
}

#[test]
fn both_searches_give_the_four_rod_lengths_of_oeis_a007664() {
    for name in ["search", "table"] {
        for (height, length) in [(0, 0), (1, 1), (4, 9), (10, 49), (20, 289)] {
            assert_eq!(lesson(name, height), format!("{length}\n"), "{name} {height}");
        }
    }
}

#[test]
fn each_lesson_refuses_a_tower_past_its_limit() {
    let names = ["trace", "append", "accumulator", "nested", "search", "table"];
    for (name, tallest) in names.into_iter().zip([64, 12, 12, 24, 40, 64]) {
        let ran = run(&format!("HANOI_HEIGHT={} cargo check --example {name}", tallest + 1));
        ran.refusal(&format!("HANOI_HEIGHT must be a whole number from 0 to {tallest}"));
    }
}
