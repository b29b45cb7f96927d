//! Whatever stands around a list, its verdict is the true one or a refusal.

use fastrand::Rng;

use crate::referee::styles::{Style, lines, list, notations};
use crate::referee::{Game, Step, check};

const TITLES: &[&str] = &[
    "Tower of Hanoi\n",
    "Here is a solution for 3 disks:\n",
    "Exported 2026-01-02 03:04\n\n",
    "2026-01-02\n",
    "My answer\n=========\n",
    "# Tower of Hanoi\n",
    "// generated\n",
];

const TOTALS: &[&str] = &["Total moves: 7\n", "\n7 moves\n", "Move count: 3\n", "# the end\n"];

/// What may stand above or below a list. `<draft>` is another attempt, and `<recap>` a few moves.
const ABOVE: &[&str] = &[
    "Enter the number of disks:\n3\n",
    "Move 3 disks from A to C\n",
    "Start: [[3, 2, 1], [], []]\n\n",
    "nach,von\n",
    "Dest.,Src.\n",
    "# to from disk\n",
    "Format: disk, from, to\n\n",
    "<draft>\nNo, wait.\n",
    "<draft>\n## Final answer\n",
    "<draft>\n\n",
    "First try:\n```\n<draft>\n```\nBetter:\n\n",
    "~~~\n<draft>\n~~~\n",
    "<think>\n<draft>\n</think>\n",
];

const BELOW: &[&str] = &[
    "Done.\n",
    "\nAll disks are now on peg C.\n",
    "\nFinal state:\n[[], [], [3, 2, 1]]\n",
    "\nIt starts with:\n<recap>\n",
    "\n```\n<recap>\n```\n",
    "```python\nprint(moves)\n```\n",
];

const FENCES: &[(&str, &str)] =
    &[("", ""), ("", ""), ("```\n", "```\n"), ("```python3\n", "```\n"), ("~~~\n", "~~~\n")];

/// Forms that cannot be read without an option or an edit.
const STRANGE: &[Style] = &[
    lines("<k>. Shift disk <d> from <s> to <t>"),
    lines("D<d>: <s> -> <t>"),
    lines("[<k>/7] <s> -> <t>"),
    list("<answer>", "<s> -> <t>", ", ", "</answer>"),
    list("\\boxed{[", "[<d>, <s>, <t>]", ", ", "]}"),
    list("So the answer is [", "(<s>, <t>)", ", ", "]."),
    list("nach;von\n", "<t>;<s>", "\n", ""),
    list("# from to disk\n", "<s> <t> <d>", "\n", ""),
];

#[test]
fn any_text_around_a_list_leaves_the_true_verdict_or_a_refusal() {
    let (mut random, notations) = (Rng::with_seed(29), notations());
    let game = Game::new("classic", 3);
    let (solution, mut texts, mut truths) = (game.solution(), vec![], vec![]);
    while texts.len() < 1000 {
        let (mut style, first_disc, first_rod) = *random.choice(&notations).unwrap();
        let other = random.choice([style, random.clone().choice(&notations).unwrap().0]).unwrap();
        let write = |style: Style, steps: &[Step]| style.write(steps, first_disc, first_rod);
        let draft = write(other, &game.altered(&mut random, &solution));
        let steps = game.altered(&mut random, &solution);
        // With `--last`, one or two moves in strange words are no more than a closing sentence.
        if steps.len() > 2 && random.usize(..4) == 0 {
            style = *random.choice(STRANGE).unwrap();
        }
        let mut pick = |texts: [&[&'static str]; 3]| {
            let texts = random.choice(texts).unwrap();
            *random.choice(texts).unwrap()
        };
        let (above, below) = (pick([&[""], TITLES, ABOVE]), pick([&[""], TOTALS, BELOW]));
        let fences = if style.start.contains("```") { &FENCES[..1] } else { FENCES };
        let (open, close) = random.choice(fences).unwrap();
        let text = format!("{above}{open}{}\n{close}{below}", write(style, &steps).trim_end());
        let recap = write(other, &steps[..steps.len().min(2)]);
        texts.push(text.replace("<draft>", draft.trim_end()).replace("<recap>", recap.trim_end()));
        truths.push(game.judge(&steps, style.names_discs()).1);
    }
    for (arguments, least) in [("3", 300), ("3 --last", 400)] {
        let reports = check("around", arguments, &texts);
        let judged = reports.iter().zip(&texts).zip(&truths);
        let judged: Vec<_> = judged.filter(|x| x.0.0["verdict"] != "unreadable").collect();
        for ((report, text), solves) in &judged {
            assert!(report["solves"] == **solves, "{arguments}: {report}\n{text}");
        }
        assert!(judged.len() > least, "{arguments}: {}", judged.len());
    }
}

#[test]
fn a_plain_title_or_a_total_changes_no_verdict() {
    let (mut random, game) = (Rng::with_seed(30), Game::new("classic", 3));
    let (solution, mut texts) = (game.solution(), vec![]);
    for (style, first_disc, first_rod) in notations() {
        let list = style.write(&game.altered(&mut random, &solution), first_disc, first_rod);
        let (title, total) = (random.choice(TITLES).unwrap(), random.choice(TOTALS).unwrap());
        texts.extend([format!("{title}{}\n{total}", list.trim_end()), list]);
    }
    for (pair, texts) in check("titles", "3", &texts).chunks(2).zip(texts.chunks(2)) {
        for key in ["verdict", "moves", "legal_moves", "board"] {
            assert_eq!(pair[0][key], pair[1][key], "{}\n{}", pair[0], texts[0]);
        }
    }
}
