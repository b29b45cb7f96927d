//! Plays a list by the library's rules, under each reading that its pattern allows.

use std::fmt::Display;

use typed_hanoi::{BoardValue, Fault, MoveValue, Notation};

use super::words::Meaning::{Disc, Move, Step};
use super::{Element, Flaw, Form, Options, Spot, Written, rods::is_word};
use crate::plural::counted;
use crate::puzzle::Puzzle;

#[derive(Default)]
pub struct Judge {
    pub readings: Vec<Reading>,
    pub moves: u64,
}

/// One way to understand the numbers in a list, and how the game goes under it.
pub struct Reading {
    /// The number of the last step, if the moves have step numbers.
    pub step: Option<u64>,
    /// The number of the smallest disc, if the moves name discs.
    pub first_disc: Option<u64>,
    /// What stands for each rod in a [`Written`] move, and what the file calls it.
    rods: Vec<u64>,
    pub names: Vec<String>,
    /// The board after the legal moves.
    board: BoardValue,
    pub game: Game,
}

/// How far the moves go under one reading.
#[derive(Default)]
pub struct Game {
    pub legal_moves: u64,
    /// Why the later moves are not played: an illegal move, or a step out of order.
    pub illegal: Option<Flaw>,
    pub misnumbered: Option<Flaw>,
    /// Whether the file has a step, a disc or a rod that cannot be so under this reading.
    pub is_contradicted: bool,
}

impl Judge {
    pub fn new(form: &Form, Options { puzzle, rods, .. }: &Options) -> Self {
        let has = |part| form.pattern.elements.contains(&Element::Field(part));
        let (step, board, mut readings) = (has(Step).then_some(0), puzzle.start(), vec![]);
        let numbers = match (has(Disc), has(Move)) {
            _ if form.is_labels => vec![(None, Some(0))],
            (true, _) => vec![(step, Some(0)), (step, Some(1))],
            (_, true) => vec![(Some(0), None), (None, Some(0)), (None, Some(1))],
            _ => vec![(step, None)],
        };
        let fits = |x: &&Vec<String>| is_word(&x[0]) == form.pattern.is_named || **x == rods.given;
        for names in rods.namings.iter().filter(fits) {
            for &(step, first_disc) in &numbers {
                let rods = (0..).zip(names).map(|(at, name)| name.parse().unwrap_or(at)).collect();
                let (names, game) = (names.clone(), Game::default());
                readings.push(Reading { step, first_disc, rods, names, board, game });
            }
        }
        Self { readings, moves: 0 }
    }

    #[inline(always)]
    pub fn play(&mut self, written: Written, puzzle: &Puzzle, spot: &dyn Fn() -> Spot) {
        for reading in self.readings.iter_mut().filter(|reading| !reading.game.is_contradicted) {
            reading.play(written, puzzle, spot);
        }
        self.moves += 1;
    }

    /// The reading that gets furthest, of those that are not contradicted, or of all if each is.
    /// Of two that stop at one move, one that finds it legal is better, unless it is the first.
    pub fn best(&self) -> &Reading {
        let goes_on = |x: &Game| x.illegal.is_none() && x.legal_moves > 0;
        let merit = |x: &Game| (!x.is_contradicted, x.legal_moves, goes_on(x));
        self.readings.iter().max_by_key(|x| merit(&x.game)).expect("a list has a reading")
    }
}

impl Reading {
    /// Plays a move, unless an earlier one was illegal.
    #[inline(always)]
    fn play(&mut self, written: Written, puzzle: &Puzzle, spot: &dyn Fn() -> Spot) {
        let [step, disc, source, target, either] = written;
        let (step, disc) = (step.max(either), disc.max(either));
        let may_be_first = step == 0 && self.game.legal_moves == 0;
        if self.step.is_some_and(|last| step != last + 1 && !may_be_first) {
            self.game.misnumbered = Some(spot().flaw(format!("step {step} is out of order")));
            return self.game.is_contradicted = true;
        }
        self.step = self.step.and(Some(step));
        let size = self.first_disc.map(|first| disc.wrapping_sub(first) as usize);
        let rod = |written| self.rods.iter().position(|&rod| rod == written).ok_or(written);
        let (source, target) = match (rod(source), rod(target)) {
            _ if size >= Some(puzzle.height as usize) => return self.lack("disc", disc, spot()),
            (Ok(source), Ok(target)) => (puzzle.rods()[source], puzzle.rods()[target]),
            _ if self.names[0] == "A" => return self.lack("rod", 'D', spot()),
            (Err(rod), _) | (_, Err(rod)) => return self.lack("rod", rod, spot()),
        };
        let played = match size {
            _ if self.game.illegal.is_some() => return,
            Some(disc) => puzzle.ways.play(&mut self.board, MoveValue { source, disc, target }),
            None => self.board.top_of(source).ok_or(Fault::EmptyRod { source }).and_then(|disc| {
                puzzle.ways.play(&mut self.board, MoveValue { source, disc, target })
            }),
        };
        match played {
            Ok(()) => self.game.legal_moves += 1,
            Err(fault) => self.refuse(self.explain(fault), spot()),
        }
    }

    fn lack(&mut self, noun: &str, name: impl Display, spot: Spot) {
        self.refuse(format!("there is no {noun} {name} in this puzzle"), spot);
        self.game.is_contradicted = true;
    }

    fn refuse(&mut self, why: String, spot: Spot) {
        let after = counted(self.game.legal_moves, "legal move");
        let flaw = spot.flaw(format!("after {after}, {spot} is illegal: {why}"));
        self.game.illegal.get_or_insert(flaw);
    }

    pub fn solves(&self, puzzle: &Puzzle) -> bool {
        self.game.illegal.is_none() && !self.game.is_contradicted && self.board == puzzle.goal()
    }

    /// How the board differs from the goal, if it does.
    pub fn shortfall(&self, Options { puzzle, rods, .. }: &Options) -> Option<String> {
        let fault = self.explain(self.board.reaches(puzzle.goal()).err()?);
        let has_tower = |&&rod: &&_| rod != puzzle.from && self.board == puzzle.tower(rod);
        let Some(rod) = puzzle.rods().iter().find(has_tower) else { return Some(fault) };
        let name = rods.given.get(rod.index()).cloned().unwrap_or(rod.letter().into());
        let advice = format!("; if that is the goal, give --to {name}");
        Some(format!("the whole tower is on rod {}{advice}", self.names[rod.index()]))
    }

    /// The board, under the initials of the file's names for the rods.
    pub fn drawing(&self) -> String {
        self.rename(|notation| self.board.brief(notation).to_string(), 1)
    }

    fn explain(&self, fault: Fault) -> String {
        self.rename(|notation| fault.display(notation).to_string(), usize::MAX)
    }

    /// A text of the library's in the file's notation, with up to `width` characters for a rod.
    fn rename(&self, write: impl Fn(Notation) -> String, width: usize) -> String {
        let text = write(Notation::new(self.first_disc.unwrap_or(1) as u8, 'A'));
        let name = |rod: usize| self.names[rod].chars().take(width).collect();
        text.chars().map(|sign| "ABCD".find(sign).map_or(String::from(sign), name)).collect()
    }
}
