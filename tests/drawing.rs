//! The `ascii` example and the drawing macros.

mod common;

use common::cargo::run;
use common::oracle;
use typed_hanoi::limits::MAX_DRAW_HEIGHT;
use typed_hanoi::{BoardValue, Canvas, RodValue, draw_solution};

const ASCII: &str = "cargo run --example ascii";

/// One test, because each case replaces the example's executable.
#[test]
fn the_example_draws_what_it_is_asked_for() {
    assert_eq!(run(ASCII).success(), include_str!("expected/height-4-all.txt"));
    let step = run("make ascii height=8 move=137").success();
    assert_eq!(step, include_str!("expected/height-8-move-137.txt"));
    assert_eq!(run("make ascii move=0").success(), oracle::drawn_step(4, 0));
    let last = run("make ascii height=64 move=18,446,744,073,709,551,614").success();
    assert_eq!(last, oracle::drawn_step(64, u64::MAX - 1));

    let tallest = format!("HANOI_HEIGHT={MAX_DRAW_HEIGHT} {ASCII}");
    assert!(run(&tallest).success() == oracle::drawn_solution(MAX_DRAW_HEIGHT));
    let closed = run(&format!("({tallest} --quiet; echo $? >&2) | head -n 1"));
    assert_eq!(closed.stderr, "0\n");
}

#[test]
fn the_example_refuses_what_it_cannot_draw() {
    for (settings, sentence) in [
        ("HANOI_HEIGHT=15", "HANOI_HEIGHT must be a whole number from 0 to 14, not 15"),
        ("HANOI_HEIGHT=64", "set HANOI_MOVE to draw one step"),
        ("HANOI_HEIGHT=65 HANOI_MOVE=1", "HANOI_HEIGHT must be a whole number from 1 to 64"),
        ("HANOI_HEIGHT=0 HANOI_MOVE=0", "HANOI_HEIGHT must be a whole number from 1 to 64"),
        ("HANOI_MOVE=15", "HANOI_MOVE must be a whole number from 0 to 14, not 15; N discs"),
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

/// A canvas repaints only what changed, so the boards before must leave no trace.
#[test]
fn one_canvas_draws_unrelated_boards() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut canvas = Canvas::<65536>::new();
    for discs in (0..=64).flat_map(|discs| [discs; 4]) {
        let position: Vec<usize> = (0..discs).map(|_| random.usize(..3)).collect();
        let put = |board: BoardValue, disc| board.with(disc, RodValue::ALL[position[disc]]);
        let board = (0..discs).fold(BoardValue::EMPTY, put);
        assert_eq!(canvas.clear().board(board).as_str(), oracle::picture(&position));
    }
}
