//! The ways in which people write and save a list.

use super::Step;

/// The text as editors and Windows may save it.
pub fn saved(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    let texts = [
        text.to_owned(),
        text.to_uppercase(),
        text.to_lowercase(),
        text.trim_end().to_owned(),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n"),
        text.replace(' ', "\u{a0}"),
        text.replace('\n', "\x1b[0m\n\x1b[1;32m"),
        windows.clone(),
    ];
    let mut files = Vec::from(texts.map(String::into_bytes));
    files.extend([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]);
    files
}

/// A way to write a list. In `each`, `<k>` is the step from 1, `<d>` the disc, and `<s>` and `<t>`
/// the rods.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub start: &'static str,
    pub each: &'static str,
    pub between: &'static str,
    pub end: &'static str,
}

pub const fn list(
    start: &'static str,
    each: &'static str,
    between: &'static str,
    end: &'static str,
) -> Style {
    Style { start, each, between, end }
}

pub const fn lines(each: &'static str) -> Style {
    list("", each, "\n", "\n")
}

pub const STYLES: &[Style] = &[
    lines("<s> <t>"),
    lines("<s>\t<t>"),
    lines("<s>,<t>"),
    lines("<s>;<t>;;"),
    lines("<s>-<t>"),
    lines("<s>-><t>"),
    lines("<s> --> <t>"),
    lines("<s> => <t>"),
    lines("<s> → <t>"),
    lines("<s> to <t>"),
    lines("- <s> to <t>"),
    lines("(<s>, <t>)"),
    lines("<k>. <s> <t>"),
    lines("<k>) <s> <t>"),
    lines("(<k>) <s> -> <t>"),
    lines("#<k>: <s> -> <t>"),
    lines("$<s> \\to <t>$"),
    lines("Move <s> to <t>"),
    lines("Move <k>: <s> -> <t>"),
    lines("Move from <s> to <t>  # 1 2"),
    lines("Move the top disk from tower <s> to tower <t>"),
    lines("<k> Move disk from <s> to <t>"),
    lines("<d> <s> <t>"),
    lines("<k> <d> <s> <t>"),
    lines("<k>. [<d>, <s>, <t>]"),
    lines("Move <d> from <s> to <t>"),
    lines("Move disk <d> from peg <s> to peg <t>."),
    lines("Move disk <d> from source <s> to destination <t>"),
    lines("Move disk #<d> to rod <t> from rod <s>"),
    lines("Disk <d> moved from <s> to <t>"),
    lines("disk <d>: peg <s> -> <t>"),
    lines("Step <k>: Move disc <d> from ‘<s>’ to ‘<t>’"),
    lines("Step <k>: Move Disk<d> from <s> onto <t>"),
    lines("Move <k> - <s> to <t>"),
    lines("<d>:<s>-><t>"),
    lines("<k>. **Move disk <d>** from **<s>** to **<t>**."),
    lines("<k>. <s> → <t> (disk <d>)"),
    lines("move(<d>, <s>, <t>)."),
    lines("disk=<d> from=<s> to=<t>"),
    lines("[<k>] <s> -> <t>"),
    lines("<k> - <s> to <t>"),
    list("[", "{'disk': <d>, 'from': '<s>', 'to': '<t>'}", ", ", "]"),
    lines(r#"{"to":"<t>","move":<k>,"from":"<s>","disc":<d>}"#),
    list("", "<s> <t>", ", ", ""),
    list("", "<s>-><t>", " ", ""),
    list("", "Move disk <d> from <s> to <t>.", " ", "\n"),
    list("", "move disk <d> from <s> to <t>", ", then ", ".\n"),
    list("Solution: [", "(<s>, <t>)", ", ", "]\n"),
    list("[", "'<s>-><t>'", ",\n ", "]\n"),
    list("moves = [", "[<d>,<s>,<t>]", ",", "]"),
    list("```python\nmoves = [\n", "  [<d>, <s>, <t>],  # [1, 0, 2]", "\n", "\n]\n```\n"),
    list("[\n", "  [\n    <d>,\n    \"<s>\",\n    \"<t>\"\n  ]", ",\n", "\n]\n"),
    list("[\n", "  [<d>, <s>, <t>], // 1 to 3", "\n", "\n]\n"),
    list("<answer>\n[", "[<d>, <s>, <t>]", ", ", "]\n</answer>\n"),
    list(
        r#"{"n": 3, "moves": ["#,
        r#"{"disk": <d>, "from": "<s>", "to": "<t>"}"#,
        ", ",
        r#"], "ok": 1}"#,
    ),
    list("step,from,to\n", "<k>,<s>,<t>", "\n", "\n"),
    list("to,from,disc,move\n", "<t>,<s>,<d>,<k>", "\n", "\n"),
    list("To peg;From peg;Disk\n", "<t>;<s>;<d>", "\n", "\n"),
    list(
        "| Move | Disk | From | To |\n|---|:-:|---|---|\n",
        "| <k> | <d> | <s> | <t> |",
        "\n",
        "\n",
    ),
];

/// These are only for rods with letters.
pub const LETTER_STYLES: &[Style] =
    &[lines("<s><t>"), lines("<s> <d> <t>"), list("", "<s><t>", " ", "\n")];

/// These are only for rods with letters and discs from 0.
pub const LABEL_STYLES: &[Style] = &[
    lines("<s><d><t>"),
    lines("<k>. <s><d><t>"),
    list("", "<s><d><t>", "", ""),
    list("", "<s><d><t>", " -> ", ""),
    list("", "<s><d><t>", "+", ""),
    list("Moves: ", "<s><d><t>", "; ", "."),
    list("[", "\"<s><d><t>\"", ", ", ",]\n"),
];

impl Style {
    pub fn names_discs(self) -> bool {
        self.each.contains("<d>")
    }

    /// `first_rod` is `A`, `0` or `1`.
    pub fn write(self, steps: &[Step], first_disc: usize, first_rod: u8) -> String {
        self.join(&self.each_move(steps, first_disc, first_rod))
    }

    pub fn join(self, moves: &[String]) -> String {
        [self.start, &moves.join(self.between), self.end].concat()
    }

    pub fn each_move(self, steps: &[Step], first_disc: usize, first_rod: u8) -> Vec<String> {
        let rod = |rod: usize| char::from(first_rod + rod as u8).to_string();
        let each = steps.iter().zip(1..).map(|(&Step(from, disc, to), k): (_, u32)| {
            let text = self.each.replace("<k>", &k.to_string());
            let text = text.replace("<d>", &(disc + first_disc).to_string());
            text.replace("<s>", &rod(from)).replace("<t>", &rod(to))
        });
        each.collect()
    }
}

/// Each style, with each first disc and first rod that it can have.
pub fn notations() -> Vec<(Style, usize, u8)> {
    let groups: [(_, &[usize], &[u8]); 3] =
        [(STYLES, &[0, 1], b"A01"), (LETTER_STYLES, &[0], b"A"), (LABEL_STYLES, &[0], b"A")];
    let mut all = vec![];
    for (styles, discs, rods) in groups {
        for (&style, &disc) in
            styles.iter().flat_map(|style| discs.iter().map(move |disc| (style, disc)))
        {
            all.extend(rods.iter().map(|&rod| (style, disc, rod)));
        }
    }
    all
}
