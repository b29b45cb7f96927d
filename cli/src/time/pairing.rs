//! Finds the old series that each new one is to be compared with.

use anyhow::{Result, bail, ensure};

use super::quantity::Quantity;
use super::row::{Row, Setup};
use super::series::Series;

/// Two series are a pair if their [`identity`] starts alike, and no other in either file starts so.
///
/// The first try compares none of its parts, which pairs two files of one series each. Each later
/// try compares one more.
pub fn pair(old: &[Series], new: &mut [Series]) -> Result<()> {
    for index in 0..new.len() {
        let wanted = identity(&new[index]);
        let only_match = |all: &[Series], parts: usize| {
            let mut matches =
                (0..all.len()).filter(|&at| identity(&all[at])[..parts] == wanted[..parts]);
            matches.next().filter(|_| matches.next().is_none())
        };
        let mut tries = 0..=wanted.len();
        new[index].baseline =
            tries.find_map(|parts| only_match(new, parts).and(only_match(old, parts)));
    }
    if new.iter().all(|series| series.baseline.is_none()) {
        let names = |all: &[Series]| all.iter().map(Series::name).collect::<Vec<_>>().join("`, `");
        bail!(
            "no series is clearly in both: one has `{}`, the other `{}`. A pair must have run the \
            same target or command, and several that did need a --name each",
            names(new),
            names(old)
        );
    }
    let overlaps = |series: &Series| {
        let mut timed = series.baseline.iter().flat_map(|&index| old[index].points(Quantity::Wall));
        timed.any(|point| series.row(point.height).is_some())
    };
    ensure!(new.iter().any(overlaps), "no height was timed in both");
    Ok(())
}

/// What a series ran, with which flags, and under which name.
fn identity(series: &Series) -> [Vec<&str>; 3] {
    let Row { example, toolchain, setup, .. } = &series.template;
    let Setup { mode, puzzle, command, flags, .. } = setup;
    // Version 1 of the files has no mode, and always built.
    let mode = if mode.is_empty() { "build" } else { mode };
    // The number in a name such as `awk #2` tells only where the series stood in its sweep.
    let name = series.name().split(" #").take(1).collect();
    [vec![example, toolchain, mode, puzzle, command], vec![flags], name]
}
