//! Answers in the manner of chat models: prose around a list, which may have a fence.

use std::ops::Range;

use fastrand::Rng;

use super::styles::{Style, lines, list};
use super::{Game, Step};

/// In prose, `<n>` is the height, `<m>` the number of moves, `<A>` to `<C>` the rods, and `<tower>`
/// the discs from the bottom up.
const OPENINGS: &[&str] = &[
    "Sure! Here's how to solve the Tower of Hanoi with <n> disks.",
    "# Tower of Hanoi with <n> disks",
    "To move <n> disks from peg <A> to peg <C>, we need 2^<n> - 1 = <m> moves.",
    "The minimum number of moves is\n\n\\[\n2^{<n>} - 1 = <m>\n\\]",
    "Initial state: [[<tower>], [], []]\nGoal state: [[], [], [<tower>]]",
    "**Initial state:**\n- Peg <A>: [<tower>]\n- Peg <B>: []\n- Peg <C>: []",
    "The idea is recursive:\n1. Move the top n-1 disks from <A> to <B>\n\
        2. Move disk <n> from <A> to <C>\n3. Move the n-1 disks from <B> to <C>",
    "- Park the smaller disks on peg <B>.\n- Move the largest disk from <A> to <C>.\n\
        - Bring the smaller disks back on top of it.",
    "Rules:\n1. Only one disk moves at a time.\n2. No disk may lie on a smaller one.",
    "```python\ndef hanoi(n, source, target, spare):\n    if n == 0:\n        return []\n    \
        return hanoi(n-1, source, spare, target) + [[n, source, target]] + \
        hanoi(n-1, spare, target, source)\n\nprint(hanoi(<n>, 0, 2, 1))\n```",
    "Each move has the format [disk id, from peg, to peg].",
    "<think>\nOkay, with one disk it is just <A> -> <C>. With two, moves = [[1, 0, 1], [2, 0, 2], \
        [1, 1, 2]]. Wait, the user wants <n>... Let me redo that.\n</think>",
    "For two disks it would be:\n\n<A> -> <B>\n<A> -> <C>\n<B> -> <C>\n\nWe extend that pattern.",
];

const LEADS: &[&str] = &[
    "",
    "Here is the complete list of moves:\n\n",
    "### Solution\n",
    "**Moves:**\n",
    "Solution for <n> disks from <A> to <C>:\n",
    "The full sequence (disk, from, to) is as follows.\n\n",
    "---\n\n## Final answer\n\n",
];

const CLOSINGS: &[&str] = &[
    "That takes <m> moves, which is optimal.",
    "**Total moves:** <m>",
    "All <n> disks have been moved from <A> to <C>!",
    "All disks are now on peg <C>. ✅",
    "Final state: [[], [], [<tower>]]",
    "At the end, peg <C> holds [<tower>].",
    "**Final state:**\n```\n<A>: []\n<B>: []\n<C>: [<tower>]\n```",
    "### Why it works\n1. The smaller disks go to <B>.\n2. The largest goes to <C>.\n\
        3. The rest follow.",
    "This solution:\n- has exactly <m> moves\n- never puts a larger disk on a smaller one",
    "Here [1, 0, 2] would mean: move disk 1 from peg 0 to peg 2.",
    "Let me know if you'd like code, a diagram, or a proof!",
];

const STYLES: &[Style] = &[
    list("moves = [", "[<d>, <s>, <t>]", ", ", "]"),
    list("moves = [\n", "    [<d>, <s>, <t>]", ",\n", "\n]"),
    list("moves = [\n", "  [<d>, <s>, <t>],  # Move disk <d> from <s> to <t>", "\n", "\n]"),
    list("[", "(<s>, <t>)", ", ", "]"),
    list(
        "{\n  \"moves\": [\n",
        r#"    {"disk": <d>, "from": "<s>", "to": "<t>"}"#,
        ",\n",
        "\n  ]\n}",
    ),
    list("Moves: ", "<s>→<t>", ", ", "."),
    lines("<s> -> <t>"),
    lines("<k>. <s> → <t>"),
    lines("Move disk <d> from <s> to <t>"),
    lines("<k>. Move disk <d> from peg <s> to peg <t>."),
    lines("- **Step <k>:** Move disk <d> from **<s>** to **<t>**"),
    lines("Move <k>: Disk <d>, <s> → <t>"),
    list("step,disk,from,to,rod0,rod1,rod2\n", "<k>,<d>,<s>,<t>,3 2,1,", "\n", "\n"),
    list(
        "| Step | Disk | From | To | Peg A | Peg B | Peg C |\n|---|---|---|---|---|---|---|\n",
        "| <k> | <d> | <s> | <t> | [3, 2] | [] | [1] |",
        "\n",
        "\n",
    ),
    list("| # | Move | State |\n|:-:|---|---|\n", "| <k> | <s> → <t> | 3,2 / - / 1 |", "\n", "\n"),
];

pub struct Answer {
    pub text: String,
    pub style: Style,
    /// Where each move is in the text.
    pub moves: Vec<Range<usize>>,
}

pub fn answer(random: &mut Rng, game: Game, steps: &[Step]) -> Answer {
    let (style, first_rod) = (*random.choice(STYLES).unwrap(), *random.choice(b"AA01").unwrap());
    let tower: Vec<_> = (1..=game.height).rev().map(|disc| disc.to_string()).collect();
    let fill = |text: String| {
        let rods = ["<A>", "<B>", "<C>"].into_iter().zip(first_rod..);
        rods.fold(text, |text, (name, rod)| text.replace(name, &char::from(rod).to_string()))
            .replace("<n>", &game.height.to_string())
            .replace("<m>", &((1 << game.height) - 1).to_string())
            .replace("<tower>", &tower.join(", "))
    };
    let mut some = |texts: &[&str], most| -> String {
        let count = random.usize(..=most);
        random.choose_multiple(texts, count).iter().map(|text| format!("{text}\n\n")).collect()
    };
    let (opening, closing) = (fill(some(OPENINGS, 3)), fill(some(CLOSINGS, 2)));
    let lead = fill(random.choice(LEADS).unwrap().to_string());
    let (open, close) =
        *random.choice(&[("", ""), ("```\n", "\n```"), ("```text\n", "\n```")]).unwrap();
    let list = style.write(steps, 1, first_rod);
    let text = format!("{opening}{lead}{open}{}{close}\n\n{closing}", list.trim_end());

    let mut end = opening.len() + lead.len() + open.len() + style.start.len();
    let moves = style.each_move(steps, 1, first_rod).into_iter().map(|each| {
        let start = end;
        end += each.len() + style.between.len();
        start..start + each.len()
    });
    Answer { text: text.trim_end().into(), style, moves: moves.collect() }
}
