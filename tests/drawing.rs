//! The `ascii` example and the drawing macros.

use std::process::Stdio;

use crate::common::cargo::{command, run};
use crate::common::oracle::{self, Step};
use typed_hanoi::limits::MAX_DRAW_HEIGHT;
use typed_hanoi::{BoardValue, Canvas, RodValue, Rules, draw_solution};

const ASCII: &str = "cargo run --example ascii";

#[test]
fn the_example_draws_what_it_is_asked_for() {
    assert_eq!(run(ASCII).success(), include_str!("expected/height-4-all.txt"));
    let step = run(&format!("HANOI_HEIGHT=8 HANOI_MOVE=137 {ASCII}")).success();
    assert_eq!(step, include_str!("expected/height-8-move-137.txt"));
    assert_eq!(run(&format!("HANOI_MOVE=0 {ASCII}")).success(), oracle::drawn_step(4, 0));
    let last = format!("HANOI_HEIGHT=64 HANOI_MOVE=18,446,744,073,709,551,614 {ASCII}");
    assert_eq!(run(&last).success(), oracle::drawn_step(64, u64::MAX - 1));

    // Each of these is the only shortest solution, or the one with the published split.
    for (kind, labels) in [
        (oracle::CYCLIC, "A0B B0C A1B C0A B1C A0B B0C"),
        (oracle::ADJACENT, "A0B B0C A1B C0B B0A B1C A0B B0C"),
        (oracle::FOUR_RODS, "A0B A1D B0D"),
    ] {
        let steps: Vec<Step> = labels.split(' ').map(Step::parse).collect();
        let line = format!("HANOI_PUZZLE={} HANOI_HEIGHT=2 {ASCII}", kind.setting);
        assert_eq!(run(&line).success(), kind.drawing(&vec![0; 2], &steps));
    }
}

#[test]
#[ignore = "slow"]
fn the_example_draws_its_tallest_tower() {
    let tallest = format!("HANOI_HEIGHT={MAX_DRAW_HEIGHT} {ASCII}");
    assert!(run(&tallest).success() == oracle::drawn_solution(MAX_DRAW_HEIGHT));
    let mut piped = command(&format!("{tallest} --quiet")).stdout(Stdio::piped()).spawn().unwrap();
    drop(piped.stdout.take());
    assert!(piped.wait().unwrap().success(), "a closed pipe is no error");
}

#[test]
fn the_example_refuses_what_it_cannot_draw() {
    for (settings, sentence) in [
        ("HANOI_HEIGHT=15", "HANOI_HEIGHT must be a whole number from 0 to 14, not 15"),
        ("HANOI_HEIGHT=64", "set HANOI_MOVE to draw one step"),
        ("HANOI_HEIGHT=65 HANOI_MOVE=1", "HANOI_HEIGHT must be a whole number from 1 to 64"),
        ("HANOI_HEIGHT=0 HANOI_MOVE=0", "HANOI_HEIGHT must be a whole number from 1 to 64"),
        (
            "HANOI_MOVE=15",
            "HANOI_MOVE must be a whole number from 0 to 14, not 15; that is the last",
        ),
        ("HANOI_PUZZLE=cyclic HANOI_HEIGHT=11", "HANOI_HEIGHT must be a whole number from 0 to 10"),
        ("HANOI_PUZZLE=adjacent HANOI_MOVE=80", "HANOI_MOVE must be a whole number from 0 to 79"),
        ("HANOI_MOVE=-1", "HANOI_MOVE must be a whole number from 0 to 14"),
        ("HANOI_HEIGHT=64 HANOI_MOVE=18446744073709551615", "0 to 18446744073709551614"),
    ] {
        run(&format!("{settings} cargo check --example ascii")).refusal(sentence);
    }
}

#[test]
fn whole_solutions_are_the_oracles() {
    macro_rules! heights {
        ($($height:literal)*) => {$(
            assert_eq!(const { draw_solution!($height) }, oracle::drawn_solution($height));
        )*};
    }
    heights!(0 1 2 3 4 5 6 7 8);
}

#[test]
fn one_canvas_draws_unrelated_boards() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut canvas = Canvas::<65536>::new();
    for discs in (0..=64).flat_map(|discs| [discs; 8]) {
        let (kind, rules) = random
            .choice([(oracle::CLASSIC, Rules::CLASSIC), (oracle::FOUR_RODS, Rules::FOUR_RODS)])
            .unwrap();
        let position: Vec<usize> = (0..discs).map(|_| random.usize(..kind.rods)).collect();
        let put = |board: BoardValue, disc| board.with(disc, rules.rods()[position[disc]]);
        let board = (0..discs).fold(rules.tower(0, RodValue::A), put);
        assert_eq!(canvas.clear().board(board).as_str(), kind.picture(&position));
        assert_eq!(board.to_string(), kind.picture(&position));
    }
}
