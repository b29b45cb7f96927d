//! Macros that check a list of moves.

/// Compiles exactly when a list of moves legally solves a puzzle, in the fewest moves or not.
///
/// The puzzle is a height, for a tower that goes from A to C, or a start and a goal position. The
/// list is anything that [`moves!`](crate::moves) takes, up to 65535 moves.
///
/// ```
/// use typed_hanoi::assert_solves;
///
/// assert_solves!(2, [A0B, A1C, B0C]);
/// assert_solves!([B, B, A] => [A, A, B], [A2C, B0C, B1A, C0A, C2B]);
/// ```
///
/// A wrong list is one error, with the reason and the board:
///
/// ```compile_fail,E0080
/// // move 1 (A1B) is illegal: disc 1 cannot go on disc 0
/// typed_hanoi::assert_solves!(2, [A0B, A1B]);
/// ```
#[macro_export]
macro_rules! assert_solves {
    ($($input:tt)*) => {
        const _: () = $crate::check_moves!($($input)*).assert_solves();
    };
}

/// The [`Report`](crate::Report) on a list of moves, as a constant.
///
/// It takes what [`assert_solves!`](crate::assert_solves) takes, and a wrong list is no error.
///
/// ```
/// use typed_hanoi::check_moves;
///
/// const _: () = assert!(check_moves!(2, [A0B, A1C, B0C]).is_shortest());
/// const _: () = assert!(!check_moves!(1, [A0B, B0C]).is_shortest());
/// ```
#[macro_export]
macro_rules! check_moves {
    ([$($start:tt)*] => [$($goal:tt)*], $($list:tt)+) => {
        $crate::__check!($crate::__route!([$($start)*] => [$($goal)*]), $($list)+)
    };
    ([$($list:tt)*] $(,)?) => {
        ::core::compile_error!("give the height before the moves, as in (2, [A0B, A1C, B0C])")
    };
    ($height:expr, $($list:tt)+) => {
        $crate::__check!(
            $crate::Classic<{ $crate::__height!($height, 0..=$crate::limits::MAX_HEIGHT, "") }>,
            $($list)+
        )
    };
}

/// The `const` block keeps the list's long type out of the program's debug info.
#[doc(hidden)]
#[macro_export]
macro_rules! __check {
    ($puzzle:ty, $($list:tt)+) => {
        const { $crate::check::<$puzzle, $crate::moves![$($list)+], _>() }
    };
}
