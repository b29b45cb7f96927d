//! The checker on lists as users write them.

mod common;

use common::cargo::{UserCrate, run};
use common::oracle::{self, Step, rods};
use typed_hanoi::assert_solves;

assert_solves!(0, []);
assert_solves!(1, [A0B, B0C,]);
assert_solves!(2, [a0b a1c b0c]);
assert_solves!(3, [((A0C, A1B, C0B), A2C, (B0A, B1C, A0C))]);
assert_solves!([B, B, A] => [a, a, b,], [A2C, B0C, B1A, C0A, C2B]);
assert_solves!([A, C] => [A, C], []);

/// Each list is a legal walk, into which about half have one move of any kind put.
#[test]
fn verdicts_on_random_lists_are_the_oracles() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut program = String::from(
        r#"std::panic::set_hook(Box::new(|_| {}));
        let show = |report: Report| match std::panic::catch_unwind(|| report.assert_solves()) {
            Ok(()) => println!("solves, shortest: {}", report.is_shortest()),
            Err(why) => println!("{:?}", why.downcast::<String>().unwrap()),
        };"#,
    );
    let mut expected = Vec::new();
    for _ in 0..200 {
        let start: Vec<usize> = (0..random.usize(1..=4)).map(|_| random.usize(..3)).collect();
        let (mut goal, mut steps) = (start.clone(), Vec::new());
        for _ in 0..random.usize(..8) {
            let step = random.choice(oracle::legal_steps(&goal)).unwrap();
            goal[step.1] = step.2;
            steps.push(step);
        }
        if random.bool() {
            let (source, disc) = (random.usize(..3), random.usize(..=start.len()));
            let stray = Step(source, disc, (source + random.usize(1..3)) % 3);
            steps.insert(random.usize(..=steps.len()), stray);
        }
        let list: String = steps.iter().map(|step| step.label() + ", ").collect();
        program += &format!("show(check_moves!({} => {}, [{list}]));\n", rods(&start), rods(&goal));
        expected.push(match oracle::play(start.clone(), &steps) {
            Err(k) => format!("\"move {k} ({}) is illegal: ", steps[k].label()),
            Ok(end) if end != goal => "\"the moves are legal but do not finish: ".into(),
            Ok(_) => {
                format!("solves, shortest: {}", steps.len() == oracle::distance(&start, &goal))
            }
        });
    }
    let output = UserCrate::new("verdicts").output_of(&program);
    assert_eq!(output.lines().count(), expected.len());
    for (line, start) in output.lines().zip(expected) {
        assert!(line.starts_with(&start), "{line} should start with {start}");
    }
}

#[test]
fn an_illegal_move_comes_with_the_board_before_it() {
    let report = typed_hanoi::check_moves!(3, [A0C, A1B, A2B]);
    let panic = std::panic::catch_unwind(|| report.assert_solves()).unwrap_err();
    assert!(panic.downcast::<String>().unwrap().ends_with(oracle::picture(&[2, 1, 0]).trim_end()));
}

#[test]
fn what_the_compiler_printed_can_be_pasted() {
    let printed = run("HANOI_HEIGHT=7 cargo build --example moves");
    let code = format!("typed_hanoi::assert_solves!(7, {});", printed.answer());
    UserCrate::new("pasted").write("src/lib.rs", &code).run("cargo check").success();
}

#[test]
fn a_flat_list_of_4095_moves_is_checked_to_its_end() {
    let user = UserCrate::new("long-list");
    let check = |labels: &[String]| {
        let code = format!("typed_hanoi::assert_solves!(12, [\n{}]);", labels.join(",\n"));
        user.write("src/lib.rs", &code).run("cargo check")
    };
    let mut labels = oracle::labels(12);
    check(&labels).success();
    labels[4094] = "A0C".into();
    check(&labels).one_error("move 4094 (A0C) is illegal: rod A is empty");
}
