//! `--puzzle`, `--ways`, the ends and the positions, in `moves`, `draw` and `check`.

mod common;
mod referee;

use common::cargo::hanoi;
use common::oracle::{self, Kind, RODS};
use referee::{Game, PUZZLES, Stacks, Step, check};

fn moves(arguments: &str) -> Vec<Step> {
    let labels = hanoi(&format!("moves {arguments} --format compact")).success();
    labels.lines().map(Step::parse).collect()
}

/// The board in the last rows of a drawing.
fn last_board(drawing: &str, game: Game) -> Stacks {
    let rows = drawing.trim_end().lines().rev().skip(1).take(game.height);
    let width = 2 * game.height + 1;
    let stack = |rod: usize| {
        let cells = rows.clone().map(|row| row[rod * width..][..width].trim());
        cells.filter(|&cell| cell != "|").map(|cell| (cell.len() - 3) / 2).collect()
    };
    (0..game.rods()).map(stack).collect()
}

#[test]
fn each_solution_is_legal_and_as_short_as_a_search_finds() {
    for (puzzle, height) in PUZZLES.into_iter().flat_map(|puzzle| [0, 1, 4, 5].map(|n| (puzzle, n)))
    {
        for game in Game::all(puzzle, height) {
            let steps = moves(&game.arguments());
            assert_eq!(game.judge(&steps, true), (game.solution().len(), true), "{game:?}");
        }
    }
    let tallest = Game::new("four-rods", 64);
    assert_eq!(tallest.judge(&moves(&tallest.arguments()), true), (18_433, true));
}

#[test]
fn check_reads_each_format_of_each_puzzle() {
    let games = PUZZLES.into_iter().flat_map(|puzzle| [0, 1, 7].map(|n| Game::new(puzzle, n)));
    let turned = Game { from: 1, to: 0, ..Game::new("four-rods", 30) };
    for arguments in games.chain([turned]).map(Game::arguments) {
        let texts = ["text", "compact", "csv", "jsonl", "pairs"]
            .map(|format| hanoi(&format!("moves {arguments} --format {format}")).success());
        for report in check("formats", &format!("{arguments} --shortest"), &texts) {
            assert!(report["solves"] == true && report["moves"] == report["shortest"], "{report}");
        }
    }
}

#[test]
fn a_stream_can_be_entered_anywhere() {
    for game in [("cyclic", 8), ("adjacent", 7), ("four-rods", 40)].map(|(p, n)| Game::new(p, n)) {
        let whole = hanoi(&format!("moves {} --format jsonl", game.arguments())).success();
        for skip in [1, 999, whole.lines().count()] {
            let arguments =
                format!("{} --format jsonl --skip {skip} --take 1100", game.arguments());
            let part = hanoi(&format!("moves {arguments}")).success();
            assert!(part.lines().eq(whole.lines().skip(skip).take(1100)), "{arguments}");
        }
    }
    // The lengths are OEIS A005666 and 3^40 - 1, and the smallest disc ends each by going to C.
    let tallest = [
        ("44 --puzzle cyclic", 17_292_702_691_943_776_255),
        ("40 --puzzle adjacent", 3u64.pow(40) - 1),
    ];
    for (arguments, length) in tallest {
        assert_eq!(moves(&format!("{arguments} --skip {}", length - 1)), [Step(1, 0, 2)]);
    }
}

#[test]
fn a_drawing_shows_the_boards_of_its_solution() {
    let games = PUZZLES.map(|puzzle| *Game::all(puzzle, 3).last().unwrap());
    for game in games {
        let drawing = hanoi(&format!("draw {}", game.arguments())).success();
        let mut frames = drawing.trim_end().split("\n\n").map(|frame| last_board(frame, game));
        let mut board = game.tower(game.from);
        assert_eq!(frames.next().unwrap(), board);
        for (k, step) in moves(&game.arguments()).into_iter().enumerate() {
            board = game.after(&board, step).unwrap();
            let alone = hanoi(&format!("draw {} --move {k}", game.arguments())).success();
            assert!(frames.next().unwrap() == board && last_board(&alone, game) == board);
        }
        assert_eq!(frames.next(), None);
    }
    let tallest = Game::new("four-rods", 64);
    let last_step = hanoi(&format!("draw {} --move 18432", tallest.arguments())).success();
    assert_eq!(last_board(&last_step, tallest), tallest.tower(3));
}

#[test]
fn any_ways_are_solved_as_a_search_solves_them_or_refused() {
    for kind in Kind::all_on_three_rods() {
        let pair = |&(from, to): &(usize, usize)| format!("{}{},", RODS[from], RODS[to]);
        let ways: String = kind.usable_ways().iter().map(pair).collect();
        if !kind.joins_its_rods() {
            hanoi(&format!("moves 4 --ways '{ways}'")).refused("no way leads");
            continue;
        }
        for (from, to) in oracle::CLASSIC.usable_ways() {
            let steps = moves(&format!("4 --ways {ways} --from {} --to {}", RODS[from], RODS[to]));
            assert_eq!(steps.len(), kind.distance(&vec![from; 4], &vec![to; 4]));
            assert_eq!(kind.play(vec![from; 4], &steps), Ok(vec![to; 4]));
        }
    }
}

#[test]
fn ways_are_read_as_people_type_them_and_judge_a_list() {
    for ways in ["AB,BC,CA", "'ca bc ab'", "'A->B, B -> C; C->A,'"] {
        assert_eq!(moves(&format!("3 --ways {ways}")), moves("3 --puzzle cyclic"));
    }
    let reports = check("ways", "1 --ways AB,BC,CA,BA", &["A B\nB A\nA B\nB C", "A C"]);
    assert!(reports[0]["solves"] == true && reports[0]["shortest"] == 2, "{}", reports[0]);
    assert!(reports[1]["reason"].to_string().contains("cannot go from A to C"), "{}", reports[1]);
}

#[test]
fn a_list_is_judged_between_any_two_positions() {
    let mut random = fastrand::Rng::with_seed(9);
    for case in 0..24 {
        let kind = oracle::KINDS[case % 4];
        let start: Vec<usize> = (0..4).map(|_| random.usize(..kind.rods)).collect();
        let (mut goal, mut labels) = (start.clone(), vec![]);
        for _ in 0..9 {
            let step = random.choice(kind.legal_steps(&goal)).unwrap();
            goal[step.1] = step.2;
            labels.push(step.label());
        }
        let [from, to] =
            [&start, &goal].map(|x| x.iter().map(|&rod| RODS[rod]).collect::<String>());
        let arguments = format!("4 --puzzle {} --start {from} --goal {to}", kind.setting);
        let reports = check("positions", &arguments, &[labels.join(" "), labels[..8].join(" ")]);
        let least = kind.has_formula(&start, &goal).then(|| kind.distance(&start, &goal));
        assert!(reports[0]["solves"] == true && reports[1]["verdict"] == "wrong", "{reports:?}");
        assert_eq!(reports[0]["shortest"], serde_json::json!(least));
    }
    for arguments in ["--start a,b --to A", "--rods x,y,z --start x~y --goal xx"] {
        let list = if arguments.contains("--rods") { "x z\ny x\nz x" } else { "A C\nB A\nC A" };
        assert!(check("typed", &format!("2 --shortest {arguments}"), &[list])[0]["solves"] == true);
    }
    for (options, cause) in [
        ("--start AB", "a rod for each of 3 discs, and has 2"),
        ("--goal ABD", "must be A, B or C"),
        ("--start ABB --from B", "cannot be used with"),
        ("--start ABB --puzzle cyclic --shortest", "not known"),
    ] {
        hanoi(&format!("check 3 {options}")).refused(cause);
    }
}
