//! Users' puzzles under their own ways: `check`, `Play` and `MovedBy`, each against the oracle.

use std::collections::HashMap;

use crate::common::cargo::{UserCrate, limit_for_tall_towers};
use crate::common::oracle::{ABSENT, Kind, Position, RODS, Step};
use fastrand::Rng;
use typed_hanoi::typenum::{B0, B1, U0, U1, U2, UInt, UTerm};
use typed_hanoi::*;

/// `Proof::<Call, Ways>::HOLDS` is the inherent constant if its bound holds, and else the trait's.
const PRELUDE: &str = "#![allow(unused)]
use typed_hanoi::{*, typenum::{B0, B1, UInt, UTerm, consts::*}};

struct Own<Start, Goal, Ways>(Start, Goal, Ways);
impl<Start, Goal, Ways> Puzzle for Own<Start, Goal, Ways> {
    type Start = Start;
    type Goal = Goal;
    type Ways = Ways;
}

struct Hop<S, V, T>(S, V, T);
impl<S, V, T> Expand for Hop<S, V, T> { type Output = HList![NoDiscs<S, V>, Move<S, U0, T>, NoDiscs<V, T>]; }
impl<S, V, T> Claim for Hop<S, V, T> { type Source = S; type Target = T; }

struct NoDiscs<S, T>(S, T);
impl<S, T> Expand for NoDiscs<S, T> { type Output = HNil; }
impl<S, T> Claim for NoDiscs<S, T> { type Source = S; type Target = T; }

struct Proof<Call, Ways>(Call, Ways);
impl<Call, Ways> Proof<Call, Ways> where U1: MovedBy<Call, Ways> { const HOLDS: bool = true; }
trait Unproved { const HOLDS: bool = false; }
impl<Any> Unproved for Any {}
";

fn hlist(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    items.iter().rfold("HNil".into(), |rest, item| format!("HCons<{item}, {rest}>"))
}

/// A typenum with some leading zeros.
fn number(value: usize, zeros: usize) -> String {
    if zeros == 0 {
        return format!("U{value}");
    }
    let digits = "0".repeat(zeros) + format!("{value:b}").trim_start_matches('0');
    digits.chars().fold("UTerm".into(), |high, digit| format!("UInt<{high}, B{digit}>"))
}

fn move_type(Step(source, disc, target): Step, zeros: usize) -> String {
    format!("Move<{}, {}, {}>", RODS[source], number(disc, zeros), RODS[target])
}

/// A puzzle's rules as the oracle has them, and as a program writes them.
struct Game {
    kind: Kind,
    /// The name of the list of ways.
    ways: String,
    /// The leading zeros of each disc on a board.
    zeros: usize,
}

impl Game {
    fn board(&self, position: &[usize]) -> String {
        let tower = |rod| {
            let discs = (0..position.len()).filter(|&disc| position[disc] == rod);
            format!("Tower<{}, {}>", RODS[rod], hlist(discs.map(|disc| number(disc, self.zeros))))
        };
        format!("Board<{}>", (0..self.kind.rods).map(tower).collect::<Vec<_>>().join(", "))
    }
}

/// A stretch of moves as a type, and as the steps that it comes to.
#[derive(Clone)]
struct Stretch(String, Vec<Step>);

impl Stretch {
    fn of(step: Step, zeros: usize) -> Self {
        Self(move_type(step, zeros), vec![step])
    }

    fn list(parts: Vec<Self>) -> Self {
        let steps = parts.iter().flat_map(|part| part.1.clone()).collect();
        Self(hlist(parts.into_iter().map(|part| part.0)), steps)
    }
}

/// One program of many cases. It compiles only if the judges on types agree with the oracle.
#[derive(Default)]
struct Program {
    items: String,
    /// Each call of `check`, and the oracle's report.
    reports: Vec<(String, String)>,
}

impl Program {
    fn game(&mut self, rods: usize, listed: &[(usize, usize)], zeros: usize) -> Game {
        let ways = format!("Ways{}", self.items.len());
        let pair =
            |&(source, target): &(usize, usize)| format!("({}, {})", RODS[source], RODS[target]);
        self.items += &format!("type {ways} = {};\n", hlist(listed.iter().map(pair)));
        Game { kind: Kind::own(rods, listed), ways, zeros }
    }

    fn call(&mut self, Stretch(body, steps): Stretch) -> Stretch {
        let name = format!("Call{}", self.items.len());
        self.items +=
            &format!("struct {name}; impl Expand for {name} {{ type Output = {body}; }}\n");
        Stretch(name, steps)
    }

    fn judge(&mut self, game: &Game, start: &Position, goal: &Position, moves: Stretch) {
        let (Game { kind, ways, .. }, Stretch(moves, steps)) = (game, moves);
        let verdict = match kind.play(start.clone(), &steps) {
            Ok(end) => format!("Legal<{}>", game.board(&end)),
            Err(k) => {
                let before = game.board(&kind.play(start.clone(), &steps[..k]).unwrap());
                format!("Illegal<U{k}, {}, {before}>", move_type(steps[k], 0))
            }
        };
        let (from, to) = (game.board(start), game.board(goal));
        self.items +=
            &format!("const _: fn(Played<{from}, {moves}, {ways}>) -> {verdict} = |x| x;\n");
        let check = format!("check::<Own<{from}, {to}, {ways}>, {moves}>()");
        self.reports.push((check, kind.report(start, goal, &steps)));
    }

    /// Puts the move of a lone disc to all three judges.
    fn judge_hop(&mut self, game: &Game, source: usize, target: usize) {
        let spare = (0..3).find(|&rod| rod != source && rod != target).unwrap();
        let hop = format!("Hop<{}, {}, {}>", RODS[source], RODS[spare], RODS[target]);
        let is_allowed = game.kind.usable_ways().contains(&(source, target));
        self.items += &format!(
            "const _: () = assert!(Proof::<{hop}, {}>::HOLDS == {is_allowed});\n",
            game.ways
        );
        self.judge(game, &vec![source], &vec![target], Stretch(hop, vec![Step(source, 0, target)]));
    }

    /// Runs the cases, and requires each of `phrases` of at least one.
    fn run(self, name: &str, phrases: &[&str]) {
        let checks: String = self.reports.iter().map(|(check, _)| check.clone() + ",\n").collect();
        let (limit, items) = (limit_for_tall_towers(), &self.items);
        let main = r#"fn main() { REPORTS.iter().for_each(|report| print!("{report}\0")) }"#;
        let code =
            format!("{limit}{PRELUDE}{items}const REPORTS: &[Report] = &[\n{checks}];\n{main}");
        let output = UserCrate::new(name).write("src/main.rs", &code).run("cargo run").success();
        let reports: Vec<&str> = output.split_terminator('\0').collect();
        assert_eq!(reports.len(), self.reports.len());
        for (report, (check, expected)) in reports.iter().zip(&self.reports) {
            assert_eq!(report, expected, "{check}");
        }
        for phrase in phrases {
            assert!(output.contains(phrase), "no case says `{phrase}`");
        }
    }
}

fn pairs(rods: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rods).flat_map(move |source| (0..rods).map(move |target| (source, target)))
}

/// Some of the pairs of four rods in any order, with those of a rod and itself, and one listed twice.
fn random_ways(random: &mut Rng, share: f32) -> Vec<(usize, usize)> {
    let mut listed: Vec<_> = pairs(4).filter(|_| random.f32() < share).collect();
    listed.extend(listed.first().copied());
    random.shuffle(&mut listed);
    listed
}

#[test]
fn each_judge_allows_exactly_the_listed_ways() {
    let (mut program, mut random) = (Program::default(), Rng::with_seed(1));
    let ways: Vec<_> = pairs(3).filter(|(source, target)| source != target).collect();
    for set in 0..64 {
        let listed: Vec<_> =
            (0..6).filter(|bit| set >> bit & 1 == 1).map(|bit| ways[bit]).collect();
        let game = program.game(3, &listed, 0);
        ways.iter().for_each(|&(source, target)| program.judge_hop(&game, source, target));
    }
    for case in 0..6 {
        let mut listed = random_ways(&mut random, [0.3, 0.7][case / 3]);
        if case % 3 == 0 {
            listed.extend(listed.clone().iter().map(|&(source, target)| (target, source)));
        }
        let game = program.game(4, &listed, 0);
        pairs(4).for_each(|(source, target)| program.judge_hop(&game, source, target));
    }
    let phrases = ["only between", "only from", "no disc may move", "and D", "another rod"];
    program.run("own-ways", &phrases);
}

/// Up to four discs of sizes under 7, each on any rod.
fn random_position(random: &mut Rng, rods: usize) -> Position {
    let mut position = Vec::new();
    for _ in 0..random.usize(2..=4) {
        position.extend((position.len() < 3 && random.bool()).then_some(ABSENT));
        position.push(random.usize(..rods));
    }
    position
}

/// A step that may be illegal. Most have the disc's true rod, so as to break just one rule.
fn stray_step(random: &mut Rng, rods: usize, position: &[usize]) -> Step {
    let disc = random.usize(..=position.len());
    match position.get(disc) {
        Some(&rod) if rod != ABSENT && random.u8(..4) > 0 => Step(rod, disc, random.usize(..rods)),
        _ => Step(random.usize(..rods), disc, random.usize(..4)),
    }
}

/// The steps as lists inside lists, some empty, with leading zeros here and there.
fn nest(random: &mut Rng, mut steps: &[Step]) -> Stretch {
    let mut parts = Vec::new();
    while !steps.is_empty() {
        let (part, rest) = steps.split_at(random.usize(..=steps.len().min(4)));
        parts.push(match part {
            &[step] => Stretch::of(step, random.usize(..8).saturating_sub(5)),
            _ => nest(random, part),
        });
        steps = rest;
    }
    Stretch::list(parts)
}

/// Each list is a legal walk. Most have one stray step, and go on as if it had been made.
#[test]
fn random_lists_are_judged_as_the_oracle_judges_them() {
    let (mut program, mut random) = (Program::default(), Rng::with_seed(2));
    for case in 0..60 {
        let rods = 3 + case % 2;
        let game = program.game(rods, &random_ways(&mut random, 0.8), case % 5 / 4);
        let start = random_position(&mut random, rods);
        let (mut end, mut steps, stray_at) = (start.clone(), Vec::new(), random.usize(..7));
        for k in 0..6 {
            let legal = random.choice(game.kind.legal_steps(&end)).filter(|_| k != stray_at);
            let step = legal.unwrap_or_else(|| stray_step(&mut random, rods, &end));
            if step.2 < rods && end.get(step.1).is_some_and(|&rod| rod != ABSENT) {
                end[step.1] = step.2;
            }
            steps.push(step);
        }
        let goal = if case % 3 == 0 { &start } else { &end };
        program.judge(&game, &start, goal, nest(&mut random, &steps));
    }
    let phrases =
        ["no rod D", "no disc", "not on rod", "buried", "go from", "go on", "finish", "solve"];
    program.run("own-lists", &phrases);
}

/// Writes a solver as one call for each height and pair of rods.
struct Recursion<'a> {
    program: &'a mut Program,
    random: &'a mut Rng,
    kind: Kind,
    discs: &'a [usize],
    /// The number of calls to write before the one with a slip.
    slip_at: usize,
    calls: HashMap<[usize; 3], Stretch>,
}

impl Recursion<'_> {
    /// The largest disc goes straight to `target` if it may, and otherwise by the third rod.
    fn transfer(&mut self, height: usize, source: usize, target: usize) -> Stretch {
        let Some(rest) = height.checked_sub(1) else { return Stretch::list(Vec::new()) };
        if let Some(call) = self.calls.get(&[height, source, target]) {
            return call.clone();
        }
        let (spare, disc) = (3 - source - target, self.discs[rest]);
        let hop = |from, to| Stretch::of(Step(from, disc, to), 0);
        let mut parts = if self.kind.ways[source][target] {
            let before = self.transfer(rest, source, spare);
            vec![before, hop(source, target), self.transfer(rest, spare, target)]
        } else {
            let (there, back) =
                (self.transfer(rest, source, target), self.transfer(rest, target, source));
            vec![there.clone(), hop(source, spare), back, hop(spare, target), there]
        };
        if self.calls.len() == self.slip_at {
            let place = self.random.usize(..parts.len());
            match self.random.u8(..3) {
                0 => drop(parts.remove(place)),
                1 => parts.swap(place, 1),
                _ => parts[1] = hop(source, self.random.usize(..4)),
            }
        }
        let call = self.program.call(Stretch::list(parts));
        self.calls.insert([height, source, target], call.clone());
        call
    }
}

#[test]
fn recursions_with_a_slip_are_judged_as_the_oracle_judges_them() {
    let (mut program, mut random) = (Program::default(), Rng::with_seed(3));
    for case in 0..16 {
        let game = program.game(3 + case % 2, &random_ways(&mut random, 0.8), 0);
        let mut discs = Vec::from_iter(0..7);
        random.shuffle(&mut discs);
        discs.truncate(4);
        discs.sort();
        let tower = |rod| -> Position {
            (0..=discs[3]).map(|disc| if discs.contains(&disc) { rod } else { ABSENT }).collect()
        };
        let moves = Recursion {
            slip_at: random.usize(..11),
            program: &mut program,
            random: &mut random,
            kind: game.kind,
            discs: &discs,
            calls: HashMap::new(),
        }
        .transfer(4, 0, 2);
        program.judge(&game, &tower(0), &tower(2), moves);
    }
    program.run("own-recursions", &["is illegal", "solved in"]);
}

/// A puzzle with no `Expand`.
struct Own<Start, Goal, Ways = AnyWay>(Start, Goal, Ways);

impl<Start, Goal, Ways> Puzzle for Own<Start, Goal, Ways> {
    type Start = Start;
    type Goal = Goal;
    type Ways = Ways;
}

#[test]
fn a_users_puzzle_has_a_least_length_where_a_formula_gives_one() {
    type OnB = Board<Tower<A>, Tower<B, HList![U0]>, Tower<C>>;
    assert!(check_moves!(type Own<StartOf<Classic<1>>, OnB>, [A0B]).is_shortest());
    assert_eq!(check_moves!(type Own<StartOf<Classic<1>>, OnB>, [A0C, C0B]).shortest, Some(1));

    let report = check_moves!(type Own<StartOf<Classic<1>>, OnB, HList![(A, B)]>, [A0B]);
    assert!(report.solves() && !report.is_shortest() && report.shortest.is_none());
    assert_eq!(report.to_string(), "solved in 1 move; the least length is not known");
}

#[test]
fn ways_for_three_rods_never_reach_the_fourth() {
    type Star = Own<StartOf<FourRods<1>>, GoalOf<FourRods<1>>, Neighbours>;
    let words = |k, label, source| {
        format!(
            "move {k} ({label}) is illegal: disc 0 cannot go from {source} to D: discs move only between A and B, or B and C\n"
        )
    };
    assert!(check::<Star, moves![A0D]>().to_string().starts_with(&words(0, "A0D", 'A')));
    assert!(check::<Star, moves![A0B, B0D]>().to_string().starts_with(&words(1, "B0D", 'B')));
}

#[test]
fn leading_zeros_do_not_change_a_disc() {
    type Zero = UInt<UInt<UTerm, B0>, B0>;
    type One = UInt<Zero, B1>;
    type Right = HList![Move<A, Zero, B>, Move<A, One, C>, Move<B, Zero, C>];
    type Wrong = HList![moves![A0C], Move<A, Zero, B>, moves![C0B, A2C, B0A, B1C, A0C]];
    type Before = Board<Tower<A, HList![U1, U2]>, Tower<B>, Tower<C, HList![U0]>>;
    assert!(check::<Classic<2>, Right>().is_shortest());
    assert_eq!(check::<Classic<3>, Wrong>().illegal.unwrap().k, 1);
    fn verdict_is<P: Puzzle<Start: Play<S, Output = Verdict>>, S, Verdict>() {}
    verdict_is::<Classic<2>, Right, Legal<GoalOf<Classic<2>>>>();
    verdict_is::<Classic<3>, Wrong, Illegal<U1, Move<A, U0, B>, Before>>();
}

#[test]
fn a_disc_over_63_is_not_passed_over_in_a_list() {
    let report = check::<Classic<1>, HList![Move<A, U0, C>, Move<A, typenum::U64, B>]>();
    let illegal = report.illegal.unwrap();
    assert_eq!((illegal.k, illegal.reason), (1, Fault::NoSuchDisc { disc: 64 }));
}

#[test]
fn a_users_puzzle_is_drawn_without_a_solver() {
    type Start = Board<Tower<A, HList![U0]>, Tower<B>, Tower<C>, Tower<D, HList![U2]>>;
    type Mine = Own<Start, Start, HList![(A, D), (D, B), (D, A)]>;
    let (kind, mut position) = (Kind::own(4, &[]), vec![0, ABSENT, 3]);
    let steps = ["A0D", "D0B", "D2A"].map(Step::parse);
    assert_eq!(draw_solution!(type Mine, [A0D, D0B, D2A]), kind.drawing(&position, &steps));
    position[0] = 1;
    let last = kind.picture(&position) + &kind.frame(&mut position, steps[2]);
    assert_eq!(draw_step!(type Mine, type moves![A0D, D0B, D2A], 2), last);
}

/// A puzzle `Mine` with the classic ways, which expands to `output`.
fn mine(start: &str, goal: &str, output: &str) -> String {
    format!(
        "use typenum::*; struct Mine;
        impl Puzzle for Mine {{ type Start = StartOf<{start}>; type Goal = GoalOf<{goal}>; type Ways = AnyWay; }}
        impl Expand for Mine {{ type Output = {output}; }}\n"
    )
}

#[test]
fn a_bad_puzzle_or_solver_is_refused_before_it_is_checked_or_drawn() {
    let user = UserCrate::new("own-refusals");
    let (solves, drawn) =
        ("assert_solves!(type Mine, type Mine);", "const _: &str = draw_solution!(type Mine);");
    let step = "const _: &str = draw_step!(type Mine, 1);";
    let buried = "move 0 (A1C) is illegal: disc 1 is buried under disc 0";
    let huge = "Relocate<Board<Tower<A, HList![Shleft<U1, U64>]>, Tower<B>, Tower<C>>, C>";
    let first_move = "pub static MOVES: Solution = solution::<Mine>();";
    for (start, goal, output, uses, words) in [
        ("Classic<2>", "Classic<2>", "moves![A1C, A0C]", drawn, buried),
        ("Classic<2>", "Classic<2>", "moves![A1C, A0C]", step, buried),
        ("Classic<1>", "FourRods<1>", "moves![A0D]", solves, "have different rods"),
        ("Classic<1>", "Classic<2>", "moves![A0C]", solves, "have different discs"),
        ("Classic<2>", "Classic<1>", "moves![A0C]", drawn, "have different discs"),
        (huge, huge, "moves![A0C]", solves, "discs of sizes 0 to 63"),
        (huge, huge, huge, first_move, "this disc is too large"),
    ] {
        let (limit, mine) = (limit_for_tall_towers(), mine(start, goal, output));
        let code = format!("{limit}use typed_hanoi::*; {mine}{uses}");
        let said = user.write("src/lib.rs", &code).run("cargo check").stderr;
        let first = said.split("error[").nth(1);
        assert!(first.is_some_and(|first| first.contains(words)), "expected `{words}` in:\n{said}");
    }
}

/// Four rods take three discs to C in five moves, and the classic solver takes seven.
#[test]
fn a_users_puzzle_is_never_printed_as_the_shortest() {
    let user = UserCrate::new("own-printed");
    let goal = "Board<Tower<A>, Tower<B>, Tower<C, HList![U0, U1, U2]>, Tower<D>>";
    let print = |output| {
        let puzzle = mine("FourRods<3>", "Goal", output).replace("GoalOf<Goal>", goal);
        let ran = user.check(&(puzzle + "print_moves!(type Mine);"));
        assert!(ran.code != Some(0) && !ran.stderr.contains("Shortest"), "{}", ran.stderr);
        ran
    };
    let as_given = print("Classic<3>");
    assert_eq!(as_given.labels(), crate::common::oracle::labels(3));
    assert!(as_given.stderr.contains(", AsGiven>"), "{}", as_given.stderr);
    let marked = print("<Classic<3> as Expand>::Output").stderr;
    assert!(marked.contains("marked as another puzzle's shortest solution"), "{marked}");
    assert!(!marked.contains("is the answer"), "{marked}");
}
