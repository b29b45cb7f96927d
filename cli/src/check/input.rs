//! A window of fixed size that slides along a file, and knows where in the file it is.

use std::fmt::{self, Display};
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The bytes that are always in view ahead, unless the file ends first. A move must fit in them.
pub const AHEAD: usize = 128 * 1024;
const WINDOW: usize = 4 * AHEAD;
/// On a line longer than this, a message gives the column, and quotes only a part.
pub const LONG_LINE: usize = 80;

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    /// Text in which every line ends in `\n` alone, and a terminal's colour codes are spaces.
    window: Vec<u8>,
    /// The offset of the next byte in the window.
    next: usize,
    /// The lines before the next byte, and the bytes before it on its line.
    passed: (u64, usize),
    /// The error that ended the input early.
    pub failure: Option<io::Error>,
}

/// A piece of the file, and its place. It displays as a quotation.
#[derive(Clone, Default)]
pub struct Spot {
    pub line: u64,
    column: Option<usize>,
    pub text: String,
}

/// A line, and a message that says what is amiss there.
pub type Flaw = (u64, String);

impl<'a> Input<'a> {
    /// A byte order mark is dropped, and UTF-16 becomes UTF-8.
    pub fn new(source: impl Read + 'a) -> Self {
        let source = Box::new(DecodeReaderBytesBuilder::new().build(source));
        let mut input = Self { source, window: vec![], next: 0, passed: (0, 0), failure: None };
        input.refill();
        input
    }

    pub fn ahead(&self) -> &[u8] {
        &self.window[self.next..]
    }

    /// The rest of this line, or its next [`AHEAD`] bytes.
    pub fn line(&self) -> &[u8] {
        first_line(at_most(self.ahead(), AHEAD))
    }

    pub fn is_at_start_of_line(&self) -> bool {
        self.passed.1 == 0
    }

    #[inline(always)]
    pub fn advance(&mut self, bytes: usize) {
        let pass = |(line, at), &byte| if byte == b'\n' { (line + 1, 0) } else { (line, at + 1) };
        self.passed = self.ahead()[..bytes].iter().fold(self.passed, pass);
        self.next += bytes;
        if self.next > WINDOW - AHEAD && self.window.len() == WINDOW {
            self.refill();
        }
    }

    /// Advances by `bytes`, and to the next line if they end this one.
    #[inline(always)]
    pub fn pass(&mut self, bytes: usize) {
        self.advance(bytes + usize::from(self.ahead().get(bytes) == Some(&b'\n')));
    }

    /// Advances to the next line, however long this one is.
    pub fn skip_line(&mut self) {
        while self.line().len() == AHEAD {
            self.advance(AHEAD);
        }
        self.pass(self.line().len());
    }

    /// The first 2 KiB of the bytes at `span` ahead, which starts on this line.
    pub fn spot(&self, span: Range<usize>) -> Spot {
        let ((lines, column), ahead) = (self.passed, self.ahead());
        let is_long = column + first_line(at_most(ahead, 2 * LONG_LINE)).len() > LONG_LINE;
        let column = is_long.then_some(column + span.start + 1);
        let text = String::from_utf8_lossy(at_most(&ahead[span], 2048)).trim().into();
        Spot { line: lines + 1, column, text }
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
        while let Some(distance) = memchr::memchr2(b'\r', 0x1b, &self.window[at..end]) {
            at += distance;
            let colour = self.window[at..].iter().take(32).position(|&byte| byte == b'm');
            match &mut self.window[at..] {
                [byte @ b'\r', b'\n', ..] => *byte = b' ',
                [byte @ b'\r', ..] => *byte = b'\n',
                code => code[..=colour.unwrap_or(0)].fill(b' '),
            }
        }
    }
}

impl Spot {
    pub fn flaw(&self, message: impl Display) -> Flaw {
        let column = self.column.map(|column| format!(", column {column}")).unwrap_or_default();
        (self.line, format!("line {}{column}: {message}", self.line))
    }
}

impl Display for Spot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_shown = |&sign: &char| sign == '\t' || !sign.is_control() && sign != '\u{fffd}';
        let shown: String = self.text.chars().take_while(is_shown).take(LONG_LINE).collect();
        write!(out, "`{shown}`")
    }
}

pub fn first_line(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr(b'\n', text).unwrap_or(text.len())]
}

pub fn at_most(text: &[u8], bytes: usize) -> &[u8] {
    &text[..text.len().min(bytes)]
}
