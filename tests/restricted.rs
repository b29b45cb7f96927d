//! `Restricted`, under all 64 sets of ways and between all 6 pairs of rods, against a search.

use crate::common::cargo::UserCrate;
use crate::common::oracle::{CLASSIC, Kind, RODS, Step};
use typed_hanoi::*;

fn ways_of(kind: Kind) -> String {
    let pair = |(from, to): (usize, usize)| format!("({}, {}), ", RODS[from], RODS[to]);
    format!("HList![{}]", kind.usable_ways().into_iter().map(pair).collect::<String>())
}

fn puzzle(kind: Kind, height: usize, (from, to): (usize, usize)) -> String {
    format!("Restricted<{}, {height}, {}, {}>", ways_of(kind), RODS[from], RODS[to])
}

fn joined() -> Vec<Kind> {
    let joined: Vec<Kind> =
        Kind::all_on_three_rods().filter(|kind| kind.joins_its_rods()).collect();
    assert_eq!(joined.len(), 18);
    joined
}

#[test]
fn ways_that_join_the_rods_are_solved_in_as_few_moves_as_a_search_finds() {
    let ends = |kind| CLASSIC.usable_ways().into_iter().map(move |ends| (kind, ends));
    let cases: Vec<_> = joined().into_iter().flat_map(ends).collect();
    let solve = |&(kind, ends): &_| format!("solved::<{}>(),\n", puzzle(kind, 4, ends));
    let program = format!(
        "const fn solved<P: Solve + Check<P>>() -> Solution {{
            assert!(check::<P, P>().is_shortest());
            solution::<P>()
        }}
        for moves in const {{ [{}] }} {{
            moves.iter().for_each(|step| print!(\"{{}} \", step.label()));
            println!();
        }}",
        cases.iter().map(solve).collect::<String>()
    );
    let output = UserCrate::new("restricted").output_of(&program);
    assert_eq!(output.lines().count(), cases.len());
    for (line, (kind, (from, to))) in output.lines().zip(cases) {
        let steps: Vec<Step> = line.split_whitespace().map(Step::parse).collect();
        let (start, goal) = (vec![from; 4], vec![to; 4]);
        assert_eq!(steps.len(), kind.distance(&start, &goal), "{kind:?}");
        assert_eq!(kind.play(start, &steps), Ok(goal));
    }
}

/// `ui/cases` has the words of the refusal.
#[test]
fn exactly_the_ways_that_cut_a_rod_off_are_refused_between_any_ends() {
    // `HOLDS` is the inherent constant if its bound holds, and else the trait's.
    let mut items = String::from(
        "struct Solvable<P>(P);
        impl<P: Expand> Solvable<P> { const HOLDS: bool = true; }
        trait Refused { const HOLDS: bool = false; }
        impl<Any> Refused for Any {}",
    );
    for kind in Kind::all_on_three_rods() {
        for ends in CLASSIC.usable_ways() {
            let (puzzle, is_joined) = (puzzle(kind, 2, ends), kind.joins_its_rods());
            items +=
                &format!("const _: () = assert!(Solvable::<{puzzle}>::HOLDS == {is_joined});\n");
        }
    }
    UserCrate::new("cut-off").check(&items).success();
}

#[test]
fn the_least_length_is_a_searchs_exactly_where_the_docs_say_that_it_is_known() {
    let rods = Rules::FOUR_RODS.rods();
    let four_rods =
        [crate::common::oracle::FOUR_RODS, Kind::own(4, &[(0, 3), (3, 0), (1, 3), (3, 1)])];
    for kind in Kind::all_on_three_rods().chain(four_rods) {
        let ways: WaySet = kind.usable_ways().iter().map(|&(x, y)| (rods[x], rods[y])).collect();
        let empty = [Rules::CLASSIC, Rules::FOUR_RODS][kind.rods - 3].tower(0, RodValue::A);
        let board = |position: &[usize]| {
            (0..).zip(position).fold(empty, |board, (disc, &rod)| board.with(disc, rods[rod]))
        };
        let of_two = (0..kind.rods.pow(2)).map(|code| vec![code % kind.rods, code / kind.rods]);
        let positions: Vec<_> = of_two.chain((0..kind.rods).map(|rod| vec![rod; 4])).collect();
        for (start, goal) in positions.iter().flat_map(|x| positions.iter().map(move |y| (x, y))) {
            let is_known = start.len() == goal.len() && kind.has_formula(start, goal);
            let expected = is_known.then(|| kind.distance(start, goal) as u128);
            assert_eq!(ways.fewest_moves(board(start), board(goal)), expected, "{kind:?}");
        }
    }
}

/// The theorem of `src/solve/restricted.rs`, with its step for each set.
#[test]
fn the_equation_is_proved_for_every_height_under_each_set_that_joins_the_rods() {
    let orders = ["A, B, C", "A, C, B", "B, A, C", "B, C, A", "C, A, B", "C, B, A"];
    let calls = orders.map(|rods| format!(" + MovedBy<__support::Carry<Self, {rods}, W>, W>"));
    let theorem =
        format!("trait Carried<W>: Sized{} {{}} impl<W> Carried<W> for HNil {{}}", calls.concat());
    let step =
        |kind| format!("impl<L, R: Carried<{0}>> Carried<{0}> for HCons<L, R> {{}}", ways_of(kind));
    let user = UserCrate::new("eighteen-proofs");
    user.check(&(theorem.clone() + &joined().into_iter().map(step).collect::<String>())).success();
    let cut_off = Kind::own(3, &[(0, 1), (1, 2)]);
    user.check(&(theorem + &step(cut_off))).first_error("the ways do not let a disc go");
}

#[test]
#[ignore = "slow"]
fn each_set_is_solved_in_the_fewest_moves_at_40_discs() {
    let check = |kind| {
        format!(
            "const _: () = assert!(check::<{0}, {0}>().is_shortest());",
            puzzle(kind, 40, (0, 2))
        )
    };
    UserCrate::new("forty").check(&joined().into_iter().map(check).collect::<String>()).success();
}

#[test]
fn it_has_every_feature_of_the_other_puzzles() {
    type Mine = Restricted<HList![(A, B), (B, C), (C, A), (B, A)], 2, C, B>;
    let kind = Kind::own(3, &[(0, 1), (1, 2), (2, 0), (1, 0)]);
    let labels = ["C0A", "A0B", "C1A", "B0C", "A1B", "C0A", "A0B"];
    let steps = labels.map(Step::parse);
    assert_eq!(kind.distance(&vec![2; 2], &vec![1; 2]), steps.len());

    assert_eq!(draw_solution!(type Mine), kind.drawing(&vec![2; 2], &steps));
    assert!(draw_step!(type Mine, 4).contains(&steps[4].words()));
    assert!(
        trace::<Mine>()
            .to_string()
            .contains("Carry<[1, 0], C, A, B, [(A, B), (B, C), (C, A), (B, A)]>")
    );
    assert_eq!(<LengthOf<Mine> as typenum::Unsigned>::USIZE, steps.len());
    assert!(value::<MovesOf<Mine>>().iter().map(|step| step.label().to_string()).eq(labels));

    let ran = UserCrate::new("restricted-print")
        .check(&format!("print_moves!(type {});", puzzle(kind, 2, (2, 1))));
    assert_eq!(ran.labels(), labels);
    ran.one_error(", Shortest>");
}

#[test]
fn a_solution_past_a_limit_is_refused() {
    let user = UserCrate::new("restricted-limits");
    for (item, words) in [
        ("const _: u64 = length::<Restricted<Neighbours, 41>>();", "too many moves to count"),
        ("const _: u64 = length::<Restricted<ThreeRods, 65>>();", "0 to 64 discs"),
        ("print_moves!(type Restricted<Clockwise, 16>);", "too many moves to print"),
        (
            "const _: &str = draw_solution!(type Restricted<Clockwise, 11>);",
            "too many moves to draw",
        ),
    ] {
        user.check_tall(item).short_error(words);
    }
}
