//! The verdict on one file, for people and as JSON.

use std::{fmt, io};

use serde::Serialize;

use super::{Flaw, List, Lists, Options, Part, guesses, hidden, reading::Reading};
use crate::plural::counted;

/// Its number is the exit status.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Solves = 0,
    Wrong = 1,
    #[default]
    Unreadable = 2,
}

#[derive(Default, Serialize)]
pub struct Report {
    file: String,
    pub verdict: Verdict,
    solves: bool,
    moves: Option<u64>,
    shortest: Option<u64>,
    legal_moves: Option<u64>,
    reason: Option<String>,
    /// The line of the illegal move, or of what cannot be read.
    line: Option<u64>,
    read_as: Option<String>,
    /// The board before the illegal move, or at the end of an unfinished list.
    board: Option<String>,
}

impl Report {
    pub fn new(file: String, lists: io::Result<Lists>, options: &Options) -> Self {
        let mut report = Self { file, shortest: options.puzzle.least_length(), ..Self::default() };
        match &lists {
            Ok(lists) => lists.latest.iter().for_each(|list| report.judge(list, lists, options)),
            Err(error) => report.reason = Some(error.to_string()),
        }
        Self { solves: report.verdict == Verdict::Solves, ..report }
    }

    fn judge(&mut self, list: &List, lists: &Lists, options: &Options) {
        let (reading, moves, shortest) = (list.judge.best(), list.judge.moves, self.shortest);
        self.legal_moves = Some(reading.legal_moves);
        (self.line, self.reason) = why_unreadable(list, lists, options).unzip();
        if self.reason.is_some() {
            return;
        }
        (self.moves, self.read_as) = (Some(moves), Some(describe(list, lists)));
        let all = counted(moves, "move");
        if reading.solves(&options.puzzle) {
            let least = shortest.filter(|&least| options.shortest && moves > least);
            self.reason =
                least.map(|least| format!("it takes {all}, and the shortest takes {least}"));
            self.verdict = if self.reason.is_some() { Verdict::Wrong } else { Verdict::Solves };
            return;
        }
        let fault = match &reading.illegal {
            Some((_, illegal)) => illegal.clone(),
            None => format!("legal but unfinished: after {all}, {}", shortfall(reading, options)),
        };
        (self.line, self.board) = (reading.illegal.as_ref().map(|x| x.0), Some(reading.drawing()));
        if let Some(guess) = guesses::behind_failure(list, lists, options) {
            self.line.get_or_insert(list.first.line);
            self.reason = Some(format!("{fault}; but {guess}"));
        } else {
            (self.verdict, self.reason) = (Verdict::Wrong, Some(fault));
        }
    }
}

/// Why a list is not reported on. The most telling cause comes first.
fn why_unreadable(list: &List, lists: &Lists, options: &Options) -> Option<Flaw> {
    let misnumbered = list.judge.misnumbered.clone().map(|(line, reason)| {
        let parts = list.pattern.skipping(Part::Step);
        let option = list.option_for(&parts, options).map(|option| format!(", or give {option}"));
        (line, format!("{reason}; number the steps in order{}", option.unwrap_or_default()))
    });
    let without_moves = lists.loudest.as_ref().filter(|_| list.judge.moves == 0);
    let solves = list.judge.best().solves(&options.puzzle);
    (lists.flaw.clone())
        .or(without_moves.and_then(|text| hidden::in_place_of_moves(text, options)))
        .or(guesses::behind_recap(list, lists, options))
        .or(hidden::in_touching_text(list))
        .or(list.unpaired.clone())
        .or(hidden::in_text_below(list, options))
        .or(misnumbered)
        .or(guesses::behind_success(list, options).filter(|_| solves))
}

/// How the board differs from the goal.
fn shortfall(reading: &Reading, Options { puzzle, rods, .. }: &Options) -> String {
    let has_moved_to =
        |&&rod: &&_| reading.board == puzzle.tower(rod) && reading.board != puzzle.start;
    let goal_is_a_tower = puzzle.goal == puzzle.tower(puzzle.to);
    let Some(rod) = puzzle.rods().iter().find(has_moved_to).filter(|_| goal_is_a_tower) else {
        let fault = reading.board.reaches(puzzle.goal).err();
        return fault.map(|fault| reading.explain(fault)).unwrap_or_default();
    };
    let name = rods.given.get(rod.index()).cloned().unwrap_or(rod.letter().into());
    let here = &reading.naming.names[rod.index()];
    format!("the whole tower is on rod {here}; if that is the goal, give --to {name}")
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = counted(self.moves.unwrap_or(0), "move");
        let verdict = match (self.verdict, self.shortest) {
            (Verdict::Solves, Some(least)) => {
                &format!("solves in {moves}; the shortest takes {least}")
            }
            (Verdict::Solves, None) => &format!("solves in {moves}; the least length is not known"),
            (Verdict::Wrong, _) => "wrong: ",
            (Verdict::Unreadable, _) => "cannot be read: ",
        };
        writeln!(out, "{}: {verdict}{}", self.file, self.reason.as_deref().unwrap_or_default())?;
        for row in self.board.iter().flat_map(|board| board.lines()) {
            writeln!(out, "    {}", row.trim_end())?;
        }
        self.read_as.iter().try_for_each(|read_as| writeln!(out, "  read as {read_as}"))
    }
}

/// How the file was read.
fn describe(list: &List, lists: &Lists) -> String {
    let reading = list.judge.best();
    let rods = format!("rods from {}", reading.naming.names[0]);
    let mut text = match reading.discs {
        _ if list.judge.moves == 0 => "an empty list".to_owned(),
        _ if list.judge.is_labels => "labels".to_owned(),
        Some(discs) => format!("a disc and two rods, discs from {}, {rods}", discs.first),
        None => format!("pairs of rods, {rods}"),
    };
    let is_step = |(part, _)| reading.discs.is_none_or(|discs| discs.part != part);
    let features = [
        (lists.is_in_error, ", in the compiler's error"),
        (list.judge.steps.is_some_and(is_step), ", with step numbers"),
        (list.ignored.is_some(), ", in named columns"),
        (list.count.is_some(), ", after a count"),
    ];
    text.extend(features.iter().filter(|feature| feature.0).map(|feature| feature.1));

    let lines = |(first, last)| match first == last {
        true => format!("the text on line {first}"),
        false => format!("the text between lines {first} and {last}"),
    };
    let count = list.count.as_ref().map(|count| (count.line, count.line));
    let ignored = list.ignored.as_ref().filter(|names| !names.is_empty());
    let passed_over = [
        lists.text_lines.filter(|&lines| Some(lines) != count).map(lines),
        lists.has_comments.then(|| "comments".to_owned()),
        lists.is_in_json.then(|| "the JSON around it".to_owned()),
        ignored.map(|names| format!("the columns `{}`", names.join("`, `"))),
    ];
    let passed_over = passed_over.into_iter().flatten().collect::<Vec<_>>().join(" and ");
    if passed_over.is_empty() { text } else { format!("{text}; passed over {passed_over}") }
}
