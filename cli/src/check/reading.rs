//! One way to understand the rods and numbers of a list, and how the game goes under it.

use typed_hanoi::{BoardValue, Fault, MoveValue, Notation};

use super::{Flaw, Part, Spot, Written, rods::Naming};
use crate::{plural::counted, puzzle::Puzzle};

#[derive(Clone)]
pub struct Reading<'a> {
    pub naming: &'a Naming,
    /// The parts of a written move that are taken for its source and its target.
    pub ends: [Part; 2],
    pub discs: Option<Discs>,
    /// The board after the legal moves.
    pub board: BoardValue,
    pub legal_moves: u64,
    pub illegal: Option<Flaw>,
    /// Whether the list has a disc or a rod that the puzzle lacks under this reading.
    pub is_contradicted: bool,
}

/// How a list numbers its discs.
#[derive(Clone, Copy)]
pub struct Discs {
    pub part: Part,
    pub first: u64,
    pub from_largest: bool,
}

pub enum Illegal {
    /// The puzzle has no such disc or rod.
    Lacks(&'static str, u64),
    Breaks(Fault),
}

impl<'a> Reading<'a> {
    pub fn new(naming: &'a Naming, discs: Option<Discs>, puzzle: &Puzzle) -> Self {
        let (ends, board) = ([Part::Source, Part::Target], puzzle.start);
        Self { naming, ends, discs, board, legal_moves: 0, illegal: None, is_contradicted: false }
    }

    /// Plays a move. After an illegal one, the rest can only contradict the reading.
    #[inline(always)]
    pub fn play(&mut self, written: &Written, puzzle: &Puzzle, spot: &dyn Fn() -> Spot) {
        let Err(illegal) = self.try_move(written, puzzle) else { return };
        self.is_contradicted = matches!(illegal, Illegal::Lacks(..));
        let why = match illegal {
            _ if self.illegal.is_some() => return,
            Illegal::Lacks("rod", _) if !self.naming.is_numbered => "there is no rod D".into(),
            Illegal::Lacks(noun, number) => format!("there is no {noun} {number} in this puzzle"),
            Illegal::Breaks(fault) => self.explain(fault),
        };
        let (after, spot) = (counted(self.legal_moves, "legal move"), spot());
        self.illegal = Some(spot.flaw(format!("after {after}, {spot} is illegal: {why}")));
    }

    /// Makes a move by the library's rules, if it is legal and none before it was illegal.
    #[inline(always)]
    pub fn try_move(&mut self, written: &Written, puzzle: &Puzzle) -> Result<(), Illegal> {
        let rod = |part: Part| {
            let place = self.naming.values.iter().position(|&rod| rod == written[part as usize]);
            place.map(|at| puzzle.rods()[at]).ok_or(Illegal::Lacks("rod", written[part as usize]))
        };
        let size = |Discs { part, first, from_largest }| {
            let (number, height) = (written[part as usize], puzzle.height.into());
            let place = number.checked_sub(first).filter(|&place| place < height);
            let place = place.ok_or(Illegal::Lacks("disc", number))?;
            Ok(if from_largest { height - 1 - place } else { place } as usize)
        };
        let disc = self.discs.map(size).transpose()?;
        let (source, target) = (rod(self.ends[0])?, rod(self.ends[1])?);
        if self.illegal.is_none() {
            let disc = disc.or(self.board.top_of(source)).ok_or(Fault::EmptyRod { source });
            let step = disc.map(|disc| MoveValue { source, disc, target });
            step.and_then(|step| puzzle.ways.play(&mut self.board, step))
                .map_err(Illegal::Breaks)?;
            self.legal_moves += 1;
        }
        Ok(())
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
        let text = write(Notation::new(self.discs.map_or(1, |discs| discs.first as u8), 'A'));
        let name = |rod: usize| self.naming.names[rod].chars().take(width).collect();
        text.chars().map(|sign| "ABCD".find(sign).map_or(String::from(sign), name)).collect()
    }
}
