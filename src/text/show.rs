//! Any type in a readable form, made by tidying its `type_name`.

use core::any::type_name;
use core::fmt::{self, Display, Formatter, Write};

use frunk_core::hlist::{HCons, HNil};
use typenum::{ATerm, B0, B1, NInt, PInt, TArr, U0, U1, Z0};

use super::paths::PathWriter;

/// Displays any type, with typenums in decimal, and HLists and typenum's `tarr!` in brackets. A name
/// keeps only as much of its path as tells it from the other names in the type.
///
/// ```
/// use typed_hanoi::typenum::{N5, U2, U3};
/// use typed_hanoi::{HList, show};
///
/// struct Mine<T>(T);
/// assert_eq!(show::<Mine<HList![U2, U3, N5]>>().to_string(), "Mine<[2, 3, -5]>");
/// ```
///
/// A list that does not end in `HNil` shows as `[X, ...Tail]`. A number that is past `u128` or has
/// leading zeros shows as rustc names it. Nothing is allocated.
pub fn show<T: ?Sized>() -> impl Display {
    Shown(type_name::<T>())
}

struct Shown(&'static str);

impl Display for Shown {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        PathWriter::run(out, |out| write_name(self.0, out))
    }
}

/// Writes a `type_name` as [`show`] does.
pub fn write_name(mut name: &'static str, out: &mut PathWriter<'_>) -> fmt::Result {
    write_type(&mut name, out)?;
    out.write_str(name)
}

/// Takes one type from the front of `text`, and writes it. A type ends at a comma or a closing
/// bracket that is not its own.
fn write_type(text: &mut &'static str, out: &mut PathWriter<'_>) -> fmt::Result {
    let mut depth = 0;
    while !text.is_empty() && (depth > 0 || !text.starts_with([',', '>', ')', ']', '}'])) {
        let whole = *text;
        let token = take_token(text);
        depth += nesting(token);
        if is::<HCons<(), ()>>(token) {
            write_list(text, token, path::<HNil>(), out)?;
        } else if is::<TArr<(), ()>>(token) {
            write_list(text, token, path::<ATerm>(), out)?;
        } else if is::<U1>(token) || is::<PInt<U1>>(token) || is::<NInt<U1>>(token) {
            skip_arguments(text);
            let number = &whole[..whole.len() - text.len()];
            match signed(number) {
                Some((sign, size)) => write!(out, "{sign}{size}")?,
                None => out.write_str(number)?,
            }
        } else {
            write_token(token, out)?;
        }
    }
    Ok(())
}

/// Writes a list made of the types `cons` and `nil`, whose first `cons` has been taken.
fn write_list(
    text: &mut &'static str,
    cons: &str,
    nil: &str,
    out: &mut PathWriter<'_>,
) -> fmt::Result {
    let mut cells = 0;
    loop {
        take(text, "<");
        out.write_str(if cells == 0 { "[" } else { ", " })?;
        write_type(text, out)?;
        take(text, ", ");
        cells += 1;
        if !take(text, cons) {
            break;
        }
    }
    if !take(text, nil) {
        out.write_str(", ...")?;
        write_type(text, out)?;
    }
    (0..cells).for_each(|_| _ = take(text, ">"));
    out.write_str("]")
}

fn write_token(token: &'static str, out: &mut PathWriter<'_>) -> fmt::Result {
    if is::<U0>(token) || is::<Z0>(token) {
        out.write_str("0")
    } else if is::<HNil>(token) || is::<ATerm>(token) {
        out.write_str("[]")
    } else if token.starts_with(|c: char| c.is_alphabetic() || c == '_') {
        out.write_path(token)
    } else {
        out.write_str(token)
    }
}

/// The sign and size of a typenum other than zero, if it is written in the usual way.
fn signed(mut text: &str) -> Option<(&'static str, u128)> {
    let sign = if take(&mut text, path::<NInt<U1>>()) { "-" } else { "" };
    take(&mut text, path::<PInt<U1>>());
    take(&mut text, "<");
    let mut digits = 0;
    while take(&mut text, path::<U1>()) && take(&mut text, "<") {
        digits += 1;
    }
    take(&mut text, path::<U0>()).then_some(())?;
    let mut size: u128 = 0;
    for _ in 0..digits {
        take(&mut text, ", ");
        let bit = take_token(&mut text);
        (is::<B1>(bit) || is::<B0>(bit) && size > 0).then_some(())?;
        size = size.checked_mul(2)? + is::<B1>(bit) as u128;
        take(&mut text, ">");
    }
    Some((sign, size))
}

fn skip_arguments(text: &mut &str) {
    let mut depth = nesting(take_token(text));
    while depth > 0 && !text.is_empty() {
        depth += nesting(take_token(text));
    }
}

fn nesting(token: &str) -> isize {
    matches!(token, "<" | "(" | "[" | "{") as isize
        - matches!(token, ">" | ")" | "]" | "}") as isize
}

/// Takes a path, an arrow, a `char` in quotes, or else one character.
fn take_token<'a>(text: &mut &'a str) -> &'a str {
    let in_path = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == ':' || !c.is_ascii();
    let len = match text.as_bytes() {
        [b'-', b'>', ..] => 2,
        [b'\'', b'\\', _, b'\'', ..] => 4,
        [b'\'', ..] if text.chars().nth(2) == Some('\'') => {
            text.chars().take(3).map(char::len_utf8).sum()
        }
        _ => text.find(|c| !in_path(c)).map_or(text.len(), |len| len.max(1)),
    };
    let token;
    (token, *text) = text.split_at(len);
    token
}

/// Takes `prefix` from the front of `text`, if it is there.
fn take(text: &mut &str, prefix: &str) -> bool {
    text.strip_prefix(prefix).map(|rest| *text = rest).is_some()
}

/// The full name of a type, without its arguments. A user's own `UInt` has another.
fn path<T>() -> &'static str {
    take_token(&mut type_name::<T>())
}

fn is<T>(token: &str) -> bool {
    token == path::<T>()
}
