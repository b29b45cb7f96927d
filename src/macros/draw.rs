//! Macros that draw at compile time.
//!
//! They are macros because the size of the text must be worked out outside any generic item. The
//! items that they declare have odd names so as not to hide the caller's. They are statics
//! because rustc adds a note to an error for each use of a failed `const`, but not of a `static`.

/// Every step of a solution, drawn as a constant `&'static str`.
///
/// | input | draws |
/// |---|---|
/// | a height, up to [`MAX_DRAW_HEIGHT`](crate::limits::MAX_DRAW_HEIGHT) | the classic solution |
/// | `type P` | the moves that the puzzle expands to |
/// | `type P, type S` or `type P, [labels]` | those moves, on the board of `P` |
///
/// The moves must be legal, but need not finish. The limit is 32767 moves and 32 MB of text.
///
/// ```
/// const DRAWING: &str = typed_hanoi::draw_solution!(1);
///
/// let lines: Vec<&str> = DRAWING.lines().collect();
/// assert_eq!(lines, [
///     " A  B  C ",
///     "[|] |  | ",
///     "_________",
///     "",
///     "move disc 0 from 'A' to 'C'",
///     " A  B  C ",
///     " |  | [|]",
///     "_________",
///     "",
///     "",
/// ]);
/// ```
#[macro_export]
macro_rules! draw_solution {
    (type $puzzle:ty $(,)?) => {{
        type __Both = $puzzle;
        $crate::draw_solution!(type __Both, type __Both)
    }};
    (type $puzzle:ty, type $moves:ty $(,)?) => {{
        type __Puzzle = $puzzle;
        type __Moves = $moves;
        $crate::__drawing!($crate::__support::room_for_solution::<__Puzzle, __Moves>(), |canvas| {
            $crate::__support::draw_every_step::<__Puzzle, __Moves, { __ROOM }>(&mut canvas)
        })
    }};
    (type $puzzle:ty, $($list:tt)+) => {
        $crate::draw_solution!(type $puzzle, type $crate::moves![$($list)+])
    };
    ($name:ident < $($rest:tt)*) => {
        ::core::compile_error!("put `type` before each type, as in (type Classic<3>)")
    };
    ($height:expr $(,)?) => {
        $crate::draw_solution!(type $crate::Classic<{ $crate::__height!(
            $height,
            0..=$crate::limits::MAX_DRAW_HEIGHT,
            "`draw_step!` draws one step of a taller tower"
        ) }>)
    };
}

/// Move `k` of a solution, drawn as a constant `&'static str`: the board before, the move
/// in words, and the board after.
///
/// Before `k`, it takes what [`draw_solution!`](crate::draw_solution) takes, but at any height.
///
/// ```
/// const DRAWING: &str = typed_hanoi::draw_step!(64, u64::MAX / 2);
///
/// assert!(DRAWING.contains("move disc 63 from 'A' to 'C'"));
///
/// const LAST: &str = typed_hanoi::draw_step!(type typed_hanoi::FourRods<3>, 4);
/// assert!(LAST.contains("to 'D'"));
///
/// use typed_hanoi::{Adjacent, Classic};
/// const DETOUR: &str = typed_hanoi::draw_step!(type Classic<3>, type Adjacent<3>, 1);
/// assert!(DETOUR.contains("move disc 0 from 'B' to 'C'"));
/// ```
#[macro_export]
macro_rules! draw_step {
    (type $puzzle:ty, type $moves:ty, $k:expr $(,)?) => {
        $crate::__draw_step!($crate::__support::find_step::<$puzzle, $moves>($k))
    };
    (type $puzzle:ty, [$($list:tt)*], $k:expr $(,)?) => {
        $crate::draw_step!(type $puzzle, type $crate::moves![$($list)*], $k)
    };
    (type $puzzle:ty, $k:expr $(,)?) => {{
        type __Both = $puzzle;
        $crate::draw_step!(type __Both, type __Both, $k)
    }};
    ($name:ident < $($rest:tt)*) => {
        ::core::compile_error!("put `type` before each type, as in (type Classic<3>, 0)")
    };
    // The bits of `k` give a classic step sooner than a walk over the whole recursion does.
    ($height:expr, $k:expr $(,)?) => {{
        static __HEIGHT: usize = $crate::__height!($height, 1..=$crate::limits::MAX_HEIGHT, "");
        static __K: u64 = $crate::__support::within("the move", $k, 0..=(u64::MAX >> (64 - __HEIGHT)) - 1, "");
        $crate::__draw_step!((
            $crate::value::<$crate::BoardAfter<$crate::Classic<__HEIGHT>, $crate::number!(__K)>>(),
            $crate::value::<$crate::MoveAt<$crate::Classic<__HEIGHT>, $crate::number!(__K)>>(),
        ))
    }};
}

/// Draws a move, given with the board before it.
#[doc(hidden)]
#[macro_export]
macro_rules! __draw_step {
    ($step:expr) => {{
        static __STEP: ($crate::BoardValue, $crate::MoveValue) = $step;
        $crate::__drawing!($crate::__support::room_for(2, __STEP.0), |canvas| {
            canvas.step(__STEP.0, __STEP.1, __STEP.0.with(__STEP.1.disc, __STEP.1.target))
        })
    }};
}

/// A [`Board`](crate::Board) of discs 0 to 63, drawn as a constant `&'static str`.
///
/// ```
/// use typed_hanoi::typenum::{U0, U2};
/// use typed_hanoi::{A, B, Board, C, HList, Tower, draw_board};
///
/// const DRAWING: &str = draw_board!(Board<Tower<A>, Tower<B, HList![U0, U2]>, Tower<C>>);
///
/// let lines: Vec<&str> = DRAWING.lines().collect();
/// assert_eq!(lines, [
///     "   A      B      C   ",
///     "   |     [|]     |   ",
///     "   |   [  |  ]   |   ",
///     "_____________________",
/// ]);
/// ```
#[macro_export]
macro_rules! draw_board {
    (type $($rest:tt)*) => {
        $crate::draw_board!($($rest)*)
    };
    ($board:ty $(,)?) => {{
        static __BOARD: $crate::BoardValue = $crate::value::<$board>();
        $crate::__drawing!($crate::__support::room_for(1, __BOARD), |canvas| canvas.board(__BOARD))
    }};
}

/// The text that `$draw` leaves on a canvas of `$room` bytes.
#[doc(hidden)]
#[macro_export]
macro_rules! __drawing {
    ($room:expr, |$canvas:ident| $draw:expr) => {{
        static __ROOM: usize = $room;
        #[allow(long_running_const_eval)] // The limit on the room bounds the work.
        static __CANVAS: $crate::Canvas<{ __ROOM }> = {
            let mut $canvas = $crate::Canvas::new();
            $draw;
            $canvas
        };
        __CANVAS.as_str()
    }};
}
