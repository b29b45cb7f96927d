//! Plays a list under each reading of its numbers.

use super::guesses::{self, Guess};
use super::reading::{Discs, Reading};
use super::{Flaw, Options, Part, Pattern, Spot, Written};
use crate::puzzle::Puzzle;

pub struct Judge<'a> {
    puzzle: &'a Puzzle,
    pub moves: u64,
    /// The usual readings.
    pub readings: Vec<Reading<'a>>,
    /// The other readings under which every move is legal, each with the guess that it denies.
    pub rivals: Vec<(Guess, Reading<'a>)>,
    /// Whether the moves are labels such as `A0C`, whose discs count from 0.
    pub is_labels: bool,
    /// The part that is or may be the step, and its last value, as long as it goes up by one.
    pub steps: Option<(Part, u64)>,
    pub misnumbered: Option<Flaw>,
}

impl<'a> Judge<'a> {
    pub fn new(pattern: &Pattern, first: &Spot, options: &'a Options) -> Self {
        let is_joined = matches!(first.text.as_bytes(), [.., b'0'..=b'9', b'A'..=b'z']);
        let (parts, is_labels) = (pattern.parts(), pattern.is_like_a_label() && is_joined);
        let find = |named| [named, Part::Unnamed].into_iter().find(|part| parts.contains(part));
        let (disc, step) = (find(Part::Disc), find(Part::Step));

        // Discs count from 0 or 1. A lone number with no name may be the step instead.
        let from = |first| disc.map(|part| Discs { part, first, from_largest: false });
        let numberings = match disc {
            Some(_) if disc == step && !is_labels => vec![None, from(0), from(1)],
            Some(_) if !is_labels => vec![from(0), from(1)],
            _ => vec![from(0)],
        };
        let (puzzle, mut readings) = (&options.puzzle, vec![]);
        let is_empty = parts.is_empty();
        for naming in &options.rods.namings {
            if naming.is_numbered == pattern.is_numbered || is_empty && readings.is_empty() {
                readings.extend(numberings.iter().map(|&x| Reading::new(naming, x, puzzle)));
            }
        }
        let rivals = guesses::rivals(pattern, &readings, is_labels, options);
        let steps = step.filter(|&step| step == Part::Step || !is_labels).map(|part| (part, 0));
        Self { puzzle, moves: 0, readings, rivals, is_labels, steps, misnumbered: None }
    }

    #[inline(always)]
    pub fn play(&mut self, written: &Written, spot: &dyn Fn() -> Spot) {
        if let Some((part, last)) = self.steps {
            let step = written[part as usize];
            self.steps = (step == last + 1 || step == 0 && self.moves == 0).then_some((part, step));
            if self.steps.is_none() && part == Part::Unnamed {
                self.readings.retain(|reading| reading.discs.is_some());
            } else if self.steps.is_none() {
                self.misnumbered = Some(spot().flaw(format!("step {step} is out of order")));
            }
        }
        for reading in self.readings.iter_mut().filter(|reading| !reading.is_contradicted) {
            reading.play(written, self.puzzle, spot);
        }
        self.rivals.retain_mut(|(_, rival)| rival.try_move(written, self.puzzle).is_ok());
        self.moves += 1;
    }

    /// Notes a blank line or a comment inside the list, where a second attempt may begin.
    pub fn mark_gap(&mut self) {
        let afresh =
            |x: &Reading<'a>| (Guess::OneAttempt, Reading::new(x.naming, x.discs, self.puzzle));
        self.rivals.retain(|rival| rival.0 != Guess::OneAttempt);
        self.rivals.extend(self.readings.iter().map(afresh));
    }

    /// The reading that gets furthest, of those that are not contradicted, or of all if each is.
    /// Of two that stop at one move, one that finds it legal is better, unless it is the first.
    pub fn best(&self) -> &Reading<'a> {
        let goes_on = |x: &Reading| x.illegal.is_none() && x.legal_moves > 0;
        let merit = |x: &&Reading| (!x.is_contradicted, x.legal_moves, goes_on(x));
        self.readings.iter().max_by_key(merit).expect("a list has a reading")
    }
}
