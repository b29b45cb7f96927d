//! A header, and the rows under it.

use std::io::{Cursor, SeekFrom};

use super::input::{AHEAD, at_most, first_line};
use super::tokens::{is_comment, word};
use super::{Meaning::*, columns::Columns, words::column, words::meaning};

pub struct Table {
    pub columns: Columns,
    delimiter: u8,
    reader: csv::Reader<Cursor<Vec<u8>>>,
    /// The row that was cut last.
    pub cells: csv::ByteRecord,
}

impl Table {
    /// The table that this line is the header of, if its columns can hold a move.
    pub fn under(line: &[u8]) -> Option<Self> {
        let delimiter = b"|\t;,".iter().find(|sign| line.trim_ascii().contains(sign));
        let (is_spaced, delimiter) = (delimiter.is_none(), *delimiter.unwrap_or(&b' '));
        String::from_utf8_lossy(line).split(char::from(delimiter)).find_map(column)?;
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).quoting(delimiter != b'|').has_headers(false).flexible(true);
        let (reader, cells) = (builder.from_reader(Cursor::default()), csv::ByteRecord::new());
        let mut table = Self { columns: Columns::default(), delimiter, reader, cells };
        table.cut(line)?;

        // Between spaces, "From peg" is one name, and a sentence has rods or mostly other words.
        let names = table.cells.iter().filter(|x| !is_spaced || meaning(word(x).0) != Some(Peg));
        let mut names: Vec<String> = names.map(|x| String::from_utf8_lossy(x).into()).collect();
        while names.pop_if(|name| name.trim().is_empty()).is_some() {}
        let columns = Columns::new(names);
        let names_a_rod = |name: &String| name.len() == 1;
        let is_wordy = 2 * columns.ignored.len() > columns.names.len();
        let is_sentence = is_spaced && (is_wordy || columns.ignored.iter().any(names_a_rod));
        let has_moves =
            columns.has(Source) && columns.has(Target) || columns.has(Move) && !is_spaced;
        (has_moves && !is_sentence).then_some(Self { columns, ..table })
    }

    /// Cuts the row that `text` starts with into cells, and gives its length.
    pub fn cut(&mut self, text: &[u8]) -> Option<usize> {
        let row = self.reader.get_mut().get_mut();
        row.clear();
        if self.delimiter == b'|' {
            // Markdown has no quoted cells, and writes a bar inside a cell as `\|`.
            row.extend(first_line(text));
            memchr::memmem::find_iter(first_line(text), br"\|").for_each(|at| row[at + 1] = b' ');
        } else {
            row.extend(quoted_line(text));
        }
        self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        self.reader.read_byte_record(&mut self.cells).ok()?.then_some(())?;
        if self.delimiter == b' ' {
            self.cells = self.cells.iter().filter(|cell| !cell.is_empty()).collect();
        }
        Some(self.reader.position().byte() as usize)
    }

    /// What is amiss with the width of that row. Only empty cells or a comment may be extra.
    pub fn misfit(&self) -> Option<&'static str> {
        let width = self.columns.names.len();
        let has_comment = |cell: &[u8]| cell.split(|&byte| byte == b' ').any(is_comment);
        let has_extra = self.cells.iter().skip(width).any(|cell| !cell.trim_ascii().is_empty());
        if has_extra && !self.cells.iter().skip(width - 1).take(2).any(has_comment) {
            return Some("has more cells than the header");
        }
        (self.cells.len() < width).then_some("has fewer cells than the header")
    }
}

/// The text up to the first line break outside quotes, or its first line if there is none in view.
fn quoted_line(text: &[u8]) -> &[u8] {
    let (text, mut is_quoted) = (at_most(text, AHEAD), false);
    let end = text.iter().chain(b"\n").position(|&byte| {
        is_quoted ^= byte == b'"';
        byte == b'\n' && !is_quoted
    });
    end.map_or_else(|| first_line(text), |end| &text[..end])
}
