//! The calls of a solver, as an outline.

use core::fmt::{self, Display, Formatter};

use super::show::Tidied;
use crate::limits::MAX_TRACED_CALLS;
use crate::value::moves::MoveValue;
use crate::value::read::Read;
use crate::value::solution::Solve;
use crate::walk::split::{Split, UncheckedNode};

/// Displays the calls of a solver, each with its moves and its inner calls below it.
///
/// A call with the same name as an earlier one is marked and not entered, just as rustc answers a
/// repeated goal from its cache. The last line counts the calls, with their repeats and without.
///
/// ```
/// use typed_hanoi::{Classic, trace};
///
/// let outline = trace::<Classic<1>>().to_string();
/// assert!(outline.lines().eq([
///     "Classic<1>",
///     "|  Transfer<[0], A, B, C>",
///     "|  |  Transfer<[], A, C, B>",
///     "|  |  A0C",
///     "|  |  Transfer<[], B, A, C>",
///     "calls: 4, distinct: 4",
/// ]));
/// ```
///
/// After [`MAX_TRACED_CALLS`] distinct calls, a last line says that it stops. Nothing is allocated.
pub fn trace<S: Solve>() -> impl Display {
    const { part::<S, UncheckedNode<S>>() }
}

/// A call, a move or a list.
#[derive(Clone, Copy)]
struct Entry {
    call: Option<fn() -> &'static str>,
    inside: Inside,
}

#[derive(Clone, Copy)]
enum Inside {
    Nothing,
    Move(MoveValue),
    Parts(fn() -> &'static [Entry]),
}

/// The part `P`, whose node is `N`.
const fn part<P: Split, N: Read>() -> Entry {
    let inside = match N::SUMMARY.len {
        _ if P::Body::NAME.is_some() => Inside::Parts(inner_call::<P::Body, N>),
        _ if N::HAS_PARTS => Inside::Parts(parts::<N>),
        0 => Inside::Nothing,
        _ => Inside::Move(N::SUMMARY.last),
    };
    Entry { call: P::NAME, inside }
}

fn inner_call<P: Split, N: Read>() -> &'static [Entry] {
    const { &[part::<P, N>()] }
}

fn parts<N: Read>() -> &'static [Entry] {
    const {
        &[
            part::<N::X, UncheckedNode<N::X>>(),
            part::<N::Y, UncheckedNode<N::Y>>(),
            part::<N::Z, UncheckedNode<N::Z>>(),
        ]
    }
}

impl Display for Entry {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut outline = Outline { out, seen: [("", 0); MAX_TRACED_CALLS], distinct: 0 };
        let (calls, distinct) = (outline.write(self, 0)?, outline.distinct);
        match calls {
            _ if distinct > MAX_TRACED_CALLS => {
                write!(out, "stopped: a trace shows at most {MAX_TRACED_CALLS} distinct calls")
            }
            u128::MAX => write!(out, "calls: at least {calls}, distinct: {distinct}"),
            _ => write!(out, "calls: {calls}, distinct: {distinct}"),
        }
    }
}

struct Outline<'a, 'b> {
    out: &'a mut Formatter<'b>,
    /// The name of each distinct call so far, and the number of calls that it comes to.
    seen: [(&'static str, u128); MAX_TRACED_CALLS],
    /// One more than `seen` holds, once the outline has stopped.
    distinct: usize,
}

impl Outline<'_, '_> {
    /// Writes the lines of a part, and gives the number of calls in it.
    fn write(&mut self, part: &Entry, depth: usize) -> Result<u128, fmt::Error> {
        let Some(seen) = self.seen.get(..self.distinct) else { return Ok(0) };
        let Some(name) = part.call.map(|name| name()) else {
            return self.write_inside(part, depth);
        };
        if let Some(&(_, calls)) = seen.iter().find(|(earlier, _)| *earlier == name) {
            return self.line(depth, format_args!("{}  (repeat)", Tidied(name))).map(|()| calls);
        }
        let place = self.distinct;
        self.distinct += 1;
        if place < MAX_TRACED_CALLS {
            self.line(depth, Tidied(name))?;
            self.seen[place] = (name, self.write_inside(part, depth + 1)?.saturating_add(1));
        }
        Ok(self.seen.get(place).map_or(0, |&(_, calls)| calls))
    }

    fn write_inside(&mut self, part: &Entry, depth: usize) -> Result<u128, fmt::Error> {
        match part.inside {
            Inside::Nothing => Ok(0),
            Inside::Move(step) => self.line(depth, step.label()).map(|()| 0),
            Inside::Parts(parts) => parts().iter().try_fold(0, |calls: u128, part| {
                Ok(calls.saturating_add(self.write(part, depth)?))
            }),
        }
    }

    fn line(&mut self, depth: usize, line: impl Display) -> fmt::Result {
        (0..depth).try_for_each(|_| self.out.write_str("|  "))?;
        writeln!(self.out, "{line}")
    }
}
