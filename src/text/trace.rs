//! The calls of a solver, as an outline.

use core::fmt::{self, Display, Formatter, Write};

use super::paths::PathWriter;
use super::show::write_name;
use crate::limits::MAX_TRACED_CALLS;
use crate::value::read::Read;
use crate::walk::split::{Calls, Split};
use crate::{MoveValue, Solve};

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
    const { entry::<S>() }
}

/// One part of a solution: a call, a move or a list.
#[derive(Clone, Copy)]
struct Entry {
    calls: Option<&'static Calls>,
    /// What the innermost of those calls expands to: a move, some parts, or neither.
    step: Option<MoveValue>,
    parts: fn() -> &'static [Entry],
}

const fn entry<Part: Split<Output: Read>>() -> Entry {
    let (calls, summary) = (Part::CALLS, Part::Output::SUMMARY);
    if Part::Output::HAS_PARTS {
        return Entry { calls, step: None, parts: entries::<Part::Output> };
    }
    Entry { calls, step: if summary.len == 1 { Some(summary.last) } else { None }, parts: || &[] }
}

fn entries<N: Read>() -> &'static [Entry] {
    const { &[entry::<N::X>(), entry::<N::Y>(), entry::<N::Z>()] }
}

impl Display for Entry {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        PathWriter::run(out, |out| {
            let mut outline = Outline { out, seen: [("", 0); MAX_TRACED_CALLS], distinct: 0 };
            let (calls, distinct) = (outline.write(*self, 0)?, outline.distinct);
            match calls {
                _ if distinct > MAX_TRACED_CALLS => {
                    write!(out, "stopped: a trace shows at most {MAX_TRACED_CALLS} distinct calls")
                }
                u128::MAX => write!(out, "calls: at least {calls}, distinct: {distinct}"),
                _ => write!(out, "calls: {calls}, distinct: {distinct}"),
            }
        })
    }
}

struct Outline<'a, 'b> {
    out: &'a mut PathWriter<'b>,
    /// The name of each distinct call so far, and the number of calls that it comes to.
    seen: [(&'static str, u128); MAX_TRACED_CALLS],
    /// The number of names in `seen`, or one more than it holds once the outline has stopped.
    distinct: usize,
}

impl Outline<'_, '_> {
    /// Writes the lines of an entry, and gives the number of calls in it.
    fn write(&mut self, entry: Entry, depth: usize) -> Result<u128, fmt::Error> {
        let Some(seen) = self.seen.get(..self.distinct) else { return Ok(0) };
        let Some(call) = entry.calls else { return self.write_inside(entry, depth) };
        let name = (call.name)();
        if let Some(&(_, calls)) = seen.iter().find(|(earlier, _)| *earlier == name) {
            return self.line(depth, name, "  (repeat)").map(|()| calls);
        }
        let place = self.distinct;
        self.distinct += 1;
        if place < MAX_TRACED_CALLS {
            self.line(depth, name, "")?;
            let inner_calls = self.write(Entry { calls: call.inner, ..entry }, depth + 1)?;
            self.seen[place] = (name, inner_calls.saturating_add(1));
        }
        Ok(self.seen.get(place).map_or(0, |&(_, calls)| calls))
    }

    fn write_inside(&mut self, entry: Entry, depth: usize) -> Result<u128, fmt::Error> {
        if let Some(step) = entry.step {
            self.line(depth, "", step.label())?;
        }
        let mut parts = (entry.parts)().iter();
        parts.try_fold(0, |calls: u128, &part| Ok(calls.saturating_add(self.write(part, depth)?)))
    }

    /// A line with the name of any type, and then other text.
    fn line(&mut self, depth: usize, name: &'static str, text: impl Display) -> fmt::Result {
        (0..depth).try_for_each(|_| self.out.write_str("|  "))?;
        write_name(name, self.out)?;
        writeln!(self.out, "{text}")
    }
}
