//! Rule 4: a guess never makes a list wrong.
//!
//! The usual readings guess at what a file does not say. For each guess, *rivals* that deny it are
//! played too. A list that fails is refused if a rival solves, or if it is too short and what was
//! passed over may hold the rest.

use super::reading::{Discs, Reading};
use super::{Flaw, List, Lists, Meaning, Options, Part, Pattern, Token, hidden, words::meaning};

const BACKWARDS: [Part; 2] = [Part::Target, Part::Source];

/// What the usual readings take for granted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guess {
    /// The smallest disc has the lowest number.
    SmallestFirst,
    /// A number that no word names is the disc or the step, and in a label counts from 0.
    DiscOrStep,
    /// Bare cells are in the usual order, whatever stands above them.
    UsualOrder,
    /// The moves on both sides of a blank line or a comment are one attempt.
    OneAttempt,
}

/// The rivals of the `usual` readings, but for those that start at a gap.
pub fn rivals<'a>(
    pattern: &Pattern,
    usual: &[Reading<'a>],
    is_labels: bool,
    options: &Options,
) -> Vec<(Guess, Reading<'a>)> {
    let says_which_way = |token| token == Token::Arrow || meaning(token) == Some(Meaning::Target);
    let is_fixed = is_labels || !options.patterns.is_empty();
    let is_bare = !is_fixed && !pattern.literals().any(says_which_way);
    let (mut cells, mut rivals) = (pattern.parts(), vec![]);
    cells.retain(|part| is_bare && (pattern.is_numbered || part.is_rod()));
    let orders: Vec<_> = cells.iter().flat_map(|&a| cells.iter().map(move |&b| [a, b])).collect();
    for reading in usual {
        let mut add =
            |guess, ends, discs| rivals.push((guess, Reading { ends, discs, ..reading.clone() }));
        if let Some(discs) = reading.discs {
            add(Guess::SmallestFirst, reading.ends, Some(Discs { from_largest: true, ..discs }));
            if is_labels {
                add(Guess::DiscOrStep, reading.ends, Some(Discs { first: 1, ..discs }));
            }
        }
        if reading.discs.is_some_and(|discs| discs.part == Part::Unnamed && discs.first == 1) {
            add(Guess::DiscOrStep, reading.ends, None);
        }
        for &ends in orders.iter().filter(|&&ends| ends != reading.ends) {
            add(Guess::UsualOrder, ends, None);
        }
    }
    rivals
}

/// The guess that the failure of a list may rest on, and how to settle it.
pub fn behind_failure(list: &List, lists: &Lists, options: &Options) -> Option<String> {
    let solving = list.judge.rivals.iter().filter(|(_, rival)| rival.solves(&options.puzzle));
    // Only a header could put the target before the source.
    let possible = solving.filter(|(_, rival)| list.is_under_text || rival.ends != BACKWARDS);
    let Some((guess, rival)) = possible.min_by_key(|(guess, _)| guess) else {
        return missing_part(list, lists, options);
    };
    let in_rival = |part| match rival.ends.iter().position(|&end| end == part) {
        Some(end) => [Part::Source, Part::Target][end],
        None => Part::Skipped,
    };
    let parts: Vec<Part> = list.pattern.parts().into_iter().map(in_rival).collect();
    let option = list.option_for(&parts, options).unwrap_or_default();
    Some(match guess {
        Guess::SmallestFirst => {
            "it solves with discs numbered from the largest; renumber them".into()
        }
        Guess::DiscOrStep => {
            format!("its rods alone solve; give {option}, or name the number {{disc}}")
        }
        Guess::UsualOrder => format!("its cells may be in another order: it solves with {option}"),
        Guess::OneAttempt => {
            "the moves after its last comment or blank line solve; delete those before".into()
        }
    })
}

/// Whether a list is known to have enough moves to solve the puzzle.
fn is_long_enough(list: &List, options: &Options) -> bool {
    options.puzzle.least_length().is_some_and(|least| list.judge.moves >= least)
}

/// Where the rest of a list may be, if it is too short.
fn missing_part(list: &List, lists: &Lists, options: &Options) -> Option<String> {
    (!is_long_enough(list, options)).then_some(())?;
    if let Some(line) = lists.earlier.as_ref().map(|earlier| earlier.first.line) {
        return Some(format!("this may be only a part of the list on line {line}; join them"));
    }
    if list.judge.moves == 1 && list.ignored.as_ref().is_some_and(|names| !names.is_empty()) {
        return Some("the columns that were passed over may hold the rest; delete them".into());
    }
    let like_a_move = lists.loudest.as_ref().filter(|text| text.names >= 2);
    let after_the_end = list.nearby.below.as_ref().filter(|_| list.judge.best().illegal.is_none());
    let (text, advice) = like_a_move.or(after_the_end).zip(hidden::passing_over(list, options))?;
    Some(format!("line {} may hold the rest; if it does not, {advice}", text.spot.line))
}

/// A short list below a whole one in another form gets no verdict: it may only explain that one.
pub fn behind_recap(list: &List, lists: &Lists, options: &Options) -> Option<Flaw> {
    let is_whole = |list: &List| is_long_enough(list, options);
    let earlier = lists.earlier.as_ref().filter(|&earlier| is_whole(earlier) && !is_whole(list))?;
    (earlier.pattern != list.pattern).then_some(())?;
    let (line, advice) = (earlier.first.line, hidden::passing_over(earlier, options)?);
    let why = format!("{} starts a list that is too short", list.first);
    Some(list.first.flaw(format!("{why}; if the answer is on line {line}, {advice}")))
}

/// Why a list that solves gets no verdict: a count disagrees, or its rods have two readings.
pub fn behind_success(list: &List, options: &Options) -> Option<Flaw> {
    let moves = list.judge.moves;
    if let Some(count) = list.count.as_ref().filter(|count| count.text.parse() != Ok(moves)) {
        let why = format!("the list solves, but {count} may be its count, which is {moves}");
        return Some(count.flaw(format!("{why}; correct that line, or delete it")));
    }
    let names = |reading: &Reading| reading.naming.names.join(",");
    let fails = |reading: &&Reading| !reading.is_contradicted && !reading.solves(&options.puzzle);
    let ours = names(list.judge.best());
    let other = list.judge.readings.iter().filter(fails).map(names).find(|other| *other != ours)?;
    Some(list.first.flaw(format!("it solves with --rods {ours} but not with {other}; say which")))
}
