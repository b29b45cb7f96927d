//! Rules 3 and 4: why a list gets no verdict, and the option or edit that would settle it.

use super::judge::{Guess, Reading};
use super::{Flaw, List, Lists, Options, Part};

/// The rods and arrows that a closing sentence may name, with `--last`.
const CLOSING: usize = 4;

/// Rule 3: text that could hide a move stops any verdict.
pub fn hidden_move(list: &List, lists: &Lists, options: &Options) -> Option<Flaw> {
    if list.judge.moves == 0 {
        let needs_moves = options.puzzle.start != options.puzzle.goal;
        let text = lists.loudest.as_ref().filter(|text| text.names > 0 || needs_moves)?;
        let cure = match &text.suggestion {
            _ if options.has_pattern => "make it match --pattern".into(),
            Some(form) => format!("try {}", form.as_option(|part| part)),
            None => "correct it, or give --rods or --pattern".into(),
        };
        return Some(text.flaw(format!("{}, and the file has no move; {cure}", text.cause)));
    }
    // A short list below a whole one in another form may only explain that one.
    let is_answer = |x: &&List| is_long_enough(x, options) && x.form.letters != list.form.letters;
    if let Some(answer) =
        lists.earlier.as_ref().filter(is_answer).filter(|_| !is_long_enough(list, options))
    {
        return Some((
            list.line,
            format!("this list is too short; {}", passing_over(answer, options)),
        ));
    }
    let cure = match list.named_below {
        0 => None,
        1..=CLOSING => (!options.last).then(|| "if it holds none, give --last".into()),
        _ => (!options.last || !options.has_pattern).then(|| passing_over(list, options)),
    };
    let below = list.below.as_ref().zip(cure);
    list.flaw.clone().or(below.map(|(text, cure)| text.flaw(format!("may hold moves; {cure}"))))
}

/// Rule 4: a guess never makes a list wrong. This gives the guess that its failure may rest on.
pub fn behind_failure(list: &List, lists: &Lists, options: &Options) -> Option<String> {
    let solving = list.judge.rivals.iter().filter(|rival| rival.solves(&options.puzzle));
    let Some(rival) = solving.min_by_key(|rival| rival.denies) else {
        return missing_part(list, lists, options).filter(|_| !is_long_enough(list, options));
    };
    let option = option_for(list, rival, options).unwrap_or("the other numbers deleted".into());
    Some(match rival.denies? {
        Guess::SmallestFirst => {
            "it solves with discs numbered from the largest; renumber them".into()
        }
        Guess::DiscOrStep => {
            format!("if a number is not meant as the disc or step, it solves with {option}")
        }
        Guess::UsualOrder => format!("its cells may be in another order: it solves with {option}"),
        Guess::OneAttempt => "the moves after its last break solve; delete those before".into(),
    })
}

/// Where the rest of a list that is too short may be.
fn missing_part(list: &List, lists: &Lists, options: &Options) -> Option<String> {
    if let Some(earlier) = &lists.earlier {
        return Some(format!(
            "it may be only a part of the list on line {}; join them",
            earlier.line
        ));
    }
    let like_a_move = lists.loudest.as_ref().filter(|text| text.names_beside(&list.form) >= 2);
    let after_the_end =
        list.below.as_ref().filter(|x| x.may_go_on && list.judge.best().illegal.is_none());
    let text = like_a_move.or(after_the_end).filter(|_| !options.last || !options.has_pattern)?;
    Some(format!("line {} may hold the rest; {}", text.line, passing_over(list, options)))
}

/// Why a list that solves gets no verdict: a count disagrees, or its rods have two readings.
pub fn behind_success(list: &List, options: &Options) -> Option<Flaw> {
    let moves = list.judge.moves;
    if let Some(count) = list.count.as_ref().filter(|count| count.start.parse() != Ok(moves)) {
        return Some(
            count.flaw(format!("may be the count, which is {moves}; correct or delete it")),
        );
    }
    let names = |reading: &Reading| reading.naming.names.join(",");
    let fails = |reading: &&Reading| !reading.is_contradicted && !reading.solves(&options.puzzle);
    let ours = names(list.judge.best());
    let other = list.judge.usual.iter().filter(fails).map(names).find(|other| *other != ours)?;
    Some((list.line, format!("it solves with --rods {ours} but not with {other}; say which")))
}

fn is_long_enough(list: &List, options: &Options) -> bool {
    options.puzzle.least_length().is_some_and(|least| list.judge.moves >= least)
}

/// How to have this list judged, and the text apart from it passed over.
fn passing_over(list: &List, options: &Options) -> String {
    let cure = match option_for(list, list.judge.best(), options) {
        Some(pattern) => format!("give --last {pattern}"),
        None if options.has_pattern => "give --last".into(),
        None => "delete the text".into(),
    };
    format!("if the answer is on line {}, {cure}", list.line)
}

/// The `--pattern` that reads a list as `reading` does, if that option can.
fn option_for(list: &List, reading: &Reading, options: &Options) -> Option<String> {
    let role = |part| match reading.ends.iter().position(|&end| end == part) {
        Some(end) => [Part::Source, Part::Target][end],
        None if reading.disc == Some(part) => Part::Disc,
        None => Part::Skipped,
    };
    (list.ignored.is_none() && !options.has_pattern).then(|| list.form.as_option(role))
}
