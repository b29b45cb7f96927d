//! The words that a move or a header may have.

/// What a lower-case word is in a [`Shape`](super::Shape), if it is known.
#[inline]
pub fn letter_of(word: &str) -> Option<&'static str> {
    Some(match word {
        "step" => "S",
        "move" => "M",
        "disc" | "disk" | "ring" | "plate" => "D",
        "from" | "source" | "src" | "origin" => "F",
        "to" | "onto" | "target" | "destination" | "dest" | "dst" | "rightarrow" => "T",
        "rod" | "peg" | "pole" | "tower" | "post" | "stack" | "pillar" | "needle" => "P",
        "moves" | "steps" | "discs" | "disks" | "rods" | "pegs" | "total" | "count" => "C",
        "and" | "then" | "first" | "next" | "now" | "finally" => ",",
        "moved" | "moving" | "take" | "put" | "transfer" | "the" | "top" | "topmost" => "",
        "size" | "number" | "no" | "id" | "is" => "",
        _ => return None,
    })
}

/// Whether this is a name such as `moves` or `Final answer`, with any signs around it.
pub fn is_name_of_list(name: &str) -> bool {
    let is_among =
        |word: &str, known: [&str; 4]| known.iter().any(|x| word.eq_ignore_ascii_case(x));
    let name = name.trim_matches(|sign: char| !sign.is_alphanumeric());
    let (before, noun) = name.split_once(' ').unwrap_or(("", name));
    is_among(before, ["", "final", "const", "let"])
        && is_among(noun, ["moves", "steps", "solution", "answer"])
}

/// A word for a letter of a shape.
pub fn word_for(letter: char) -> Option<&'static str> {
    let words = ["step", "move", "disc", "from", "to", "rod", "total", "->", "..."];
    "SMDFTPC>E".find(letter).map(|at| words[at])
}

/// The letters of the columns that are read, in the order of a sentence.
pub const COLUMNS: &str = "SMDFT";

/// The place in [`COLUMNS`] of the column with this name, which may be in any spelling, such as
/// `fromPeg`, `Disk #` or `To (rod)`.
pub fn column(name: &str) -> Option<usize> {
    const AFFIXES: &str =
        "rod peg pole tower post stack number num no nr id index idx size moved move";
    let mut letters = name.split('(').next()?.to_ascii_lowercase();
    letters.retain(char::is_alphanumeric);
    let mut name = if letters.is_empty() && name.contains('#') { "no" } else { &letters };
    loop {
        let letter = match name {
            "no" | "nr" | "num" | "number" | "index" | "turn" => "S",
            "action" | "fromto" | "description" | "instruction" => "M",
            "start" | "orig" => "F",
            "end" | "goal" => "T",
            _ => letter_of(name).unwrap_or_default(),
        };
        if let Some(place) = COLUMNS.find(|column| letter.starts_with(column)) {
            return Some(place);
        }
        let strip = |affix| name.strip_suffix(affix).or(name.strip_prefix(affix));
        name = AFFIXES.split(' ').find_map(strip)?;
    }
}
