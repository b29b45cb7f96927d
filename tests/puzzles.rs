//! The four puzzles that have a height, against published lengths and the oracle's rules.

// Rust 1.88 takes a type that only `assert_type_eq!` uses for dead code.
#![allow(dead_code)]

use crate::common::cargo::{UserCrate, run};
use crate::common::oracle::{self, ADJACENT, CLASSIC, CYCLIC, FOUR_RODS, KINDS, Step};
use typed_hanoi::*;

/// The solutions of a puzzle for some heights.
macro_rules! solutions {
    ($puzzle:ident: $($height:literal)*) => { [$(($height, solution::<$puzzle<$height>>())),*] };
}

fn steps(moves: impl IntoIterator<Item = MoveValue>) -> Vec<Step> {
    moves.into_iter().map(|step| Step::parse(&step.label().to_string())).collect()
}

#[test]
fn lengths_are_the_published_ones() {
    let a005666 = [0, 2, 7, 21, 59, 163, 447, 1223, 3343, 17292702691943776255];
    assert_eq!(solutions!(Cyclic: 0 1 2 3 4 5 6 7 8 44).map(|(_, moves)| moves.len()), a005666);

    for (height, moves) in solutions!(Adjacent: 0 1 2 3 9 40) {
        assert_eq!(moves.len(), 3u64.pow(height) - 1);
    }

    let a007664 = [0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 18433];
    let four_rods = solutions!(FourRods: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 64);
    assert_eq!(four_rods.map(|(_, moves)| moves.len()), a007664);
}

#[test]
fn short_towers_are_solved_in_as_few_moves_as_a_search_finds() {
    let solved = [
        (CLASSIC, solutions!(Classic: 0 1 2 3 4 5 6 7)),
        (CYCLIC, solutions!(Cyclic: 0 1 2 3 4 5 6 7)),
        (ADJACENT, solutions!(Adjacent: 0 1 2 3 4 5 6 7)),
        (FOUR_RODS, solutions!(FourRods: 0 1 2 3 4 5 6 7)),
    ];
    for (kind, solutions) in solved {
        for (height, moves) in solutions {
            let (start, goal) = (vec![0; height], kind.goal(height));
            assert_eq!(moves.len() as usize, kind.distance(&start, &goal));
            assert_eq!(kind.play(start, &steps(moves)), Ok(goal));
        }
    }
}

#[test]
fn a_report_gives_the_published_least_length() {
    macro_rules! least {
        ($($puzzle:ty),*) => { [$(check::<$puzzle, HNil>().shortest.unwrap()),*] };
    }
    assert_eq!(least!(Classic<0>, Classic<5>, Classic<64>), [0, 31, u64::MAX]);
    assert_eq!(least!(Cyclic<0>, Cyclic<1>, Cyclic<8>), [0, 2, 3343]);
    assert_eq!(least!(Adjacent<0>, Adjacent<9>), [0, 19682]);
    assert_eq!(least!(FourRods<0>, FourRods<10>, FourRods<11>), [0, 49, 65]);
}

/// Each stretch must be legal from the board that `board_after` gives, and end on the next such.
#[test]
fn stretches_of_the_tallest_towers_replay() {
    let mut random = fastrand::Rng::with_seed(13);
    let tallest = [
        solution::<Classic<64>>(),
        solution::<Cyclic<44>>(),
        solution::<Adjacent<40>>(),
        solution::<FourRods<64>>(),
    ];
    for ((kind, rules), moves) in KINDS.into_iter().zip(Rules::ALL).zip(tallest) {
        let height = rules.max_height();
        let position = |k| -> Vec<usize> {
            let board = moves.board_after(rules.tower(height, RodValue::A), k).unwrap();
            (0..height).map(|disc| board.rod_of(disc).unwrap().index()).collect()
        };
        let last = moves.len() - 200;
        for k in [0, last / 2, last].into_iter().chain((0..50).map(|_| random.u64(..last))) {
            let stretch = steps(moves.iter().skip(k as usize).take(200));
            assert_eq!(kind.play(position(k), &stretch), Ok(position(k + 200)));
            assert_eq!(steps(moves.get(k + 199)), stretch[199..]);
        }
        assert_eq!([position(0), position(moves.len())], [vec![0; height], kind.goal(height)]);
        assert_eq!(moves.get(moves.len()), None);
        assert!(
            moves.len() == u64::MAX || moves.board_after(BoardValue::EMPTY, u64::MAX).is_none()
        );
    }
}

/// The middle move is where an iterator has used up all the levels that it remembers.
#[test]
fn an_iterator_crosses_the_middle_of_64_discs() {
    let middle = u64::MAX / 2;
    let expected: Vec<Step> = (middle - 5..middle + 5).map(|k| oracle::step_at(64, k)).collect();
    assert_eq!(steps(solution::<Classic<64>>().iter_from(middle - 5).take(10)), expected);
}

#[test]
fn the_example_prints_each_puzzle() {
    let tall = [(CYCLIC, 9, 9135), (ADJACENT, 8, 6560), (FOUR_RODS, 64, 18433)];
    for (kind, height, length) in tall {
        let settings = format!("HANOI_PUZZLE={} HANOI_HEIGHT={height}", kind.setting);
        let ran = run(&format!("{settings} cargo build --example moves"));
        let printed: Vec<Step> = ran.labels().into_iter().map(Step::parse).collect();
        assert_eq!(printed.len(), length);
        assert_eq!(kind.play(vec![0; height], &printed), Ok(kind.goal(height)));
    }
}

/// Cargo's default profile compiles incrementally, which this repository's does not.
#[test]
#[ignore = "slow"]
fn each_feature_works_on_each_tallest_tower_in_a_users_crate() {
    let (mut program, mut expected) = (String::new(), String::new());
    for (kind, rules) in KINDS.into_iter().zip(Rules::ALL) {
        let height = rules.max_height();
        program += &format!(
            "{{ type P = {}<{height}>;
            assert_solves!(type P, type P);
            const _: () = assert!(check::<P, P>().is_shortest());
            let (moves, start) = (solution::<P>(), value::<StartOf<P>>());
            assert_eq!(moves.board_after(start, moves.len()), Some(value::<GoalOf<P>>()));
            assert!(draw_step!(type P, 5).contains(&moves.get(5).unwrap().to_string()));
            assert!(trace::<P>().to_string().lines().last().unwrap().starts_with(\"calls: \"));
            print!(\"{{}}\", draw_board!(GoalOf<P>)); }}\n",
            kind.name
        );
        expected += &kind.picture(&kind.goal(height));
    }
    let user = UserCrate::new("tallest");
    assert_eq!(user.output_of(&program), expected);
    user.run("cargo check").success();
}

#[test]
#[ignore = "slow"]
fn the_judge_on_types_plays_tall_towers() {
    let play = |puzzle| {
        format!(
            "typenum::assert_type_eq!(
                Played<StartOf<{puzzle}>, {puzzle}, <{puzzle} as Puzzle>::Ways>, Legal<GoalOf<{puzzle}>>
            );"
        )
    };
    let items = ["Classic<64>", "Cyclic<12>", "Adjacent<12>", "FourRods<20>"].map(play).concat();
    UserCrate::new("played").check_tall(&items).success();
}

/// This solver has no proof for every height.
#[test]
#[ignore = "slow"]
fn four_rods_are_solved_in_the_fewest_moves_at_each_height() {
    let check = |n| {
        format!("const _: () = assert!(check::<FourRods<{n}>, FourRods<{n}>>().is_shortest());")
    };
    UserCrate::new("each-height").check(&(0..=64).map(check).collect::<String>()).success();
}

#[test]
fn each_puzzle_judges_by_its_own_rules_and_its_own_optimum() {
    assert!(!check_moves!(type Cyclic<3>, type Classic<3>).solves());
    assert!(!check_moves!(type Adjacent<3>, type Cyclic<3>).solves());
    assert!(check_moves!(type Adjacent<1>, [A0B, B0C]).is_shortest());
    let roundabout = check_moves!(type Classic<3>, type Adjacent<3>);
    assert!(roundabout.solves() && !roundabout.is_shortest());

    type Ways = <Cyclic<1> as Puzzle>::Ways;
    type Start = StartOf<Cyclic<1>>;
    typenum::assert_type_eq!(Played<Start, moves![A0C], Ways>, Illegal<typenum::U0, Move<A, typenum::U0, C>, Start>);
    typenum::assert_type_eq!(Played<StartOf<FourRods<4>>, FourRods<4>>, Legal<GoalOf<FourRods<4>>>);
}

#[test]
fn four_rods_are_drawn_and_stepped() {
    let moves = steps(solution::<FourRods<5>>());
    assert_eq!(draw_solution!(type FourRods<5>), FOUR_RODS.drawing(&vec![0; 5], &moves));
    assert_eq!(steps(value::<MovesOf<FourRods<5>>>().iter().copied()), moves);

    let moves = steps(solution::<FourRods<64>>());
    let mut position = FOUR_RODS.play(vec![0; 64], &moves[..12345]).unwrap();
    let expected = FOUR_RODS.picture(&position) + &FOUR_RODS.frame(&mut position, moves[12345]);
    assert_eq!(draw_step!(type FourRods<64>, 12345), expected);
}
