//! The limits are on size. The heights that `docs/limits.md` and `Rules` give for them must be true.

use crate::common::cargo::UserCrate;
use crate::common::oracle::KINDS;
use typed_hanoi::Rules;

/// The heights in the row of the table that starts with `job`.
fn stated(job: &str) -> [usize; 4] {
    let mut rows = include_str!("../docs/limits.md").lines();
    let row = rows.find(|row| row.starts_with(&format!("| {job}"))).unwrap();
    let cells: Vec<usize> = row.split('|').filter_map(|cell| cell.trim().parse().ok()).collect();
    cells.try_into().unwrap()
}

/// Asserts that `program` takes a puzzle of each stated height, and refuses one more disc.
fn assert_tallest(name: &str, job: &str, program: &str) {
    let (user, heights) = (UserCrate::new(name), stated(job));
    let items = |more: usize| {
        let puzzles = KINDS.iter().zip(heights).filter(|&(_, height)| height + more <= 64);
        let puzzles = puzzles.map(|(kind, height)| format!("{}<{}>", kind.name, height + more));
        puzzles.map(|puzzle| program.replace("PUZZLE", &puzzle)).collect::<Vec<_>>()
    };
    user.check_tall(&items(0).concat()).success();
    for item in items(1) {
        user.check_tall(&item).short_error("too many moves");
    }
}

/// A puzzle with a height is held to a table, and any other name to a count. The two must agree.
#[test]
#[ignore = "slow"]
fn printing() {
    for (job, raw) in [("printing labels", false), ("printing the raw type", true)] {
        assert_eq!(Rules::ALL.map(|rules| rules.max_print_height(raw)), stated(job));
        let program = format!(
            "const _: usize = {{
                struct Name;
                impl print::Named for Name {{ type Puzzle = PUZZLE; }}
                size_of::<print::Ask<Name, {raw}>>()
            }};"
        );
        assert_tallest("limit-print", job, &program);
        let own = format!("const _: usize = size_of::<print::Ask<PUZZLE, {raw}>>();");
        assert_tallest("limit-print", job, &own);
    }
}

#[test]
fn listing() {
    for (job, bound) in [
        ("all moves as a type", "ListMoves"),
        ("the same, with", "ListMoves<20>"),
        ("all moves as one flat", "Flatten"),
    ] {
        let program =
            format!("const _: () = {{ const fn list<S: {bound}>() {{}} list::<PUZZLE>() }};");
        assert_tallest("limit-list", job, &program);
    }
}

#[test]
#[ignore = "slow"]
fn drawing() {
    assert_eq!(Rules::ALL.map(|rules| rules.max_draw_height()), stated("drawing"));
    assert_tallest("limit-draw", "drawing", "const _: &str = draw_solution!(type PUZZLE);");
}

/// A small board reaches the limit on moves long before the one on text.
#[test]
#[ignore = "slow"]
fn drawing_a_long_detour() {
    let mut items = String::from("type Twice0 = moves![A0B, B0A];");
    for n in 1..15 {
        items += &format!(
            "struct Twice{n}; impl Expand for Twice{n} {{ type Output = HList![Twice{0}, Twice{0}]; }}",
            n - 1
        );
    }
    let user = UserCrate::new("limit-detour");
    let draw = |parts: &str| {
        user.check(&format!(
            "{items} const _: &str = draw_solution!(type Classic<1>, type HList![{parts}]);"
        ))
    };
    draw("Twice14").short_error("there are 32768, and the limit is 32767 moves");
    let all_but_one: String = (0..14).map(|n| format!("Twice{n}, ")).collect();
    draw(&(all_but_one + "Classic<1>")).success();
}

#[test]
fn the_number_of_discs() {
    assert_eq!(Rules::ALL.map(|rules| rules.max_height()), stated("a length"));
    let user = UserCrate::new("limit-height");
    for (kind, rules) in KINDS.into_iter().zip(Rules::ALL) {
        let puzzle = format!("{}<{}>", kind.name, rules.max_height() + 1);
        let ran = user.check(&format!("const _: u64 = length::<{puzzle}>();"));
        assert!(
            ran.short_error("this tower is too tall")
                .contains(&format!("0 to {}", rules.max_height()))
        );
    }
}
