//! Expected values, by methods that the library does not use. Rods are 0, 1 and 2.

use std::collections::{HashMap, VecDeque};

/// The rod of each disc, smallest first.
pub type Position = Vec<usize>;

pub const RODS: [char; 3] = ['A', 'B', 'C'];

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

    pub fn parse(label: &str) -> Self {
        let rod = |index: usize| usize::from(label.as_bytes()[index] - b'A');
        Self(rod(0), label[1..label.len() - 1].parse().unwrap(), rod(label.len() - 1))
    }
}

pub fn legal_steps(position: &[usize]) -> Vec<Step> {
    let top = |rod| position.iter().position(|&on| on == rod);
    let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)].into_iter();
    let steps = pairs.filter_map(|(source, target)| Some(Step(source, top(source)?, target)));
    steps.filter(|step| top(step.2).is_none_or(|under| step.1 < under)).collect()
}

/// The position after the steps, or the number of the first illegal one.
pub fn play(mut position: Position, steps: &[Step]) -> Result<Position, usize> {
    for (k, step) in steps.iter().enumerate() {
        if !legal_steps(&position).contains(step) {
            return Err(k);
        }
        position[step.1] = step.2;
    }
    Ok(position)
}

/// The classic solution with no recursion: disc 0 circles, and the only other move comes between.
pub fn solution(height: usize) -> Vec<Step> {
    let (mut position, mut steps) = (vec![0; height], Vec::new());
    while position.iter().any(|&rod| rod != 2) {
        let step = match steps.len() % 2 {
            0 => Step(position[0], 0, (position[0] + 1 + height % 2) % 3),
            _ => legal_steps(&position).into_iter().find(|step| step.1 != 0).unwrap(),
        };
        position[step.1] = step.2;
        steps.push(step);
    }
    steps
}

pub fn labels(height: usize) -> Vec<String> {
    solution(height).into_iter().map(Step::label).collect()
}

/// The position after `k` moves, by counting how often each disc has gone round.
pub fn position_after(height: usize, k: u64) -> Position {
    let turns = |disc: usize| (u128::from(k) + (1u128 << disc)) >> (disc + 1);
    (0..height).map(|disc| (turns(disc) % 3) as usize * (1 + (height - disc) % 2) % 3).collect()
}

/// Move `k`, as the difference between two positions.
pub fn step_at(height: usize, k: u64) -> Step {
    let [before, after] = [k, k + 1].map(|k| position_after(height, k));
    let disc = (0..height).find(|&disc| before[disc] != after[disc]).unwrap();
    Step(before[disc], disc, after[disc])
}

/// The fewest moves between two positions, by breadth-first search.
pub fn distance(start: &Position, goal: &Position) -> usize {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while !distances.contains_key(goal) {
        let here = queue.pop_front().unwrap();
        let further = distances[&here] + 1;
        for step in legal_steps(&here) {
            distances.entry(play(here.clone(), &[step]).unwrap()).or_insert_with_key(|next| {
                queue.push_back(next.clone());
                further
            });
        }
    }
    distances[goal]
}

/// A position as macros take it.
pub fn rods(position: &[usize]) -> String {
    format!("[{}]", position.iter().map(|&rod| format!("{}, ", RODS[rod])).collect::<String>())
}

pub fn picture(position: &[usize]) -> String {
    let width = 2 * position.len() + 1;
    let line = |cells: [String; 3]| cells.map(|cell| format!("{cell:^width$}")).concat() + "\n";
    let cell = |rod, level| {
        let disc = (0..position.len()).rev().filter(|&disc| position[disc] == rod).nth(level);
        disc.map_or("|".into(), |disc| format!("[{0}|{0}]", " ".repeat(disc)))
    };
    let rows = (0..position.len()).rev().map(|level| line([0, 1, 2].map(|rod| cell(rod, level))));
    line(RODS.map(String::from)) + &rows.collect::<String>() + &"_".repeat(3 * width) + "\n"
}

fn frame(height: usize, k: u64) -> String {
    format!("{}\n{}\n", step_at(height, k).words(), picture(&position_after(height, k + 1)))
}

pub fn drawn_step(height: usize, k: u64) -> String {
    picture(&position_after(height, k)) + &frame(height, k)
}

pub fn drawn_solution(height: usize) -> String {
    let frames: String = (0..(1 << height) - 1).map(|k| frame(height, k)).collect();
    format!("{}\n{frames}\n", picture(&vec![0; height]))
}
