//! Macros that make the compiler print.

/// Always `false`. `print_type!` calls it where `Question` takes its `RAW`, to make the question depend
/// on `T`. If `T` is an error, there is then no question, and so no "answer" beside that error.
pub const fn false_if_valid<T: ?Sized>() -> bool {
    false
}

/// Makes the compiler print moves, as an error.
///
/// It takes a height for the classic puzzle, or `type` and any puzzle, call or list, with up to
/// 2<sup>23</sup> - 1 moves. The answer says `Shortest` only of the library's own puzzles.
///
/// ```compile_fail,E0277
/// typed_hanoi::print_moves!(3);
/// // ... `Answer<Moves<((A0C, A1B, C0B), A2C, (B0A, B1C, A0C))>, Shortest>` is implemented ...
/// ```
///
/// ```compile_fail,E0277
/// typed_hanoi::print_moves!(type typed_hanoi::Adjacent<1>);
/// // ... `Answer<Moves<(A0B, B0C)>, Shortest>` is implemented ...
/// ```
///
/// With `raw = true` it prints the solver's own HLists and typenums, for a classic tower of up to
/// [`MAX_RAW_HEIGHT`](crate::limits::MAX_RAW_HEIGHT) discs or a type of like size.
///
/// ```compile_fail,E0277
/// typed_hanoi::print_moves!(1, raw = true);
/// // ... `Answer<Moves<HCons<HNil, HCons<Move<A, UTerm, C>, HCons<HNil, HNil>>>>, Shortest>` ...
/// ```
///
/// [`Answer`](crate::print::Answer) is the trait behind it.
#[macro_export]
macro_rules! print_moves {
    (type $moves:ty $(,)?) => {
        $crate::print_moves!(type $moves, raw = false);
    };
    (type $moves:ty, raw = $raw:expr $(,)?) => {
        const _: () = {
            use $crate::print as __print;
            $crate::__name!(TheseMoves = $moves);
            <__print::Ask<TheseMoves, { $raw }> as __print::Answer<__print::Blank, __print::Blank>>::PRINT
        };
    };
    ($name:ident < $($rest:tt)*) => {
        ::core::compile_error!("put `type` before each type, as in (type Classic<3>)");
    };
    ($height:expr $(,)?) => {
        $crate::print_moves!($height, raw = false);
    };
    ($height:expr, raw = $raw:expr $(,)?) => {
        const _: () = <$crate::print::Ask<
            $crate::Classic<{ $crate::__height!(
                $height,
                0..=$crate::Rules::CLASSIC.max_print_height($raw),
                "rustc cannot print a taller tower's moves whole"
            ) }>,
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
        $crate::print_moves!(type $crate::__route!([$($start)*] => [$($goal)*]));
    };
}

/// Makes the compiler print any type, worked out and whole, as an error.
///
/// ```compile_fail,E0277
/// use typed_hanoi::typenum::{Prod, U2, U3};
///
/// typed_hanoi::print_type!(Prod<U2, U3>);
/// // ... `Equals<UInt<UInt<UInt<UTerm, B1>, B1>, B0>, AsGiven>` is implemented ...
/// ```
///
/// A reference needs its lifetime, as in `&'static str`. rustc leaves out whatever follows the
/// first 2<sup>24</sup> names in a type, which is about 100 MB of text, unless your crate sets a
/// higher `#![type_length_limit]`. In a program that runs, [`show`](crate::show) is easier to read.
#[macro_export]
macro_rules! print_type {
    (type $($rest:tt)*) => {
        $crate::print_type!($($rest)*);
    };
    ($type:ty $(,)?) => {
        const _: () = {
            use $crate::print as __print;
            $crate::__name!(ThisType = $type);
            <__print::Question<ThisType, { $crate::__support::false_if_valid::<<ThisType as __print::Named>::Puzzle>() }>
                as __print::Equals<__print::Blank, __print::Blank>>::PRINT
        };
    };
}

/// Gives a type a short name, which the error shows in its place.
#[doc(hidden)]
#[macro_export]
macro_rules! __name {
    ($name:ident = $type:ty) => {
        struct $name;
        impl $crate::print::Named for $name {
            type Puzzle = $type;
        }
    };
}
