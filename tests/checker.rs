//! The checker on lists as users write them, against the oracle and the rules on values.

use crate::common::cargo::{UserCrate, run};
use crate::common::oracle::{self, KINDS, Kind, Position, Step, rods};
use typed_hanoi::{BoardValue, MoveValue, RodValue, Rules, assert_solves, check_moves};

assert_solves!(0, []);
assert_solves!(1, [A0B, B0C,]);
assert_solves!(2, [a0b a1c b0c]);
assert_solves!(2, [A0B; A1C B0C,]);
assert_solves!(3, [((A0C, A1B, C0B), A2C, (B0A, B1C, A0C))]);
assert_solves!(3, [(A0C A1B C0B) A2C; (B0A, B1C, A0C)]);
assert_solves!([B, B, A] => [a, a, b,], [A2C, B0C, B1A, C0A, C2B]);
assert_solves!([A, C] => [A, C], []);

// The compiler's answer, however much of it is pasted.
assert_solves!(0, Answer<Moves<()>, Shortest>);
assert_solves!(1, Answer<Moves<A0C>, Shortest>);
assert_solves!(1, [Moves<typed_hanoi::labels::A0C>, Shortest>]);
assert_solves!(2, [Answer<Moves<(A0B, A1C, B0C)>, AsGiven>]);
assert_solves!(2, Moves<(labels::A0B, typed_hanoi::labels::A1C, B0C)>);
assert_solves!(
    2,
    typed_hanoi::print::Answer<typed_hanoi::Moves<(A0B, A1C, B0C)>, typed_hanoi::print::Shortest>
);

/// A legal walk from `start`, and where it ends.
fn walk(random: &mut fastrand::Rng, kind: Kind, start: &Position) -> (Vec<Step>, Position) {
    let (mut steps, mut end) = (Vec::new(), start.clone());
    for _ in 0..random.usize(..12) {
        let step = random.choice(kind.legal_steps(&end)).unwrap();
        end[step.1] = step.2;
        steps.push(step);
    }
    (steps, end)
}

/// Each list is a legal walk, into which about half have one move of any kind put.
#[test]
fn reports_on_random_lists_are_the_oracles() {
    let mut random = fastrand::Rng::with_seed(4);
    let (mut program, mut expected) = (String::new(), String::new());
    for case in 0..400 {
        let (kind, height) = (KINDS[case % 4], random.usize(1..=3));
        let is_route = case % 8 == 0;
        let start = (0..height).map(|_| if is_route { random.usize(..3) } else { 0 }).collect();
        let (mut steps, end) = walk(&mut random, kind, &start);
        if random.bool() {
            let mut rod = || random.choice([0, 0, 0, 1, 1, 2, 2, 2, 3]).unwrap();
            let stray = Step(rod(), rod() % (height + 1), rod());
            steps.insert(random.usize(..=steps.len()), stray);
        }
        let (puzzle, goal) = match is_route {
            true => (format!("{} => {}", rods(&start), rods(&end)), end),
            false => (format!("type {}<{height}>", kind.name), kind.goal(height)),
        };
        let list: String = steps.iter().map(|step| step.label() + ", ").collect();
        program += &format!("println!(\"{{}}\\n\", check_moves!({puzzle}, [{list}]));\n");
        expected += &(kind.report(&start, &goal, &steps) + "\n\n");
    }
    let output = UserCrate::new("verdicts").output_of(&program);
    output
        .split("\n\n")
        .zip(expected.split("\n\n"))
        .for_each(|(one, other)| assert_eq!(one, other));
    assert_eq!(output.len(), expected.len());
    for words in ["no rod D", "no disc", "is empty", "not on rod", "buried", "another rod"] {
        assert!(output.contains(words), "no case says `{words}`");
    }
    for words in ["only from A", "only between", "cannot go on", "do not finish", "solved in"] {
        assert!(output.contains(words), "no case says `{words}`");
    }
}

/// Every move, legal or not, in every position of three discs.
#[test]
fn the_rules_on_values_are_the_oracles() {
    for (kind, rules) in KINDS.into_iter().zip(Rules::ALL) {
        let board_of = |position: &[usize]| {
            let put = |board: BoardValue, disc| board.with(disc, rules.rods()[position[disc]]);
            (0..3).fold(rules.tower(0, RodValue::A), put)
        };
        for code in 0..kind.rods.pow(3) {
            let position = [0, 1, 2].map(|disc| code / kind.rods.pow(disc) % kind.rods);
            for step in (0..64).map(|code| Step(code % 4, code / 4 % 4, code / 16)) {
                let mut board = board_of(&position);
                let fault = rules.play(&mut board, step.label().parse().unwrap()).err();
                assert_eq!(fault.map(|fault| fault.to_string()), kind.objection(&position, step));
                let after = kind.play(position.into(), &[step]).unwrap_or(position.into());
                assert_eq!(board, board_of(&after));
            }
        }
    }
}

#[test]
fn only_a_label_parses_as_one() {
    assert_eq!(" c12d ".parse::<MoveValue>().unwrap().label().to_string(), "C12D");
    for text in ["", "A", "AB", "A0", "A+1B", "A-1B", "E0A", "A0B1", "A 0 B", "é0é"] {
        assert!(text.parse::<MoveValue>().is_err(), "{text}");
    }
}

#[test]
fn a_report_gives_its_figures_and_the_words_of_the_error() {
    let report = check_moves!(3, [A0C, A1B, A2B, C0A]);
    let illegal = report.illegal.unwrap();
    assert_eq!((report.len, report.shortest, illegal.k, illegal.step.disc), (4, Some(7), 2, 2));
    let panic = std::panic::catch_unwind(|| report.assert_solves()).unwrap_err();
    assert_eq!(*panic.downcast::<String>().unwrap(), report.to_string());
}

#[test]
fn what_the_compiler_printed_can_be_pasted() {
    let printed = run("HANOI_HEIGHT=7 cargo build --example moves").stderr;
    let answer = printed.split('`').find(|quoted| quoted.starts_with("Answer<Moves<")).unwrap();
    UserCrate::new("pasted").check(&format!("assert_solves!(7, {answer});")).success();
}

#[test]
fn a_long_list_in_another_notation_is_one_short_error() {
    let user = UserCrate::new("notations");
    let notations: [fn(Step) -> String; 8] = [
        |step| format!("{}->{},", oracle::RODS[step.0], oracle::RODS[step.2]),
        |step| format!("{}{},", oracle::RODS[step.0], oracle::RODS[step.2]),
        |step| format!("{:?},", step.label()),
        |step| format!("{} {}", step.0 + 1, step.2 + 1),
        |step| format!("[{}, {}, {}],", step.1 + 1, step.0, step.2),
        |step| format!("Move disk {} from A to {}.", step.1 + 1, oracle::RODS[step.2]),
        |step| format!("{} ->", step.label()),
        Step::words,
    ];
    for write in notations {
        let lines: Vec<String> = oracle::solution(9).into_iter().map(write).collect();
        user.check(&format!("assert_solves!(9, [\n{}]);", lines.join("\n"))).short_error("A0B");
    }
}

#[test]
fn a_flat_list_of_4095_moves_is_checked_to_its_end() {
    let user = UserCrate::new("long-list");
    let check =
        |labels: &[String]| user.check(&format!("assert_solves!(12, [\n{}]);", labels.join(",\n")));
    let mut labels = oracle::labels(12);
    check(&labels).success();
    labels[4094] = "A0C".into();
    check(&labels).one_error("move 4094 (A0C) is illegal: rod A is empty");
}
