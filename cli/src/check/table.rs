//! A header, and the rows under it.

use std::io::{Cursor, SeekFrom};

use super::shape::is_comment;
use super::words::{COLUMNS, column};
use super::{Rods, Shape};

pub struct Table {
    /// The place in a row of each of the [`COLUMNS`].
    columns: [Option<usize>; COLUMNS.len()],
    pub ignored: Vec<String>,
    width: usize,
    delimiter: u8,
    reader: csv::Reader<Cursor<Vec<u8>>>,
    /// The row that was cut last.
    cells: csv::StringRecord,
}

impl Table {
    /// The table that this line is the header of, if its columns can hold a move.
    pub fn under(line: &str) -> Option<Self> {
        let delimiter = "|\t;,".bytes().find(|&sign| line.trim().contains(sign as char));
        let (delimiter, mut builder) = (delimiter.unwrap_or(b' '), csv::ReaderBuilder::new());
        line.split(delimiter as char).find_map(column)?;
        builder.delimiter(delimiter).quoting(delimiter != b'|').has_headers(false).flexible(true);
        let (reader, cells) = (builder.from_reader(Cursor::default()), csv::StringRecord::new());
        let (columns, ignored) = Default::default();
        let mut table = Self { columns, ignored, width: 0, delimiter, reader, cells };
        table.cut(line.as_bytes())?;
        for (at, name) in table.cells.iter().map(str::trim).enumerate().filter(|x| !x.1.is_empty())
        {
            table.width = at + 1;
            match column(name) {
                Some(place) if table.columns[place].is_none() => table.columns[place] = Some(at),
                // With two columns for the disc or a rod, either could be the one that is meant.
                Some(2..) => return None,
                _ => table.ignored.push(name.into()),
            }
        }
        let has_moves = matches!(table.columns, [_, Some(_), ..] | [.., Some(_), Some(_)]);
        // Between spaces, a line with other words is a sentence.
        let is_sentence = delimiter == b' ' && (!table.ignored.is_empty() || table.width < 2);
        (has_moves && !is_sentence).then_some(table)
    }

    /// Gives the shape of the row that `text` starts with, and its length, or else what is amiss.
    pub fn read(
        &mut self,
        text: &[u8],
        shape: &mut Shape,
        rods: &Rods,
    ) -> Result<usize, &'static str> {
        let length = self.cut(text).filter(|_| self.cells.len() >= self.width);
        let length = length.ok_or("has fewer cells than the header")?;
        let mut extra = self.cells.iter().skip(self.width).map(str::trim).filter(|x| !x.is_empty());
        if !extra.next().is_none_or(is_comment) {
            return Err("has more cells than the header");
        }
        shape.push_record(&self.columns.map(|at| self.cells.get(at?)), rods);
        Ok(length)
    }

    /// Cuts the row that `text` starts with into cells, and gives its length.
    fn cut(&mut self, text: &[u8]) -> Option<usize> {
        let mut is_quoted = false;
        let end = text.iter().position(|&byte| {
            is_quoted ^= byte == b'"' && self.delimiter != b'|';
            byte == b'\n' && !is_quoted
        });
        let text = end.map_or(text, |end| &text[..=end]);
        let row = self.reader.get_mut().get_mut();
        row.clear();
        row.extend(text);
        // Markdown writes a bar inside a cell as `\|`.
        (1..row.len()).for_each(|at| {
            if row[at - 1..=at] == *br"\|" {
                row[at] = b' '
            }
        });
        self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        self.reader.read_record(&mut self.cells).ok()?.then_some(())?;
        if self.delimiter == b' ' {
            self.cells = self.cells.iter().filter(|cell| !cell.is_empty()).collect();
        }
        (!is_quoted).then_some(text.len())
    }
}
