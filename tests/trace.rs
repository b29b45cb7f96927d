//! `trace` against a plain expansion of the same calls at run time.

use std::collections::{HashMap, HashSet};

use crate::common::cargo::UserCrate;
use crate::common::oracle::{RODS, Step};
use fastrand::Rng;
use typed_hanoi::limits::MAX_TRACED_CALLS;
use typed_hanoi::*;

#[derive(Clone)]
enum Part {
    Move(Step),
    Call(String),
    List(Vec<Part>),
}

/// What each call expands to.
#[derive(Default)]
struct Solver(HashMap<String, Part>);

impl Solver {
    fn call(&mut self, name: String, body: impl FnOnce(&mut Self) -> Part) -> Part {
        if !self.0.contains_key(&name) {
            let body = body(self);
            self.0.insert(name.clone(), body);
        }
        Part::Call(name)
    }

    /// The trace, with the calls counted apart from its lines.
    fn trace(&self, top: &Part) -> String {
        let (mut text, mut seen, mut to_do) = (String::new(), HashSet::new(), vec![(top, 0)]);
        while let Some((part, depth)) = to_do.pop() {
            let margin = "|  ".repeat(depth);
            match part {
                Part::Move(step) => text += &format!("{margin}{}\n", step.label()),
                Part::List(parts) => to_do.extend(parts.iter().rev().map(|part| (part, depth))),
                Part::Call(name) if seen.insert(name) => {
                    text += &format!("{margin}{name}\n");
                    to_do.push((&self.0[name], depth + 1));
                }
                Part::Call(name) => text += &format!("{margin}{name}  (repeat)\n"),
            }
        }
        text + &format!("calls: {}, distinct: {}", self.count(top, &mut HashMap::new()), seen.len())
    }

    fn count<'a>(&'a self, part: &'a Part, known: &mut HashMap<&'a str, u128>) -> u128 {
        match part {
            Part::Move(_) => 0,
            Part::List(parts) => parts.iter().map(|part| self.count(part, known)).sum(),
            Part::Call(name) => known.get(name.as_str()).copied().unwrap_or_else(|| {
                let calls = 1 + self.count(&self.0[name], known);
                *known.entry(name).or_insert(calls)
            }),
        }
    }

    /// A call on the discs under `height`, whose `parts` are given the largest of them.
    fn on_tower(
        &mut self,
        name: &str,
        height: usize,
        (rods, ways): (&[usize], &str),
        parts: impl FnOnce(&mut Self, usize) -> Vec<Part>,
    ) -> Part {
        let discs: Vec<usize> = (0..height).rev().collect();
        let rods: String = rods.iter().map(|&rod| format!(", {}", RODS[rod])).collect();
        self.call(format!("{name}<{discs:?}{rods}{ways}>"), |solver| {
            Part::List(discs.first().map_or(Vec::new(), |&largest| parts(solver, largest)))
        })
    }

    fn transfer(&mut self, height: usize, [source, spare, target]: [usize; 3]) -> Part {
        self.on_tower("Transfer", height, (&[source, spare, target], ""), |solver, largest| {
            let before = solver.transfer(largest, [source, target, spare]);
            let after = solver.transfer(largest, [spare, source, target]);
            vec![before, Part::Move(Step(source, largest, target)), after]
        })
    }

    fn across(&mut self, height: usize, near: usize, far: usize) -> Part {
        let ways = ", [(A, B), (B, A), (B, C), (C, B)]";
        self.on_tower("Carry", height, (&[near, 1, far], ways), |solver, largest| {
            let (there, back) =
                (solver.across(largest, near, far), solver.across(largest, far, near));
            let hop = |source, target| Part::Move(Step(source, largest, target));
            vec![there.clone(), hop(near, 1), back, hop(1, far), there]
        })
    }
}

fn classic(height: usize) -> String {
    let mut solver = Solver::default();
    let top =
        solver.call(format!("Classic<{height}>"), |solver| solver.transfer(height, [0, 1, 2]));
    solver.trace(&top)
}

#[test]
fn the_librarys_solvers_are_traced_as_their_equations_say() {
    assert_eq!(trace::<Classic<0>>().to_string(), classic(0));
    assert_eq!(trace::<Classic<4>>().to_string(), classic(4));
    let mut solver = Solver::default();
    let top = solver.call("Adjacent<5>".into(), |solver| solver.across(5, 0, 2));
    assert_eq!(trace::<Adjacent<5>>().to_string(), solver.trace(&top));
}

/// The puzzle is a call, over a full binary tree of 65 levels. Those have 1, 2 and then 3 distinct calls.
#[test]
fn the_calls_of_64_discs_are_counted() {
    let traced = trace::<Classic<64>>().to_string();
    assert!(traced.ends_with(&format!(
        "\ncalls: {}, distinct: {}",
        1u128 << 65,
        1 + 1 + 2 + 63 * 3
    )));
    assert!(traced == classic(64));
}

struct Thrice<Part>(Part);

impl<Part> Expand for Thrice<Part> {
    type Output = HList![Part, Part, Part];
}

/// With 81 levels there are (3^81 - 1) / 2 calls, which a `u128` holds once but not twice.
#[test]
fn a_count_past_u128_is_given_as_a_lower_bound() {
    type Deep3<X> = Thrice<Thrice<Thrice<X>>>;
    type Deep9<X> = Deep3<Deep3<Deep3<X>>>;
    type Deep27<X> = Deep9<Deep9<Deep9<X>>>;
    type Deep81 = Deep27<Deep27<Deep27<HNil>>>;
    let calls: u128 = (0..81).map(|level| 3u128.pow(level)).sum();
    assert!(trace::<Deep81>().to_string().ends_with(&format!("calls: {calls}, distinct: 81")));
    let twice = trace::<HList![Deep81, Deep81]>().to_string();
    assert!(twice.ends_with(&format!("calls: at least {}, distinct: 81", u128::MAX)));
}

/// A move, one of the first `calls` calls, or a list of up to nine parts. It is given with its type.
fn random_part(random: &mut Rng, calls: usize, depth: usize) -> (Part, String) {
    match random.usize(..if depth < 2 { 4 } else { 3 }) {
        1 | 2 if calls > 0 => {
            let name = format!("Call{}", random.usize(calls.saturating_sub(8)..calls));
            (Part::Call(name.clone()), name)
        }
        0..=2 => {
            let step = Step(random.usize(..4), random.usize(..100), random.usize(..4));
            (Part::Move(step), step.as_type())
        }
        _ => {
            let (parts, types): (Vec<Part>, Vec<String>) =
                (0..random.usize(..10)).map(|_| random_part(random, calls, depth + 1)).unzip();
            (Part::List(parts), format!("HList![{}]", types.join(", ")))
        }
    }
}

#[test]
fn random_solvers_are_traced_as_they_expand() {
    let (mut random, mut solver) = (Rng::with_seed(5), Solver::default());
    let (mut program, mut expected) = (String::new(), String::new());
    for k in 0..40 {
        let (body, output) = random_part(&mut random, k, 0);
        program +=
            &format!("struct Call{k}; impl Expand for Call{k} {{ type Output = {output}; }}\n");
        let call = solver.call(format!("Call{k}"), |_| body.clone());
        for (part, name) in [(call, format!("Call{k}")), (body, output)] {
            program += &format!("println!(\"{{}}\", trace::<{name}>());\n");
            expected += &(solver.trace(&part) + "\n");
        }
    }
    let output = UserCrate::new("traces").output_of(&program);
    output.lines().zip(expected.lines()).for_each(|(line, expected)| assert_eq!(line, expected));
    assert_eq!(output.len(), expected.len());
    assert!(output.contains("(repeat)"));
}

/// A call that expands to `Body`.
struct Just<Body>(Body);

impl<Body> Expand for Just<Body> {
    type Output = Body;
}

#[test]
fn a_call_may_expand_straight_to_a_call_a_move_or_nothing() {
    type Step = Move<A, typenum::U0, B>;
    let traced = trace::<HList![Just<Just<Step>>, Just<HNil>, Just<Step>, ...Step]>().to_string();
    let expected = [
        "Just<Just<Move<A, 0, B>>>",
        "|  Just<Move<A, 0, B>>",
        "|  |  A0B",
        "Just<[]>",
        "Just<Move<A, 0, B>>  (repeat)",
        "A0B",
        "calls: 4, distinct: 3",
    ];
    assert_eq!(traced, expected.join("\n"));
    assert_eq!(trace::<HNil>().to_string(), "calls: 0, distinct: 0");
}

#[test]
fn calls_that_differ_only_in_their_paths_are_not_repeats() {
    struct HNil;
    impl Expand for HNil {
        type Output = typed_hanoi::HNil;
    }
    struct Just<Body>(Body);
    impl<Body> Expand for Just<Body> {
        type Output = typed_hanoi::HNil;
    }
    let traced = trace::<HList![Just<HNil>, self::Just<HNil>]>().to_string();
    let here = "calls_that_differ_only_in_their_paths_are_not_repeats";
    let lines = format!("{here}::Just<HNil>\ntrace::Just<HNil>\n|  HNil\ncalls: 3, distinct: 3");
    assert_eq!(traced, lines);
}

/// A `Tree` of N levels is 2^(N + 1) - 1 calls, all distinct. `Full` has one more.
const MANY_CALLS: &str = "
    struct Tree<Levels, Path = ()>(Levels, Path);
    impl<Path> Expand for Tree<(), Path> { type Output = HNil; }
    impl<Fewer, Path> Expand for Tree<(Fewer,), Path> {
        type Output = HList![Tree<Fewer, (Path,)>, Tree<Fewer, [Path; 0]>];
    }
    struct Just<Body>(Body);
    impl<Body> Expand for Just<Body> { type Output = Body; }
    type Full = Just<Tree<((((((((((((),),),),),),),),),),),)>>;
";

#[test]
#[ignore = "slow"]
fn a_trace_stops_one_call_past_its_limit() {
    let prints =
        r#"print!("{}\0{}", trace::<Full>(), trace::<HList![Full, moves![A0B], Full]>());"#;
    let output = UserCrate::new("long-trace").output_of(&(MANY_CALLS.to_owned() + prints));
    let (whole, stopped) = output.split_once('\0').unwrap();
    let (lines, counts) = whole.rsplit_once('\n').unwrap();
    assert_eq!(lines.lines().count(), MAX_TRACED_CALLS);
    assert_eq!(counts, format!("calls: {MAX_TRACED_CALLS}, distinct: {MAX_TRACED_CALLS}"));
    let stop = format!("stopped: a trace shows at most {MAX_TRACED_CALLS} distinct calls");
    assert!(stopped == format!("{lines}\n{stop}"));
}
