//! Solvers that users write: seeded random recursions, and seeded slips in a tall one.

use crate::common::HANOI;
use crate::common::cargo::UserCrate;
use crate::common::oracle::{self, CLASSIC, Position, RODS, Step};

/// A part of a solution: its type, and its moves.
type Part = (String, Vec<Step>);

/// Writes calls that move towers legally, with random detours, padding, nesting and sharing.
struct Writer {
    random: fastrand::Rng,
    items: String,
    /// The calls so far, with the height, source and target of each.
    calls: Vec<([usize; 3], Part)>,
    /// One move in this many is replaced with any move.
    slip_rate: usize,
}

impl Writer {
    fn transfer(&mut self, job @ [height, source, target]: [usize; 3]) -> Part {
        let known = self.calls.iter().rfind(|(done, _)| *done == job);
        if let Some((_, call)) = known.filter(|_| self.random.u8(..4) > 0) {
            return call.clone();
        }
        let (disc, spare) = (height.wrapping_sub(1), 3 - source - target);
        let parts = match (height, self.random.u8(..4)) {
            (0, _) => vec![],
            (_, 0) => vec![
                self.transfer([disc, source, target]),
                self.step(Step(source, disc, spare)),
                self.transfer([disc, target, source]),
                self.step(Step(spare, disc, target)),
                self.transfer([disc, source, target]),
            ],
            _ => vec![
                self.transfer([disc, source, spare]),
                self.step(Step(source, disc, target)),
                self.transfer([disc, spare, target]),
            ],
        };
        let ((list, steps), name) = (self.list(parts), format!("Call{}", self.calls.len()));
        self.items +=
            &format!("struct {name}; impl Expand for {name} {{ type Output = {list}; }}\n");
        self.calls.push((job, (name.clone(), steps.clone())));
        (name, steps)
    }

    fn step(&mut self, mut step: Step) -> Part {
        if self.random.usize(..self.slip_rate) == 0 {
            step = Step(self.random.usize(..3), self.random.usize(..4), self.random.usize(..3));
        }
        (step.as_type(), vec![step])
    }

    fn list(&mut self, mut parts: Vec<Part>) -> Part {
        while self.random.u8(..3) == 0 {
            let start = self.random.usize(..=parts.len());
            let inner = parts.drain(start..self.random.usize(start..=parts.len())).collect();
            let inner = self.list(inner);
            parts.insert(start, inner);
        }
        let steps = parts.iter().flat_map(|(_, steps)| steps.clone()).collect();
        let ends_in_move = parts.last().is_some_and(|(last, _)| last.starts_with("Move<"));
        let end =
            if ends_in_move && self.random.bool() { parts.pop().unwrap().0 } else { "HNil".into() };
        (parts.iter().rfold(end, |tail, (head, _)| format!("HCons<{head}, {tail}>")), steps)
    }
}

fn spaced(steps: &[Step]) -> String {
    steps.iter().map(|step| step.label() + " ").collect()
}

/// Prints all that can be read from a call as values.
const SHOW: &str = r#"
fn show<S: Solve + CountMoves<Output: typenum::Unsigned> + ListMoves<Output: Reflect<Value = &'static [MoveValue]>>>() {
    let (moves, listed) = (solution::<S>(), value::<MovesOf<S>>());
    assert!(moves.iter().eq(listed.iter().copied()));
    assert!((0..=moves.len()).all(|k| moves.get(k) == listed.get(k as usize).copied()));
    assert_eq!([moves.len(), <LengthOf<S> as typenum::Unsigned>::U64], [length::<S>(); 2]);
    listed.iter().for_each(|step| print!("{} ", step.label()));
    println!("{}", length::<S>());
}
"#;

#[test]
fn every_feature_gives_the_moves_of_a_random_recursion() {
    let random = fastrand::Rng::with_seed(12);
    let mut writer = Writer { random, items: String::new(), calls: vec![], slip_rate: 0 };
    let (mut program, mut expected) = (String::new(), String::new());
    let (mut prints, mut printed) = (String::new(), Vec::new());
    let mut illegal = 0;
    for case in 0..40 {
        let height = case % 5;
        writer.calls.iter_mut().for_each(|(job, _)| job[0] = usize::MAX);
        writer.slip_rate = [usize::MAX, 8][case % 2];
        let (call, steps) = writer.transfer([height, 0, 2]);
        let (puzzle, start) = (format!("type Classic<{height}>"), vec![0; height]);

        program += &format!(
            "show::<{call}>(); println!(\"{{}}\", check_moves!({puzzle}, type {call}));\n"
        );
        expected += &format!("{}{}\n", spaced(&steps), steps.len());
        expected += &(CLASSIC.report(&start, &CLASSIC.goal(height), &steps) + "\n");
        prints += &format!("print_moves!(type {call});\n");
        printed.push(spaced(&steps));
        if CLASSIC.play(start.clone(), &steps).is_err() {
            illegal += 1;
            continue;
        }
        let k = writer.random.usize(..=steps.len());
        program += &format!(
            "print!(\"{{}}\", draw_solution!({puzzle}, type {call}));
            let start = value::<StartOf<Classic<{height}>>>();
            print!(\"{{}}\", solution::<{call}>().board_after(start, {k}).unwrap());\n"
        );
        expected += &CLASSIC.drawing(&start, &steps);
        let mut position = CLASSIC.play(start, &steps[..k]).unwrap();
        expected += &CLASSIC.picture(&position);
        if let Some(&step) = steps.get(k) {
            program += &format!("print!(\"{{}}\", draw_step!({puzzle}, type {call}, {k}));\n");
            expected += &(CLASSIC.picture(&position) + &CLASSIC.frame(&mut position, step));
        }
    }
    assert!(illegal >= 5);

    let user = UserCrate::new("random-calls");
    let items = &writer.items;
    let output = user.tall_output_of(&format!("{SHOW}{items}{program}"));
    output.lines().zip(expected.lines()).for_each(|(line, wanted)| assert_eq!(line, wanted));
    assert_eq!(output.len(), expected.len());

    let said = user.check(&format!("{items}{prints}")).stderr;
    let answers = said.split("but trait `Answer<Moves<").skip(1).map(|rest| {
        let answer = &rest[..rest.find(">, AsGiven>").unwrap()];
        let labels = answer.split(['(', ')', ',', ' ']).filter(|word| !word.is_empty());
        labels.map(|label| format!("{label} ")).collect::<String>()
    });
    assert_eq!(answers.collect::<Vec<_>>(), printed);
}

/// The solution for 64 discs with move `k` replaced. Only the calls that hold it are written out.
fn with_slip(name: &str, mut k: u64, slip: Step) -> String {
    let (mut items, mut rods) = (String::new(), ['A', 'B', 'C']);
    for disc in (0..64).rev() {
        let ([s, v, t], half) = (rods, (1 << disc) - 1);
        let mut parts = [
            format!("Hanoi<typenum::U{disc}, {s}, {t}, {v}>"),
            format!("Move<{s}, typenum::U{disc}, {t}>"),
            format!("Hanoi<typenum::U{disc}, {v}, {s}, {t}>"),
        ];
        let found = k == half;
        match k.cmp(&half) {
            std::cmp::Ordering::Less => (parts[0], rods) = (format!("{name}{disc}"), [s, t, v]),
            std::cmp::Ordering::Equal => parts[1] = slip.as_type(),
            _ => (parts[2], rods, k) = (format!("{name}{disc}"), [v, s, t], k - half - 1),
        }
        let (call, parts) = (format!("{name}{}", disc + 1), parts.join(", "));
        items += &format!(
            "struct {call}; impl Expand for {call} {{ type Output = HList![{parts}]; }}\n"
        );
        if found {
            break;
        }
    }
    items
}

#[test]
fn sixty_four_discs_are_checked_and_a_slip_among_them_is_found() {
    let mut random = fastrand::Rng::with_seed(64);
    let mut program =
        format!("{HANOI} assert_solves!(type Classic<64>, type Hanoi<typenum::U64, A, B, C>);");
    let mut expected = Vec::new();
    for (name, k) in [("First", 0), ("Some", random.u64(..)), ("Last", u64::MAX - 1)] {
        let position: Position = oracle::position_after(64, k);
        let slip = Step(position[1], 1, position[0]);
        program += &with_slip(name, k, slip);
        program += &format!("println!(\"{{}}\\n\", check_moves!(64, type {name}64));\n");
        let reason = CLASSIC.objection(&position, slip).unwrap();
        expected.push((format!("move {k} ({}) is illegal: {reason}", slip.label()), position));
    }
    let output = UserCrate::new("slips").output_of(&program);
    let reports: Vec<&str> = output.split_terminator("\n\n").collect();
    assert_eq!(reports.len(), expected.len());
    for (report, (first_line, position)) in reports.into_iter().zip(expected) {
        assert_eq!(report.lines().next().unwrap(), first_line);
        assert_eq!(position_in(report), position);
        assert!(report.lines().all(|line| line.len() <= 100), "{report}");
    }
}

/// Reads a board of 64 discs that is given in words, such as `A: discs 0, 2 to 63`.
fn position_in(report: &str) -> Position {
    let (mut position, mut rod, mut last) = (vec![usize::MAX; 64], 0, 0);
    let mut words = report.split_once("):").unwrap().1.split([' ', ',', '\n']);
    while let Some(word) = words.next() {
        match (word, word.parse()) {
            ("A:" | "B:" | "C:", _) => {
                rod = RODS.iter().position(|&r| word.starts_with(r)).unwrap()
            }
            ("to", _) => position[last..=words.next().unwrap().parse().unwrap()].fill(rod),
            (_, Ok(disc)) => (position[disc], last) = (rod, disc),
            _ => {}
        }
    }
    position
}

#[test]
fn a_tall_wrong_solver_is_a_short_error() {
    let wrong = "assert_solves!(type Classic<64>, type Hanoi<typenum::U64, A, C, B>);";
    let ran = UserCrate::new("tall-wrong").check(&format!("{HANOI} {wrong}"));
    ran.short_error("disc 63 is on rod B, and belongs on rod C");
    ran.one_error("B: discs 0 to 63");
}

#[test]
fn more_moves_than_a_u64_counts_are_judged_and_get_no_wrong_number() {
    let user = UserCrate::new("late");
    user.check("assert_solves!(64, type HList![Classic<64>, moves![C0A, A0C]]);").success();
    let late = "assert_solves!(64, type HList![Classic<64>, moves![C0A, A0C, A0C]]);";
    user.check(late).refusal("too many moves to count");
}

#[test]
fn a_learners_solver_is_counted_and_stepped_at_64_discs_with_no_limit() {
    let program = format!(
        "{HANOI} let moves = solution::<Hanoi<typenum::U64, A, B, C>>();
        println!(\"{{}} {{}}\", moves.len(), moves.get(u64::MAX / 3).unwrap());"
    );
    let expected = format!("{} {}\n", u64::MAX, oracle::step_at(64, u64::MAX / 3).words());
    let user = UserCrate::new("learner");
    assert_eq!(user.output_of(&program), expected);
    let print =
        |n| user.check(&format!("{HANOI} print_moves!(type Hanoi<typenum::U{n}, A, B, C>);"));
    assert_eq!(print(9).labels(), oracle::labels(9));
    let tallest = format!("{HANOI} print_moves!(type Hanoi<typenum::U64, A, B, C>);");
    user.check_tall(&tallest).short_error("too many moves to print whole");
}
