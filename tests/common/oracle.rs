//! Expected values, by methods that the library does not use. Rods count from 0.

use std::collections::{HashMap, HashSet, VecDeque};

/// The rod of each disc, smallest first.
pub type Position = Vec<usize>;

/// The rod of a size that no disc has.
pub const ABSENT: usize = usize::MAX;

pub const RODS: [char; 4] = ['A', 'B', 'C', 'D'];

/// Source, disc, target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step(pub usize, pub usize, pub usize);

impl Step {
    pub fn label(self) -> String {
        format!("{}{}{}", RODS[self.0], self.1, RODS[self.2])
    }

    pub fn words(self) -> String {
        format!("move disc {} from '{}' to '{}'", self.1, RODS[self.0], RODS[self.2])
    }

    /// The move as a type.
    pub fn as_type(self) -> String {
        format!("Move<{}, typenum::U{}, {}>", RODS[self.0], self.1, RODS[self.2])
    }

    pub fn parse(label: &str) -> Self {
        let rod = |index: usize| usize::from(label.as_bytes()[index] - b'A');
        Self(rod(0), label[1..label.len() - 1].parse().unwrap(), rod(label.len() - 1))
    }
}

/// A kind of puzzle, by its name in types and in settings.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub name: &'static str,
    pub setting: &'static str,
    pub rods: usize,
    /// Whether a disc may go from one rod to another.
    pub ways: [[bool; 4]; 4],
}

const fn ways(listed: &[(usize, usize)]) -> [[bool; 4]; 4] {
    let [(source, target), rest @ ..] = listed else { return [[false; 4]; 4] };
    let mut ways = ways(rest);
    ways[*source][*target] = true;
    ways
}

pub const CLASSIC: Kind =
    Kind { name: "Classic", setting: "classic", rods: 3, ways: [[true; 4]; 4] };
pub const CYCLIC: Kind =
    Kind { name: "Cyclic", setting: "cyclic", rods: 3, ways: ways(&[(0, 1), (1, 2), (2, 0)]) };
pub const ADJACENT: Kind = Kind {
    name: "Adjacent",
    setting: "adjacent",
    rods: 3,
    ways: ways(&[(0, 1), (1, 0), (1, 2), (2, 1)]),
};
pub const FOUR_RODS: Kind = Kind { name: "FourRods", setting: "four-rods", rods: 4, ..CLASSIC };
pub const KINDS: [Kind; 4] = [CLASSIC, CYCLIC, ADJACENT, FOUR_RODS];

impl Kind {
    /// A user's puzzle, which has no name in the library.
    pub fn own(rods: usize, listed: &[(usize, usize)]) -> Self {
        Self { name: "", setting: "", rods, ways: ways(listed) }
    }

    /// Each of the 64 sets of ways on three rods.
    pub fn all_on_three_rods() -> impl Iterator<Item = Self> {
        let listed = |set: usize| {
            let ways = CLASSIC.usable_ways().into_iter().zip(0..);
            ways.filter(|(_, bit)| set >> bit & 1 == 1).map(|(way, _)| way).collect::<Vec<_>>()
        };
        (0..64).map(move |set| Self::own(3, &listed(set)))
    }

    /// The ways that join two different rods of the board, in order.
    pub fn usable_ways(self) -> Vec<(usize, usize)> {
        let pairs = (0..self.rods).flat_map(|source| (0..self.rods).map(move |to| (source, to)));
        pairs.filter(|&(source, target)| source != target && self.ways[source][target]).collect()
    }

    fn ways_in_words(self) -> String {
        let mut ways = self.usable_ways();
        let (lead, link, or) = if ways.iter().all(|&(source, target)| self.ways[target][source]) {
            ways.retain(|(source, target)| source < target);
            ("between", "and", ", or")
        } else {
            ("from", "to", " or")
        };
        let name = |&(source, target): &(usize, usize)| {
            format!("{} {link} {}", RODS[source], RODS[target])
        };
        match &ways.iter().map(name).collect::<Vec<_>>()[..] {
            [] => "no disc may move in this puzzle".into(),
            [only] => format!("discs move only {lead} {only}"),
            [most @ .., last] => format!("discs move only {lead} {}{or} {last}", most.join(", ")),
        }
    }

    pub fn goal(self, height: usize) -> Position {
        vec![self.rods - 1; height]
    }

    /// Why a move is illegal, if it is.
    pub fn objection(self, position: &[usize], Step(source, disc, target): Step) -> Option<String> {
        let top = |rod| position.iter().position(|&on| on == rod);
        let (from, to) = (RODS[source], RODS[target]);
        Some(if source.max(target) >= self.rods {
            "there is no rod D in this puzzle".into()
        } else if position.get(disc).is_none_or(|&rod| rod == ABSENT) {
            format!("there is no disc {disc} in this puzzle")
        } else if top(source).is_none() {
            format!("rod {from} is empty; disc {disc} is on rod {}", RODS[position[disc]])
        } else if position[disc] != source {
            format!("disc {disc} is on rod {}, not on rod {from}", RODS[position[disc]])
        } else if top(source) != Some(disc) {
            format!("disc {disc} is buried under disc {}", top(source)?)
        } else if source == target {
            format!("disc {disc} must go to another rod")
        } else if !self.ways[source][target] {
            format!("disc {disc} cannot go from {from} to {to}: {}", self.ways_in_words())
        } else {
            format!("disc {disc} cannot go on disc {}", top(target).filter(|&under| under < disc)?)
        })
    }

    pub fn legal_steps(self, position: &[usize]) -> Vec<Step> {
        let top = |rod| position.iter().position(|&on| on == rod);
        let pairs = self.usable_ways().into_iter();
        let steps = pairs.filter_map(|(source, target)| Some(Step(source, top(source)?, target)));
        steps.filter(|step| top(step.2).is_none_or(|under| step.1 < under)).collect()
    }

    /// The position after the steps, or the number of the first illegal one.
    pub fn play(self, mut position: Position, steps: &[Step]) -> Result<Position, usize> {
        for (k, step) in steps.iter().enumerate() {
            if !self.legal_steps(&position).contains(step) {
                return Err(k);
            }
            position[step.1] = step.2;
        }
        Ok(position)
    }

    /// The fewest moves between two positions.
    pub fn distance(self, start: &Position, goal: &Position) -> usize {
        self.search(start, goal).unwrap()
    }

    /// The same by breadth-first search, if there is any route.
    pub fn search(self, start: &Position, goal: &Position) -> Option<usize> {
        let mut distances = HashMap::from([(start.clone(), 0)]);
        let mut queue = VecDeque::from([start.clone()]);
        while !distances.contains_key(goal) {
            let here = queue.pop_front()?;
            let further = distances[&here] + 1;
            for step in self.legal_steps(&here) {
                let mut next = here.clone();
                next[step.1] = step.2;
                distances.entry(next).or_insert_with_key(|next| {
                    queue.push_back(next.clone());
                    further
                });
            }
        }
        Some(distances[goal])
    }

    /// Whether a lone disc can get from each rod to each.
    pub fn joins_its_rods(self) -> bool {
        let reaches = |from, to| self.search(&vec![from], &vec![to]).is_some();
        (0..self.rods).all(|from| (0..self.rods).all(|to| reaches(from, to)))
    }

    /// Whether the library should know the fewest moves, by the cases that its docs list.
    pub fn has_formula(self, start: &Position, goal: &Position) -> bool {
        let is_tower = |position: &Position| {
            position.iter().filter(|&&rod| rod != ABSENT).collect::<HashSet<_>>().len() <= 1
        };
        let is_free = self.usable_ways().len() == self.rods * (self.rods - 1);
        let are_towers = is_tower(start) && is_tower(goal);
        match self.rods {
            3 => is_free || are_towers && self.joins_its_rods(),
            _ => is_free && are_towers,
        }
    }

    /// All that the checker should say of some steps.
    pub fn report(self, start: &Position, goal: &Position, steps: &[Step]) -> String {
        let mut end = start.clone();
        for (k, &step) in steps.iter().enumerate() {
            if let Some(report) = self.illegal_report(&end, k as u64, step) {
                return report;
            }
            end[step.1] = step.2;
        }
        match (0..end.len()).rfind(|&disc| end[disc] != goal[disc]) {
            Some(disc) => format!(
                "the moves are legal but do not finish: disc {disc} is on rod {}, and belongs on \
                rod {}\nthe board at the end (discs count from 0):\n{}",
                RODS[end[disc]],
                RODS[goal[disc]],
                self.picture(&end).trim_end()
            ),
            None => {
                let moves = if steps.len() == 1 { "move" } else { "moves" };
                let least = match self.has_formula(start, goal) {
                    true => format!(", and the least possible is {}", self.distance(start, goal)),
                    false => "; the least length is not known".into(),
                };
                format!("solved in {} {moves}{least}", steps.len())
            }
        }
    }

    /// All that the checker should say of move `k`, if it is illegal in this position.
    pub fn illegal_report(self, position: &[usize], k: u64, step: Step) -> Option<String> {
        Some(format!(
            "move {k} ({}) is illegal: {}\n\
            the board before this move (moves and discs count from 0):\n{}",
            step.label(),
            self.objection(position, step)?,
            self.picture(position).trim_end()
        ))
    }

    pub fn picture(self, position: &[usize]) -> String {
        let width = 2 * position.len() + 1;
        let line = |cell: &dyn Fn(usize) -> String| {
            (0..self.rods).map(|rod| format!("{:^width$}", cell(rod))).collect::<String>() + "\n"
        };
        let cell = |rod, level| {
            let disc = (0..position.len()).rev().filter(|&disc| position[disc] == rod).nth(level);
            disc.map_or("|".into(), |disc| format!("[{0}|{0}]", " ".repeat(disc)))
        };
        let height = position.iter().filter(|&&rod| rod != ABSENT).count();
        let rows = (0..height).rev().map(|level| line(&|rod| cell(rod, level)));
        line(&|rod| RODS[rod].into()) + &rows.collect::<String>() + &line(&|_| "_".repeat(width))
    }

    /// Makes a step, and draws it with the board that it leaves.
    pub fn frame(self, position: &mut Position, step: Step) -> String {
        position[step.1] = step.2;
        format!("{}\n{}\n", step.words(), self.picture(position))
    }

    /// Every step, drawn.
    pub fn drawing(self, start: &Position, steps: &[Step]) -> String {
        let mut position = start.clone();
        let frames: String = steps.iter().map(|&step| self.frame(&mut position, step)).collect();
        format!("{}\n{frames}\n", self.picture(start))
    }
}

/// The classic solution with no recursion: disc 0 circles, and the only other move comes between.
pub fn solution(height: usize) -> Vec<Step> {
    let (mut position, mut steps) = (vec![0; height], Vec::new());
    while position.iter().any(|&rod| rod != 2) {
        let step = match steps.len() % 2 {
            0 => Step(position[0], 0, (position[0] + 1 + height % 2) % 3),
            _ => CLASSIC.legal_steps(&position).into_iter().find(|step| step.1 != 0).unwrap(),
        };
        position[step.1] = step.2;
        steps.push(step);
    }
    steps
}

pub fn labels(height: usize) -> Vec<String> {
    solution(height).into_iter().map(Step::label).collect()
}

/// Move `k` of the classic solution and the position before it, by halving the range of moves.
/// The library reads the bits of `k`, and the command counts each disc's turns.
fn descend(height: usize, mut k: u64) -> (Position, Option<Step>) {
    let (mut position, mut step) = (vec![0; height], None);
    let (mut source, mut spare, mut target) = (0, 1, 2);
    for disc in (0..height).rev() {
        let first_half = (1 << disc) - 1;
        if k == first_half {
            step = step.or(Some(Step(source, disc, target)));
        }
        if k <= first_half {
            position[disc] = source;
            (spare, target) = (target, spare);
        } else {
            position[disc] = target;
            (source, spare, k) = (spare, source, k - first_half - 1);
        }
    }
    (position, step)
}

pub fn position_after(height: usize, k: u64) -> Position {
    descend(height, k).0
}

pub fn step_at(height: usize, k: u64) -> Step {
    descend(height, k).1.unwrap()
}

/// A position as macros take it.
pub fn rods(position: &[usize]) -> String {
    format!("[{}]", position.iter().map(|&rod| format!("{}, ", RODS[rod])).collect::<String>())
}

pub fn drawn_step(height: usize, k: u64) -> String {
    let mut position = position_after(height, k);
    CLASSIC.picture(&position) + &CLASSIC.frame(&mut position, step_at(height, k))
}

pub fn drawn_solution(height: usize) -> String {
    CLASSIC.drawing(&vec![0; height], &solution(height))
}
