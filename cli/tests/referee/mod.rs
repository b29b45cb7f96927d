//! The four puzzles on plain stacks, sharing nothing with the product, and a way to check many files.

#![allow(dead_code)]

pub mod chat;
pub mod styles;

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::process::Command;

use fastrand::Rng;
use serde_json::Value;

use crate::common::cargo::{finish, scratch};
pub use crate::common::oracle::Step;

pub const PUZZLES: [&str; 4] = ["classic", "cyclic", "adjacent", "four-rods"];

/// For each rod, its discs from the bottom up.
pub type Stacks = Vec<Vec<usize>>;

#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub puzzle: &'static str,
    pub height: usize,
    pub from: usize,
    pub to: usize,
}

pub fn letter(rod: usize) -> char {
    (b'A' + rod as u8).into()
}

impl Game {
    pub fn new(puzzle: &'static str, height: usize) -> Self {
        Self { puzzle, height, from: 0, to: if puzzle == "four-rods" { 3 } else { 2 } }
    }

    /// Each game with these rules and this height that the command offers.
    pub fn all(puzzle: &'static str, height: usize) -> Vec<Self> {
        let usual = Self::new(puzzle, height);
        let ends = (0..usual.rods()).flat_map(|from| (0..usual.rods()).map(move |to| (from, to)));
        ends.filter(|(from, to)| from != to).map(|(from, to)| Self { from, to, ..usual }).collect()
    }

    pub fn rods(self) -> usize {
        Self::new(self.puzzle, 0).to + 1
    }

    pub fn arguments(self) -> String {
        let Self { puzzle, height, from, to } = self;
        match (from, to + 1) == (0, self.rods()) {
            true => format!("{height} --puzzle {puzzle}"),
            false => {
                format!("{height} --puzzle {puzzle} --from {} --to {}", letter(from), letter(to))
            }
        }
    }

    pub fn tower(self, rod: usize) -> Stacks {
        let mut stacks = vec![vec![]; self.rods()];
        stacks[rod].extend((0..self.height).rev());
        stacks
    }

    pub fn after(self, stacks: &Stacks, Step(from, disc, to): Step) -> Option<Stacks> {
        let allowed = match self.puzzle {
            "cyclic" => to == (from + 1) % 3,
            "adjacent" => from.abs_diff(to) == 1,
            _ => from != to,
        };
        let mut stacks = stacks.clone();
        let lifted = stacks.get_mut(from)?.pop()?;
        let fits = stacks.get(to)?.last().is_none_or(|&under| under > lifted);
        stacks[to].push(lifted);
        (allowed && fits && lifted == disc).then_some(stacks)
    }

    /// The number of legal moves, and whether the list solves. A list of pairs names no discs.
    pub fn judge(self, steps: &[Step], names_discs: bool) -> (usize, bool) {
        let mut stacks = self.tower(self.from);
        for (k, &Step(from, disc, to)) in steps.iter().enumerate() {
            let top = stacks.get(from).and_then(|stack| stack.last()).filter(|_| !names_discs);
            match self.after(&stacks, Step(from, *top.unwrap_or(&disc), to)) {
                Some(next) => stacks = next,
                None => return (k, false),
            }
        }
        (steps.len(), stacks == self.tower(self.to))
    }

    /// A solution with up to two mistakes, which may cancel.
    pub fn altered(self, random: &mut Rng, solution: &[Step]) -> Vec<Step> {
        let mut steps = solution.to_vec();
        for _ in 0..random.usize(..3) {
            let at = random.usize(..steps.len());
            let any = Step(random.usize(..4), random.usize(..=self.height), random.usize(..4));
            let Step(from, disc, to) = steps[at];
            match random.usize(..7) {
                0 => steps[at] = any,
                1 => steps[at].1 = any.1,
                2 => steps.insert(at, any),
                3 => steps.push(any),
                4 => drop(steps.splice(at..at, [Step(from, disc, to), Step(to, disc, from)])),
                5 if steps.len() > 1 => drop(steps.remove(at)),
                _ => steps.truncate(at + 1),
            }
        }
        steps
    }

    /// A shortest solution, by breadth-first search.
    pub fn solution(self) -> Vec<Step> {
        let mut ways = HashMap::from([(self.tower(self.from), vec![])]);
        let mut queue = VecDeque::from([self.tower(self.from)]);
        while let Some(here) = queue.pop_front() {
            for (from, stack) in here.iter().enumerate() {
                for step in (0..self.rods()).filter_map(|to| Some(Step(from, *stack.last()?, to))) {
                    if let Some(next) =
                        self.after(&here, step).filter(|next| !ways.contains_key(next))
                    {
                        ways.insert(next.clone(), [&ways[&here][..], &[step]].concat());
                        queue.push_back(next);
                    }
                }
            }
        }
        ways.remove(&self.tower(self.to)).unwrap()
    }
}

/// What one run of `hanoi check --json` says of each text. `name` is for a scratch directory.
/// In `arguments`, `~` is a space inside one.
pub fn check(name: &str, arguments: &str, texts: &[impl AsRef<[u8]>]) -> Vec<Value> {
    let directory = scratch(name);
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command
        .current_dir(&directory)
        .args(["check", "--json"])
        .args(arguments.split(' ').map(|each| each.replace('~', " ")));
    for (index, text) in texts.iter().enumerate() {
        fs::write(directory.join(format!("{index}.txt")), text).unwrap();
        command.arg(format!("{index}.txt"));
    }
    let ran = finish(&mut command);
    let reports: Vec<Value> = ran.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert!(reports.len() == texts.len() && ran.stderr.is_empty(), "{}", ran.stderr);

    let status = |report: &Value| {
        ["solves", "wrong", "unreadable"].iter().position(|verdict| report["verdict"] == *verdict)
    };
    assert_eq!(ran.code, reports.iter().map(|report| status(report).unwrap() as i32).max());
    reports
}
