//! The limits of the library. Input past one is refused in plain words.
//!
//! A limit on moves is stated as the height of a classic tower: 10 admits 2<sup>10</sup> - 1 moves.
//! [`Rules`](crate::Rules) gives the heights that the limits come to for each puzzle.
//!
//! ```
//! use typed_hanoi::{Classic, length, limits};
//!
//! assert_eq!(length::<Classic<{ limits::MAX_PRINT_HEIGHT }>>(), 8_388_607);
//! ```

/// The most discs in a puzzle. Its 2<sup>64</sup> - 1 moves are all that a `u64` can count.
pub const MAX_HEIGHT: usize = 64;

/// The most discs in the cyclic puzzle. One more takes more moves than a `u64` can count.
pub const MAX_CYCLIC_HEIGHT: usize = 44;

/// The most discs in the adjacent puzzle. One more takes more moves than a `u64` can count.
pub const MAX_ADJACENT_HEIGHT: usize = 40;

/// rustc prints a type of under 2<sup>24</sup> names whole, and cuts a larger one short.
pub(crate) const PRINTED_NAMES_BITS: usize = 24;

/// The limit on printing labels. There are fewer tuples than moves, so under two names a move.
pub const MAX_PRINT_HEIGHT: usize = PRINTED_NAMES_BITS - 1;

/// The tallest classic tower whose raw type has few enough names to print.
pub const MAX_RAW_HEIGHT: usize = 20;

/// The default limit on [`MovesOf`](crate::MovesOf). Up to it, the type may be named anywhere.
pub const DEFAULT_LIST_HEIGHT: usize = 16;

/// The highest limit that [`MovesOf`](crate::MovesOf) can be given.
pub const MAX_LIST_HEIGHT: usize = 20;

/// The limit on [`Flat`](crate::Flat), whose cost grows faster than the list does.
pub const MAX_FLAT_HEIGHT: usize = 10;

/// The most text that [`draw_solution!`](crate::draw_solution) makes.
pub(crate) const MAX_DRAWING_BYTES: u64 = 32_000_000;

/// The most moves that [`draw_solution!`](crate::draw_solution) draws, however small the board.
pub(crate) const MAX_DRAWING_MOVES: u64 = 32_767;

/// The tallest classic tower whose drawing is within those limits: 32 MB and 32767 moves.
pub const MAX_DRAW_HEIGHT: usize = 14;

/// The most distinct calls that [`trace`](crate::trace) shows.
pub const MAX_TRACED_CALLS: usize = 4096;

// The tallest tower within each limit, for each puzzle in the order of `Rules::ALL`.
pub(crate) const TALLEST: [usize; 4] =
    [MAX_HEIGHT, MAX_CYCLIC_HEIGHT, MAX_ADJACENT_HEIGHT, MAX_HEIGHT];
pub(crate) const TALLEST_PRINTED: [usize; 4] = [MAX_PRINT_HEIGHT, 15, 14, MAX_HEIGHT];
pub(crate) const TALLEST_RAW: [usize; 4] = [MAX_RAW_HEIGHT, 14, 13, MAX_HEIGHT];
pub(crate) const TALLEST_DRAWN: [usize; 4] = [MAX_DRAW_HEIGHT, 10, 9, 38];
