//! Shortens the paths in a text as far as they still differ.

use core::fmt::{self, Write};

/// The most distinct paths that are compared. A text with more keeps them all whole.
const MOST_PATHS: usize = 2048;

/// Writes text to `out`, with each path shortened.
pub struct PathWriter<'a> {
    /// `None` during the first pass, which only gathers the paths.
    out: Option<&'a mut dyn Write>,
    paths: [&'static str; MOST_PATHS],
    count: usize,
}

impl<'a> PathWriter<'a> {
    /// Runs `write` twice: to learn every path in the text, and then to write it.
    pub fn run(out: &'a mut dyn Write, write: impl Fn(&mut Self) -> fmt::Result) -> fmt::Result {
        let mut writer = Self { out: None, paths: [""; MOST_PATHS], count: 0 };
        write(&mut writer)?;
        writer.out = Some(out);
        write(&mut writer)
    }

    /// Writes the fewest last names of `path` that no other path ends with.
    pub fn write_path(&mut self, path: &'static str) -> fmt::Result {
        if self.count < MOST_PATHS && !self.paths[..self.count].contains(&path) {
            self.paths[self.count] = path;
            self.count += 1;
        }
        let others = self.paths[..self.count].iter().filter(|&&other| other != path);
        let is_unique = |end: &&str| !others.clone().any(|other| ends_with(other, end));
        let mut ends = path.rmatch_indices("::").map(|(at, _)| &path[at + 2..]);
        let end = ends.find(is_unique).filter(|_| self.count < MOST_PATHS).unwrap_or(path);
        self.write_str(end)
    }
}

/// Whether `end` is the last of the names in `path`, or the last few.
fn ends_with(path: &str, end: &str) -> bool {
    path.strip_suffix(end).is_some_and(|start| start.is_empty() || start.ends_with("::"))
}

impl Write for PathWriter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.out.as_mut().map_or(Ok(()), |out| out.write_str(text))
    }
}
