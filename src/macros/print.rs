//! Macros that make the compiler print.

/// Makes the compiler print the moves for a tower of 0 to 23 discs, as an error.
///
/// ```compile_fail,E0277
/// typed_hanoi::print_moves!(3);
/// // ... `Answer<Moves<((A0C, A1B, C0B), A2C, (B0A, B1C, A0C))>, Shortest>` is implemented ...
/// ```
///
/// With `raw = true` it prints the solver's own HLists and typenums, for 0 to 20 discs.
///
/// ```compile_fail,E0277
/// typed_hanoi::print_moves!(1, raw = true);
/// // ... `Answer<Moves<HCons<HNil, HCons<Move<A, UTerm, C>, HCons<HNil, HNil>>>>, Shortest>` ...
/// ```
///
/// [`Answer`](crate::print::Answer) is the trait behind it.
#[macro_export]
macro_rules! print_moves {
    ($height:expr $(,)?) => {
        $crate::print_moves!($height, raw = false);
    };
    ($height:expr, raw = $raw:expr $(,)?) => {
        const _: () = <$crate::print::Ask<
            $crate::Classic<
                {
                    $crate::__height!(
                        $height,
                        0..=if $raw {
                            $crate::limits::MAX_RAW_HEIGHT
                        } else {
                            $crate::limits::MAX_PRINT_HEIGHT
                        },
                        "rustc cannot print a taller tower's moves whole"
                    )
                },
            >,
            { $raw },
        > as $crate::print::Answer<$crate::print::Blank, $crate::print::Blank>>::PRINT;
    };
}

/// Makes the compiler print a shortest route between two positions, as an error.
///
/// A position is the rod of each disc, smallest first. There may be up to 64 discs, and the route
/// may have up to 2<sup>23</sup> - 1 moves.
///
/// ```compile_fail,E0277
/// typed_hanoi::print_route!([B, B, A] => [A, A, B]);
/// // ... `Answer<Moves<(A2C, ((B0C, B1A, C0A), C2B))>, Shortest>` is implemented ...
/// ```
///
/// [`Route`](crate::Route) is the puzzle behind it.
#[macro_export]
macro_rules! print_route {
    ([$($start:tt)*] => [$($goal:tt)*] $(,)?) => {
        const _: () = {
            struct ThisRoute;
            impl $crate::print::Named for ThisRoute {
                type Puzzle = $crate::__route!([$($start)*] => [$($goal)*]);
            }
            <$crate::print::Ask<ThisRoute> as $crate::print::Answer<$crate::print::Blank, $crate::print::Blank>>::PRINT
        };
    };
}
