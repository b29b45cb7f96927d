//! Macros that draw at compile time.
//!
//! They are macros because the size of the text must be worked out outside any generic item. The
//! items that they declare have odd names so as not to hide the caller's. They are statics
//! because rustc adds a note to an error for each use of a failed `const`, but not of a `static`.

/// Every step of the solution for 0 to 14 discs, drawn as a constant `&'static str`.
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
    ($height:expr $(,)?) => {{
        type __Puzzle = $crate::Classic<
            {
                $crate::__height!(
                    $height,
                    0..=$crate::limits::MAX_DRAW_HEIGHT,
                    "`draw_step!` draws one step of a taller tower"
                )
            },
        >;
        $crate::__drawing!(
            $crate::length::<__Puzzle>() + 1,
            <$crate::StartOf<__Puzzle> as $crate::__support::ReadBoard>::BOARD,
            film(::core::option::Option::None, <__Puzzle as $crate::__support::Film>::FILM).end()
        )
    }};
}

/// Move `k` of the solution for 1 to 64 discs, drawn as a constant `&'static str`: the board
/// before, the move in words, and the board after.
///
/// ```
/// const DRAWING: &str = typed_hanoi::draw_step!(64, u64::MAX / 2);
///
/// assert!(DRAWING.contains("move disc 63 from 'A' to 'C'"));
/// ```
#[macro_export]
macro_rules! draw_step {
    ($height:expr, $k:expr $(,)?) => {{
        type __Puzzle =
            $crate::Classic<{ $crate::__height!($height, 1..=$crate::limits::MAX_HEIGHT, "") }>;
        static __K: u64 =
            $crate::__support::within("the move", $k, 0..=$crate::length::<__Puzzle>() - 1, "");
        static __STEP: ($crate::BoardValue, $crate::MoveValue, $crate::BoardValue) =
            <__Puzzle as $crate::__support::Step<$crate::number!(__K)>>::STEP;
        $crate::__drawing!(2, __STEP.0, step(__STEP.0, __STEP.1, __STEP.2))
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
    ($board:ty $(,)?) => {{
        static __BOARD: $crate::BoardValue = <$board as $crate::Reflect>::VALUE;
        $crate::__drawing!(1, __BOARD, board(__BOARD))
    }};
}

/// The text that one call draws on a canvas with room for `$boards` boards like `$like`.
#[doc(hidden)]
#[macro_export]
macro_rules! __drawing {
    ($boards:expr, $like:expr, $($call:tt)*) => {{
        static __CANVAS: $crate::Canvas<
            { $crate::__support::room_for($boards, $like) },
        > = {
            let mut canvas = $crate::Canvas::new();
            canvas.$($call)*;
            canvas
        };
        __CANVAS.as_str()
    }};
}
