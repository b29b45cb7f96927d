//! A window of fixed size that slides along a file, and knows its line.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The bytes that are always in view ahead, unless the file ends first. A move must fit in them.
const AHEAD: usize = 128 * 1024;
const WINDOW: usize = 4 * AHEAD;

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    /// Text in which every line ends in `\n` alone, and colour codes and hard spaces are spaces.
    window: Vec<u8>,
    /// The offset of the next byte in the window, and the number of its line.
    next: usize,
    pub line: u64,
    pub is_at_start_of_line: bool,
    /// The error that ended the input early.
    pub failure: Option<io::Error>,
}

impl<'a> Input<'a> {
    /// A byte order mark is dropped, and all else becomes valid UTF-8.
    pub fn new(source: impl Read + 'a) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true);
        let (source, window) = (Box::new(decoder.build(source)), vec![]);
        let mut input =
            Self { source, window, next: 0, line: 1, is_at_start_of_line: true, failure: None };
        input.refill();
        input
    }

    #[inline]
    pub fn ahead(&self) -> &[u8] {
        &self.window[self.next..self.window.len().min(self.next + AHEAD)]
    }

    /// Copies the rest of this line, with its end. One too long to see whole is cut at a separator.
    #[inline]
    pub fn copy_line(&self, line: &mut String) {
        let ahead = self.ahead();
        let last = |sign: &&str| memchr::memmem::rfind(ahead, sign.as_bytes());
        let separator = || ["],", "),", ";", ",", ".", " "].iter().find_map(last);
        let between_labels =
            || ahead.windows(2).rposition(|x| x.iter().all(u8::is_ascii_alphabetic));
        let cut = || (ahead.len() == AHEAD).then(|| separator().or_else(between_labels))?;
        let end = memchr::memchr(b'\n', ahead).or_else(cut);
        let mut text = end.map_or(ahead, |end| &ahead[..=end]).utf8_chunks();
        line.clear();
        line.push_str(text.next().map_or("", |text| text.valid()));
    }

    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        let passed = &self.window[self.next..][..bytes];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count() as u64;
        self.is_at_start_of_line = passed.ends_with(b"\n");
        self.next += bytes;
        if self.next > WINDOW - 2 * AHEAD && self.window.len() == WINDOW {
            self.refill();
        }
    }

    fn refill(&mut self) {
        self.window.drain(..std::mem::take(&mut self.next));
        let room = (WINDOW - self.window.len()) as u64;
        self.failure = self.source.by_ref().take(room).read_to_end(&mut self.window).err();
        if let Some(end) = memchr::memchr(0, &self.window) {
            self.window.truncate(end);
            self.failure = Some(io::Error::other("a zero byte is not text"));
        }
        // The last few bytes of a full window wait until those after them are known.
        let (mut at, length) = (0, self.window.len());
        let end = if length == WINDOW { WINDOW - 64 } else { length };
        while let Some(distance) = memchr::memchr3(b'\r', 0x1b, 0xc2, &self.window[at..end]) {
            at += distance;
            let colour = self.window[at..].iter().take(32).position(|&byte| byte == b'm');
            match &mut self.window[at..] {
                [byte @ b'\r', b'\n', ..] => *byte = b' ',
                [byte @ b'\r', ..] => *byte = b'\n',
                [first @ 0xc2, second @ 0xa0, ..] => (*first, *second) = (b' ', b' '),
                [0xc2, ..] => at += 1,
                code => code[..=colour.unwrap_or(0)].fill(b' '),
            }
        }
    }
}
