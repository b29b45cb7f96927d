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

    /// The rod that `text` stands for: one of `names`, or else a letter.
    fn rod(&self, text: &str, names: &[String]) -> Result<RodValue> {
        let letters: Vec<String> = self.rods().iter().map(|rod| rod.letter().into()).collect();
        let find =
            |names: &[String]| names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
        let Some(index) = find(names).or(find(&letters)) else {
            let names = if names.is_empty() { &letters } else { names };
            let (last, others) = (&names[names.len() - 1], names[..names.len() - 1].join(", "));
            bail!("--from and --to must be {others} or {last} for this puzzle");
        };
        Ok(self.rods()[index])
    }
}

pub struct Puzzle {
    /// The named puzzle that has these rods. Its ways may not be this one's.
    rules: Rules,
    pub ways: WaySet,
    pub height: u32,
    pub from: RodValue,
    pub to: RodValue,
}

impl Puzzle {
    pub fn new(args: &Args) -> Result<Self> {
        Self::with_names(args, &[])
    }

    /// As [`new`](Self::new), where `--from` and `--to` may use `names`, one for each rod.
    pub fn with_names(args: &Args, names: &[String]) -> Result<Self> {
        let Args { height, puzzle: rules, .. } = *args;
        let (ways, rods) = (args.ways.unwrap_or(rules.ways()), rules.rods());
        let end = |text: &Option<String>, usual| {
            text.as_ref().map_or(Ok(usual), |text| args.rod(text, names))
        };
        let (from, to) = (end(&args.from, rods[0])?, end(&args.to, rods[rods.len() - 1])?);
        ensure!(from != to, "--from and --to must differ, and both are {}", from.letter());

        let puzzle = Self { rules, ways, height, from, to };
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

    pub fn start(&self) -> BoardValue {
        self.tower(self.from)
    }

    pub fn goal(&self) -> BoardValue {
        self.tower(self.to)
    }

    /// The most discs that can go from `from` to `to` in `moves` moves.
    pub fn tallest_within(&self, moves: u64) -> u32 {
        let fits = |&height: &usize| {
            let [start, goal] = [self.from, self.to].map(|rod| self.rules.tower(height, rod));
            self.ways.fewest_moves(start, goal).is_some_and(|fewest| fewest <= moves.into())
        };
        (1..=MAX_HEIGHT).take_while(fits).count() as u32
    }

    pub fn solve(&self) -> Rc<Stretch> {
        let spares = self.rods().iter().copied().filter(|rod| ![self.from, self.to].contains(rod));
        let rods: Vec<RodValue> = iter::once(self.from).chain(spares).chain([self.to]).collect();
        shortest::solve(self.height as usize, &rods, self.ways)
    }

    pub fn length(&self) -> u64 {
        self.solve().len
    }
}
