//! The form of a move: its [`Shape`], and what each of its rods and numbers is for.

use anyhow::{Result, bail, ensure};
use regex_lite::{Regex, escape};

use super::words::word_for;
use super::{Options, Rods, Shape};

/// What a rod or a number is to its move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Step,
    Disc,
    Source,
    Target,
    /// A number that no word names, which may be the step or the disc.
    Unnamed,
    Skipped,
}

/// The value of each [`Part`] of one move, in that order and in the file's own numbering.
pub type Written = [u64; 6];

/// Each part, with its name as a group of a regex, and as a field of `--pattern`.
const PARTS: [(Part, &str); 6] = [
    (Part::Step, "step"),
    (Part::Disc, "disc"),
    (Part::Source, "from"),
    (Part::Target, "to"),
    (Part::Unnamed, "unnamed"),
    (Part::Skipped, "number"),
];

/// Without `--pattern`, the shape of a move is one of these steps, and then one of the bodies below:
/// none, `Step 1:` or `1.`, `Move 1 -`, and `1 -`.
const STEPS: [&str; 4] = ["", "[SM]?#?(?<step>N)[\\]:.),;|]?", "[SM](?<step>N)-", "(?<step>N)-"];
const BODIES: [&str; 5] = [
    // Move disk 1 from peg A to peg C, A -> C, 1 3, or [1, 0, 2]
    r"M*[(\[]?{disc}F*P?(?<from>[RN])(?:[-,;|/]|,?[>T]+)?P?(?<to>[RN])",
    // Move the disk A -> C
    r"M*D(?<from>R)[>T]P?(?<to>R)",
    // Move disk 1 to C from A
    r"M*{disc}T+P?(?<to>[RN]),?F+P?(?<from>[RN])",
    // A -> C (disk 1), or a row with columns for the move and the disc
    r"M*F?P?(?<from>[RN]),?[>T]P?(?<to>[RN])[(,]?D(?<disc>N)",
    // A0C, or A -> 1 -> C
    r"(?<from>R)>?(?<unnamed>N)>?(?<to>R)",
];
/// The `{disc}` of a body: `the disk from`, `disk 1`, a bare number, or nothing.
const DISC: &str = "(?:DF|D+#?(?<disc>N)[-:,]?|(?<unnamed>N)[:,;|]?)?";

/// The most letters in the shape of a move, unless it has a line to itself.
const LONGEST: usize = 24;

/// The shapes that a move may have, best first.
pub fn grammar(pattern: Option<&str>, rods: &Rods) -> Result<Vec<Regex>> {
    let usual = |step| BODIES.map(|body| format!("{step}{}", body.replace("{disc}", DISC)));
    let choices = match pattern {
        Some(pattern) => vec![pattern_as_regex(pattern, rods)?],
        None => STEPS.into_iter().flat_map(usual).collect(),
    };
    choices.iter().map(|choice| Ok(Regex::new(&format!("^{choice}$"))?)).collect()
}

fn pattern_as_regex(pattern: &str, rods: &Rods) -> Result<String> {
    let (pattern, mut regex) = (pattern.to_lowercase().replace("{disk}", "{disc}"), String::new());
    // The separators around a move are no part of its form. Braces go once the fields are read.
    for piece in pattern.trim_matches(|x| is_separator(x) && !"{}".contains(x)).split_inclusive('}')
    {
        let field = piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{'));
        let (words, name) = field.unwrap_or((piece, ""));
        // With a digit after it, a `#` starts no comment.
        let mut shape = Shape::default();
        regex += &escape(&shape.push(&words.replace('#', "#0"), rods).letters.replace("#N", "#"));
        regex += &match name.trim() {
            "" => continue,
            "_" => ".*?".into(),
            "number" => "N".into(),
            name @ ("step" | "disc") => format!("(?<{name}>N)"),
            name @ ("from" | "to") => format!("(?<{name}>[RN])"),
            _ => bail!("--pattern has {{{name}}}; use step, disc, from, to, number or _"),
        };
    }
    let counts = PARTS.map(|(_, name)| regex.matches(&format!("(?<{name}>")).count());
    let is_whole = matches!(counts, [0 | 1, 0 | 1, 1, 1, ..]);
    ensure!(is_whole, "--pattern needs {{from}} and {{to}}, and takes no field twice");
    Ok(regex.trim_start_matches(r"\{").trim_end_matches(r"\}").into())
}

/// Whether a sign may stand around and between moves.
fn is_separator(sign: char) -> bool {
    matches!(sign, ',' | ';' | '.' | '!' | '|' | '/' | '[' | ']' | '(' | ')' | '{' | '}' | ' ')
}

#[derive(Clone, Default)]
pub struct Form {
    pub letters: String,
    /// The part of each `R` and `N` in the letters.
    pub parts: Vec<Part>,
    /// Whether the rods have numbers, not names.
    pub is_numbered: bool,
}

impl Form {
    /// The shortest form that fills a line of this shape.
    pub fn of(line: &str, options: &Options) -> Option<Self> {
        let inner = line.strip_prefix(['-', '>']).unwrap_or(line).trim_start_matches(is_separator);
        let whole = inner.trim_end_matches(|sign| sign != ' ' && is_separator(sign));
        // Most text stops here, which saves time.
        let has_other_words = whole.contains(char::is_lowercase) && !options.has_pattern;
        whole.find(['R', 'N']).filter(|_| !has_other_words)?;
        let starts = (2..LONGEST).filter_map(|length| whole.get(..length)).chain([whole, inner]);
        let mut forms = starts.filter_map(|letters| Self::matching(letters, options));
        forms.find(|form| form.fills(line))
    }

    fn matching(letters: &str, options: &Options) -> Option<Self> {
        let groups = options.grammar.iter().find_map(|regex| regex.captures(letters))?;
        let is_at = |name: &str, at: usize| groups.name(name).is_some_and(|x| x.start() == at);
        let part_at =
            |at| PARTS.iter().find(|(_, name)| is_at(name, at)).map_or(Part::Skipped, |x| x.0);
        let parts = letters.match_indices(['R', 'N']).map(|(at, _)| part_at(at)).collect();
        let is_numbered = &groups["from"] == "N";
        let has_rods = groups["from"] == groups["to"] && options.rods.can_be(is_numbered);
        has_rods.then(|| Self { letters: letters.into(), parts, is_numbered })
    }

    /// A form to offer for a line with strange words. It takes the last two rods, and any named disc.
    pub fn suggested(letters: &str) -> Option<Self> {
        let is_numbered = !letters.contains('R');
        let mut rods = letters.rmatch_indices(if is_numbered { 'N' } else { 'R' }).map(|x| x.0);
        let (target, source) = (rods.next()?, rods.next()?);
        let part_at = |(at, _)| match at {
            _ if at == source => Part::Source,
            _ if at == target => Part::Target,
            _ if letters[..at].ends_with('D') => Part::Disc,
            _ => Part::Skipped,
        };
        let parts = letters.match_indices(['R', 'N']).map(part_at).collect();
        let points_on = matches!(&letters[source + 1..target], ">" | "T" | ">P" | "TP");
        // No pattern skips a third rod, and in `disk 1 to 3` the first number is no rod at all.
        let before = &letters[..source];
        let is_source = if is_numbered { !before.ends_with('D') } else { !before.contains('R') };
        (points_on && is_source).then(|| Self { letters: letters.into(), parts, is_numbered })
    }

    /// Whether a line of this shape is moves of this form, and separators.
    #[inline]
    pub fn fills(&self, line: &str) -> bool {
        if line == self.letters {
            return !line.is_empty();
        }
        // Any sign may part two labels.
        let is_gap =
            |sign: char| is_separator(sign) || self.is_label() && sign.is_ascii_punctuation();
        let mut rest =
            line.strip_prefix(['-', '>']).unwrap_or(line).trim_start_matches(is_separator);
        while let Some(after) = rest.strip_prefix(&self.letters).filter(|_| !self.parts.is_empty())
        {
            rest = after.trim_start_matches(is_gap);
            if rest.is_empty() {
                // An empty pair of brackets stands for something, such as a rod of a board.
                return !line.contains("[]");
            }
            // In `1 3 1 2` and `1,3,1,2`, nothing shows where a move ends.
            let mut gap = after[..after.len() - rest.len()].chars();
            if self.is_numbered && self.is_bare() && gap.all(|sign| self.letters.contains(sign)) {
                return false;
            }
        }
        false
    }

    /// Whether it ends as the label `A0C` does.
    pub fn is_label(&self) -> bool {
        self.letters.ends_with("RNR")
    }

    /// Whether nothing in it says which way the disc goes.
    pub fn is_bare(&self) -> bool {
        !self.letters.contains(['T', '>']) && !self.is_label()
    }

    /// The form in words again, with `value` for each of its parts.
    pub fn write(&self, value: impl Fn(Part) -> String) -> String {
        let mut values = self.parts.iter().map(|&part| value(part));
        let mut write = |letter: char| match (letter, word_for(letter)) {
            ('R' | 'N', _) if self.is_label() => values.next().unwrap_or_default(),
            ('R' | 'N', _) => format!(" {} ", values.next().unwrap_or_default()),
            (_, Some(word)) => format!(" {word} "),
            _ => letter.into(),
        };
        let text: String = self.letters.chars().map(&mut write).collect();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        [" ,", " .", " :"].iter().fold(text, |text, sign| text.replace(sign, sign.trim()))
    }

    /// The `--pattern` for this form, with each part in the `role` that is given for it.
    pub fn as_option(&self, role: impl Fn(Part) -> Part) -> String {
        let field = |part| format!("{{{}}}", PARTS[role(part) as usize].1);
        format!("--pattern '{}'", self.write(field))
    }
}
