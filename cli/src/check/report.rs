//! The verdict on one file, for people and as JSON.

use std::{fmt, io};

use serde::Serialize;

use super::{List, Lists, Options, doubts, judge::Reading};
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
        let (reading, moves) = (list.judge.best(), list.judge.moves);
        let (solves, all) = (reading.solves(&options.puzzle), counted(moves, "move"));
        self.legal_moves = Some(reading.legal_moves);
        let flaw = lists.flaw.clone().or(doubts::hidden_move(list, lists, options));
        if let Some((line, why)) = flaw.or(doubts::behind_success(list, options).filter(|_| solves))
        {
            return (self.line, self.reason) = (Some(line), Some(format!("line {line}: {why}")));
        }
        (self.moves, self.read_as) = (Some(moves), Some(describe(list, lists)));
        if solves {
            let least = self.shortest.filter(|&least| options.shortest && moves > least);
            self.reason = least.map(|x| format!("it takes {all}, and the shortest takes {x}"));
            return self.verdict = if least.is_some() { Verdict::Wrong } else { Verdict::Solves };
        }
        let fault = match &reading.illegal {
            Some((line, illegal)) => format!("line {line}: {illegal}"),
            None => format!("legal but unfinished: after {all}, {}", shortfall(reading, options)),
        };
        (self.line, self.board) = (reading.illegal.as_ref().map(|x| x.0), Some(reading.drawing()));
        if let Some(guess) = doubts::behind_failure(list, lists, options) {
            self.line.get_or_insert(list.line);
            self.reason = Some(format!("{fault}; but {guess}"));
        } else {
            (self.verdict, self.reason) = (Verdict::Wrong, Some(fault));
        }
    }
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
    let form = match reading.disc {
        _ if list.judge.moves == 0 => "an empty list".to_owned(),
        _ if list.form.is_label() => "labels".to_owned(),
        Some(_) => format!("a disc and two rods, discs from {}, {rods}", reading.first_disc),
        None => format!("pairs of rods, {rods}"),
    };
    let ignored = list.ignored.as_deref().unwrap_or_default();
    let text_line = lists.loudest.as_ref().map(|text| text.line);
    let notes = [
        (lists.has_answer, ", in the compiler's error"),
        (reading.step.is_some(), ", with step numbers"),
        (list.ignored.is_some(), ", in named columns"),
        (list.count.is_some(), ", after a count"),
        (
            text_line.is_some(),
            &format!("; passed over text, as on line {}", text_line.unwrap_or(0)),
        ),
        (!ignored.is_empty(), &format!("; passed over the columns `{}`", ignored.join("`, `"))),
    ];
    notes.iter().filter(|note| note.0).fold(form, |text, note| text + note.1)
}
