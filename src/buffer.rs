//! A string that can be built in a `const`.
//!
//! This file holds the crate's only `unsafe`, in two lines. Their safe forms are quick at run time,
//! but rustc's interpreter steps through every check in them: `from_utf8` visits each byte, and
//! slicing costs ten times the copy. A tall drawing then trips `long_running_const_eval`.

#![allow(unsafe_code)]

use core::{fmt, ptr};

/// Up to `CAPACITY` bytes of text. Writing more panics.
///
/// `bytes[..len]` is always UTF-8: it grows by whole strings, and changes only from ASCII to ASCII.
#[derive(Clone, Debug)]
pub struct Text<const CAPACITY: usize> {
    pub(crate) bytes: [u8; CAPACITY],
    pub(crate) len: usize,
}

impl<const CAPACITY: usize> Text<CAPACITY> {
    pub const fn new() -> Self {
        Self { bytes: [0; CAPACITY], len: 0 }
    }

    #[inline]
    pub const fn push(&mut self, text: &str) -> &mut Self {
        let count = text.len();
        assert!(count <= CAPACITY - self.len, "the text does not fit");
        let (source, buffer) = (text as *const str as *const u8, &raw mut self.bytes as *mut u8);
        // SAFETY: `count` bytes fit after `len`, and `text` cannot overlap `&mut self`.
        unsafe { ptr::copy_nonoverlapping(source, buffer.add(self.len), count) };
        self.len += count;
        self
    }

    /// Appends the low seven bits of `byte`.
    #[inline]
    pub const fn ascii(&mut self, byte: u8) -> &mut Self {
        self.bytes[self.len] = byte & 0x7f;
        self.len += 1;
        self
    }

    pub const fn number(&mut self, number: u64) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        self.ascii(b'0' + (number % 10) as u8)
    }

    #[inline]
    pub const fn as_str(&self) -> &str {
        let written = ptr::slice_from_raw_parts(&raw const self.bytes as *const u8, self.len);
        // SAFETY: `len <= CAPACITY`, and `bytes[..len]` is UTF-8.
        unsafe { &*(written as *const str) }
    }
}

impl<const CAPACITY: usize> fmt::Display for Text<CAPACITY> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}
