//! The puzzle that `moves`, `draw` and `check` are asked about, and its shortest solution.

use std::iter;
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use typed_hanoi::limits::MAX_HEIGHT;
use typed_hanoi::{BoardValue, RodValue, Rules, WaySet};

use crate::args;
use crate::runtime::shortest::{self, Stretch};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The number of discs: 0 to 64, as long as the solution has under 2^64 moves
    #[arg(value_parser = args::height)]
    height: u32,
    /// classic, cyclic, adjacent or four-rods
    #[arg(long, value_name = "NAME", default_value = "classic")]
    puzzle: Rules,
    /// The only ways that a disc may go on three rods, such as AB,BC,CA,BA
    #[arg(long, value_name = "PAIRS", value_parser = ways, conflicts_with = "puzzle")]
    ways: Option<WaySet>,
    /// The rod that the tower starts on [default: A]
    #[arg(long, value_name = "ROD")]
    from: Option<String>,
    /// The rod that the tower ends on [default: the last]
    #[arg(long, value_name = "ROD")]
    to: Option<String>,
}

/// Reads pairs such as `AB,BC` or `a -> b; b -> c`, which must join the three rods.
fn ways(text: &str) -> Result<WaySet> {
    let joined: String = text.split("->").map(str::trim).collect();
    let pairs = joined.split([',', ';', ' ']).filter(|pair| !pair.is_empty());
    let way = |pair: &str| match pair.chars().map(RodValue::from_letter).collect::<Vec<_>>()[..] {
        [Some(from), Some(to)] if from != to && ![from, to].contains(&RodValue::D) => {
            Ok((from, to))
        }
        _ => bail!("a way is two different rods of A, B and C, such as AB, and not `{pair}`"),
    };
    let ways: WaySet = pairs.map(way).collect::<Result<_>>()?;
    for rod in RodValue::ALL {
        let letter = rod.letter();
        ensure!(
            RodValue::ALL.iter().any(|&to| ways.has(rod, to)),
            "no way leads from rod {letter}"
        );
        ensure!(
            RodValue::ALL.iter().any(|&from| ways.has(from, rod)),
            "no way leads to rod {letter}"
        );
    }
    Ok(ways)
}

impl Args {
    pub fn rods(&self) -> &[RodValue] {
        self.puzzle.rods()
    }

    /// The rod that `text` stands for in `option`: one of `names`, or else a letter.
    fn rod(&self, option: &str, text: &str, names: &[String]) -> Result<RodValue> {
        let letters: Vec<String> = self.rods().iter().map(|rod| rod.letter().into()).collect();
        let find =
            |names: &[String]| names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
        let Some(index) = find(names).or(find(&letters)) else {
            let names = if names.is_empty() { &letters } else { names };
            let (last, others) = (&names[names.len() - 1], names[..names.len() - 1].join(", "));
            bail!("a rod in {option} must be {others} or {last} for this puzzle, not `{text}`");
        };
        Ok(self.rods()[index])
    }

    /// The board with the rod of each disc, smallest first, as in `ABB` or `left,right,right`.
    fn position(&self, option: &str, text: &str, names: &[String]) -> Result<BoardValue> {
        let mut rods: Vec<&str> = text.split([',', ' ']).filter(|rod| !rod.is_empty()).collect();
        if rods.len() == 1 && self.height > 1 {
            rods = rods[0].matches(|_| true).collect();
        }
        let (height, given) = (self.height as usize, rods.len());
        ensure!(
            given == height,
            "{option} needs a rod for each of {height} discs, and has {given}"
        );
        let put =
            |board: BoardValue, (disc, rod)| Ok(board.with(disc, self.rod(option, rod, names)?));
        rods.into_iter().enumerate().try_fold(self.puzzle.tower(0, RodValue::A), put)
    }
}

/// The options that put any position in place of a whole tower.
#[derive(clap::Args, Default)]
pub struct Positions {
    /// Start from this position: the rod of each disc, smallest first, such as ABB
    #[arg(long, value_name = "RODS", conflicts_with = "from")]
    start: Option<String>,
    /// End on this position, written in the same way
    #[arg(long, value_name = "RODS", conflicts_with = "to")]
    goal: Option<String>,
}

pub struct Puzzle {
    /// The named puzzle that has these rods. Its ways may not be this one's.
    rules: Rules,
    pub ways: WaySet,
    pub height: u32,
    /// The rods that the tower goes between, unless [`Positions`] replace them.
    pub from: RodValue,
    pub to: RodValue,
    pub start: BoardValue,
    pub goal: BoardValue,
}

impl Puzzle {
    pub fn new(args: &Args) -> Result<Self> {
        Self::between(args, &Positions::default(), &[])
    }

    /// As [`new`](Self::new), with any `positions`. An option may call the rods by their `names`.
    pub fn between(args: &Args, positions: &Positions, names: &[String]) -> Result<Self> {
        let Args { height, puzzle: rules, .. } = *args;
        let (ways, rods) = (args.ways.unwrap_or(rules.ways()), rules.rods());
        let end = |option, text: &Option<String>, usual| {
            text.as_ref().map_or(Ok(usual), |text| args.rod(option, text, names))
        };
        let from = end("--from", &args.from, rods[0])?;
        let to = end("--to", &args.to, rods[rods.len() - 1])?;
        let has_position = positions.start.is_some() || positions.goal.is_some();
        ensure!(
            from != to || has_position,
            "--from and --to must differ, and both are {}",
            to.letter()
        );

        let board = |option, text: &Option<String>, rod| match text {
            Some(text) => args.position(option, text, names),
            None => Ok(rules.tower(height as usize, rod)),
        };
        let start = board("--start", &positions.start, from)?;
        let goal = board("--goal", &positions.goal, to)?;
        let puzzle = Self { rules, ways, height, from, to, start, goal };
        let tallest = puzzle.tallest_within(u64::MAX);
        ensure!(
            height <= tallest,
            "the height must be from 0 to {tallest} for this puzzle, not {height}: \
             a taller tower takes over 2^64 - 1 moves"
        );
        Ok(puzzle)
    }

    /// The name that `--puzzle` takes for these ways, or else `restricted`.
    pub fn name(&self) -> &'static str {
        let named = Rules::ALL.iter().find(|rules| rules.ways() == self.ways);
        named.map_or("restricted", Rules::name)
    }

    #[inline]
    pub fn rods(&self) -> &'static [RodValue] {
        self.rules.rods()
    }

    /// The board with every disc on `rod`.
    pub fn tower(&self, rod: RodValue) -> BoardValue {
        self.rules.tower(self.height as usize, rod)
    }

    /// The most discs that can go from `from` to `to` in `moves` moves.
    pub fn tallest_within(&self, moves: u64) -> u32 {
        let fits = |&height: &usize| {
            let [start, goal] = [self.from, self.to].map(|rod| self.rules.tower(height, rod));
            self.ways.fewest_moves(start, goal).is_some_and(|fewest| fewest <= moves.into())
        };
        (1..=MAX_HEIGHT).take_while(fits).count() as u32
    }

    /// The shortest solution from `from` to `to`.
    pub fn solve(&self) -> Rc<Stretch> {
        let spares = self.rods().iter().copied().filter(|rod| ![self.from, self.to].contains(rod));
        let rods: Vec<RodValue> = iter::once(self.from).chain(spares).chain([self.to]).collect();
        shortest::solve(self.height as usize, &rods, self.ways)
    }

    /// The fewest moves from the start to the goal, if that is known.
    pub fn least_length(&self) -> Option<u64> {
        self.ways.fewest_moves(self.start, self.goal)?.try_into().ok()
    }
}
