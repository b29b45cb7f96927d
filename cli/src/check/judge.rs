//! Plays a list under each reading of its rods and numbers.
//!
//! The usual readings take some things for granted. For each such *guess*, rival readings that
//! deny it are played too, for as long as their moves are legal.

use typed_hanoi::{BoardValue, Fault, MoveValue, Notation};

use super::{Flaw, Form, Options, Part, Written, rods::Naming};
use crate::plural::counted;
use crate::puzzle::Puzzle;

const ENDS: [Part; 2] = [Part::Source, Part::Target];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guess {
    /// The smallest disc has the lowest number.
    SmallestFirst,
    /// A number that no word calls a disc is the disc or the step.
    DiscOrStep,
    /// Bare cells are in the usual order, whatever stands above them.
    UsualOrder,
    /// The moves on both sides of a blank line, a comment or a change of JSON keys are one attempt.
    OneAttempt,
}

/// One way to understand a list, and how the game goes under it.
#[derive(Clone)]
pub struct Reading<'a> {
    pub naming: &'a Naming,
    /// The parts that are taken for the source and the target, the disc, and the step.
    pub ends: [Part; 2],
    pub disc: Option<Part>,
    pub step: Option<Part>,
    /// The number of the smallest disc, or with a guess of `SmallestFirst`, of the largest.
    pub first_disc: u64,
    /// The guess that it denies, if it is a rival.
    pub denies: Option<Guess>,
    /// The board after the legal moves.
    pub board: BoardValue,
    pub legal_moves: u64,
    pub illegal: Option<Flaw>,
    /// Whether the list has a step, a disc or a rod that cannot be so under this reading.
    pub is_contradicted: bool,
}

enum Illegal {
    Contradicts(&'static str, u64),
    Breaks(Fault),
}

pub struct Judge<'a> {
    puzzle: &'a Puzzle,
    pub moves: u64,
    /// The number of the first step, which is 0 or 1.
    first_step: u64,
    pub usual: Vec<Reading<'a>>,
    pub rivals: Vec<Reading<'a>>,
}

impl<'a> Judge<'a> {
    pub fn new(form: &Form, is_under_text: bool, options: &'a Options) -> Self {
        let find = |part| Some(part).filter(|part| form.parts.contains(part));
        let (step, unnamed) = (find(Part::Step), find(Part::Unnamed));
        let (disc, is_label) = (find(Part::Disc).or(unnamed), form.is_label() && unnamed.is_some());
        let (puzzle, mut usual, mut rivals) = (&options.puzzle, vec![], vec![]);
        let mut deny = |guess, reading| rivals.push(Reading { denies: Some(guess), ..reading });
        for naming in options.rods.namings.iter().filter(|x| x.is_numbered == form.is_numbered) {
            let rods_alone = Reading::new(naming, puzzle);
            // Discs count from 0 or 1, and in labels from 0. A lone number may be the step instead.
            if unnamed.is_some() && !is_label {
                usual.extend(
                    step.is_none().then(|| Reading { step: unnamed, ..rods_alone.clone() }),
                );
                deny(Guess::DiscOrStep, rods_alone.clone());
            }
            for first_disc in u64::from(disc.is_none())..=1 {
                let reading = Reading { disc, first_disc, ..rods_alone.clone() };
                if disc.is_some() {
                    deny(Guess::SmallestFirst, reading.clone());
                }
                if step.is_some() || is_label && first_disc == 1 {
                    deny(Guess::DiscOrStep, reading.clone());
                }
                usual.extend((!is_label || first_disc == 0).then_some(Reading { step, ..reading }));
            }
            for ends in other_orders(form, is_under_text).filter(|_| !options.has_pattern) {
                deny(Guess::UsualOrder, Reading { ends, ..rods_alone.clone() });
            }
        }
        Self { puzzle, moves: 0, first_step: 0, usual, rivals }
    }

    /// Notes a break in the list, after which a second attempt may begin.
    pub fn note_break(&mut self) {
        let (denies, board) = (Some(Guess::OneAttempt), self.puzzle.start);
        let afresh = |x: &Reading<'a>| Reading { denies, board, step: None, illegal: None, ..*x };
        self.rivals.retain(|rival| rival.denies != denies);
        self.rivals.extend(self.usual.iter().map(afresh));
    }

    /// Plays the moves of one line.
    #[inline]
    pub fn play(&mut self, form: &Form, values: &[u64], line: u64) {
        for values in values.chunks(form.parts.len()) {
            let mut written = Written::default();
            form.parts
                .iter()
                .zip(values)
                .for_each(|(&part, &value)| written[part as usize] = value);
            if self.moves == 0 {
                self.first_step =
                    self.usual[0].step.map_or(0, |step| written[step as usize].min(1));
            }
            let step = self.first_step + self.moves;
            for reading in self.usual.iter_mut().filter(|reading| !reading.is_contradicted) {
                if let Err(illegal) = reading.play(&written, step, self.puzzle) {
                    reading.stop(illegal, form, &written, line);
                }
            }
            self.rivals.retain_mut(|rival| rival.play(&written, step, self.puzzle).is_ok());
            self.moves += 1;
        }
    }

    /// The reading that gets furthest, of those that are not contradicted, or of all if each is.
    /// Of two that stop at one move, one that finds it legal is better, unless it is the first.
    pub fn best(&self) -> &Reading<'a> {
        let goes_on = |x: &Reading| x.illegal.is_none() && x.legal_moves > 0;
        let merit = |x: &&Reading| (!x.is_contradicted, x.legal_moves, goes_on(x));
        self.usual.iter().max_by_key(merit).expect("a list has a reading")
    }
}

/// The other pairs of cells that could be the source and the target, if nothing in the form says.
fn other_orders(form: &Form, is_under_text: bool) -> impl Iterator<Item = [Part; 2]> {
    let cells =
        form.parts.iter().filter(|x| form.is_bare() && (form.is_numbered || ENDS.contains(x)));
    let pairs = cells.clone().flat_map(move |&x| cells.clone().map(move |&y| [x, y]));
    // Only a header could put the target before the source.
    pairs.filter(move |&pair| pair != ENDS && (is_under_text || pair != [ENDS[1], ENDS[0]]))
}

impl<'a> Reading<'a> {
    /// The reading that looks at the rods alone.
    fn new(naming: &'a Naming, puzzle: &Puzzle) -> Self {
        Self {
            naming,
            ends: ENDS,
            disc: None,
            step: None,
            first_disc: 1,
            denies: None,
            board: puzzle.start,
            legal_moves: 0,
            illegal: None,
            is_contradicted: false,
        }
    }

    /// Makes a move by the library's rules. After an illegal one, a move can only contradict.
    #[inline(always)]
    fn play(&mut self, written: &Written, step: u64, puzzle: &Puzzle) -> Result<(), Illegal> {
        if let Some(number) = self.step.map(|part| written[part as usize]).filter(|&x| x != step) {
            return Err(Illegal::Contradicts("step", number));
        }
        let size = |part: Part| {
            let (number, height) = (written[part as usize], puzzle.height.into());
            let place = number.checked_sub(self.first_disc).filter(|&place| place < height);
            let place = place.ok_or(Illegal::Contradicts("disc", number))?;
            Ok(if self.denies == Some(Guess::SmallestFirst) { height - 1 - place } else { place }
                as usize)
        };
        let rod = |part: Part| {
            let value = written[part as usize];
            let place = self.naming.values.iter().position(|&rod| rod == value);
            place.map(|at| puzzle.rods()[at]).ok_or(Illegal::Contradicts("rod", value))
        };
        let (disc, source, target) =
            (self.disc.map(size).transpose()?, rod(self.ends[0])?, rod(self.ends[1])?);
        if self.illegal.is_none() {
            let disc = disc.or(self.board.top_of(source)).ok_or(Fault::EmptyRod { source });
            let made = disc.and_then(|disc| {
                puzzle.ways.play(&mut self.board, MoveValue { source, disc, target })
            });
            made.map_err(Illegal::Breaks)?;
            self.legal_moves += 1;
        }
        Ok(())
    }

    /// Takes note of an illegal move.
    #[cold]
    fn stop(&mut self, illegal: Illegal, form: &Form, written: &Written, line: u64) {
        self.is_contradicted = matches!(illegal, Illegal::Contradicts(..));
        let rod = |value| self.naming.name_of(value);
        let why = match illegal {
            Illegal::Contradicts("step", number) => format!("step {number} is out of order"),
            Illegal::Contradicts("rod", value) => {
                format!("there is no rod {} in this puzzle", rod(value))
            }
            Illegal::Contradicts(_, number) => format!("there is no disc {number} in this puzzle"),
            Illegal::Breaks(fault) => self.explain(fault),
        };
        let value = |part| written[part as usize];
        let text = form
            .write(|x| if self.ends.contains(&x) { rod(value(x)) } else { value(x).to_string() });
        let after = counted(self.legal_moves, "legal move");
        self.illegal.get_or_insert((line, format!("after {after}, `{text}` is illegal: {why}")));
    }

    pub fn solves(&self, puzzle: &Puzzle) -> bool {
        self.illegal.is_none() && self.board == puzzle.goal
    }

    /// The board, under the initials of the file's names for the rods.
    pub fn drawing(&self) -> String {
        self.rename(|notation| self.board.brief(notation).to_string(), 1)
    }

    pub fn explain(&self, fault: Fault) -> String {
        self.rename(|notation| fault.display(notation).to_string(), usize::MAX)
    }

    /// A text of the library's in the file's notation, with up to `width` characters for a rod.
    fn rename(&self, write: impl Fn(Notation) -> String, width: usize) -> String {
        let text = write(Notation::new(self.first_disc as u8, 'A'));
        let name = |rod: usize| self.naming.names[rod].chars().take(width).collect();
        text.chars().map(|sign| "ABCD".find(sign).map_or(String::from(sign), name)).collect()
    }
}
