//! Macros that turn what users type into types and constants.

/// A constant `u64` as a typenum, for any value. `typenum::U` stops at 1024.
///
/// ```
/// use typed_hanoi::number;
/// use typed_hanoi::typenum::{U137, Unsigned, assert_type_eq};
///
/// assert_type_eq!(number!(137), U137);
///
/// const K: u64 = 10_000_000_000_000_000_019;
/// assert_eq!(<number!(K)>::U64, K);
/// ```
#[macro_export]
macro_rules! number {
    ($value:expr) => { $crate::__bytes!($value; 0 1 2 3 4 5 6 7) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __bytes {
    ($value:expr;) => { $crate::typenum::U0 };
    ($value:expr; $low:literal $($high:literal)*) => {
        $crate::__support::WithByte<
            $crate::__bytes!($value; $($high)*),
            { 256 + ::core::primitive::u64::to_le_bytes($value)[$low] as usize },
        >
    };
}

/// Reads an environment variable at compile time, as a [`Setting`](crate::Setting).
///
/// ```
/// const HEIGHT: usize = typed_hanoi::setting!("MY_HEIGHT").height(0..=10, "");
/// assert_eq!(HEIGHT, 4);
/// ```
#[macro_export]
macro_rules! setting {
    ($name:literal) => {
        $crate::Setting::new($name, ::core::option_env!($name))
    };
}

/// The [`Moves`](crate::Moves) type for a list of labels.
///
/// Commas are optional, and labels may be in lower case. What the compiler printed can be pasted in
/// as it is. The list is nested, so that a long one stays within the recursion limit.
///
/// ```
/// use typed_hanoi::typenum::assert_type_eq;
/// use typed_hanoi::{Flat, moves};
///
/// assert_type_eq!(Flat<moves![A0B, A1C, B0C]>, Flat<moves![Moves<(A0B, A1C, B0C)>]>);
/// ```
#[macro_export]
macro_rules! moves {
    (Moves<$list:tt> $(,)?) => { $crate::moves![$list] };
    ([$($list:tt)*] $(,)?) => { $crate::moves![$($list)*] };
    ($name:ident < $($rest:tt)*) => {
        $crate::Moves<$crate::__refuse!($name "is a type: write labels such as A0B, or call `check`")>
    };
    ($($list:tt)*) => { $crate::Moves<$crate::__list!(($($list)*))> };
}

/// One label, or a group of labels and groups, as a type.
#[doc(hidden)]
#[macro_export]
macro_rules! __list {
    ($label:ident) => { <$crate::labels::$label as $crate::labels::Label>::Move };
    (,) => { $crate::HNil };
    (;) => { $crate::HNil };
    (($($item:tt)*)) => { $crate::__pairs!($($item)*) };
    ($other:tt) => {
        $crate::__refuse!($other "is not a move: write source, disc, target, as in A0B")
    };
}

/// Nests a list by grouping neighbours until few are left.
#[doc(hidden)]
#[macro_export]
macro_rules! __pairs {
    () => { $crate::HNil };
    ($a:tt) => { $crate::__list!($a) };
    ($a:tt $b:tt) => { $crate::HCons<$crate::__list!($a), $crate::__list!($b)> };
    ($($a:tt),+ $(,)?) => { $crate::__pairs!($($a)+) };
    ($($a:tt $b:tt)+) => { $crate::__pairs!($(($a $b))+) };
    ($first:tt $($a:tt $b:tt)+) => { $crate::__pairs!($first $(($a $b))+) };
}

/// A height for `Classic`, refused in plain words if it is outside the range.
#[doc(hidden)]
#[macro_export]
macro_rules! __height {
    ($height:expr, $least:literal..=$most:expr, $hint:expr) => {
        $crate::__support::within(
            "the height",
            ::core::convert::identity::<usize>($height) as u64,
            $least..=$most as u64,
            $hint,
        ) as usize
    };
}

/// The `Route` between two lists of rods.
#[doc(hidden)]
#[macro_export]
macro_rules! __route {
    ([$($start:ident $(,)?)*] => [$($goal:ident $(,)?)*]) => {
        $crate::Route<$crate::HList![$($crate::__rod!($start)),*], $crate::HList![$($crate::__rod!($goal)),*]>
    };
    ($($other:tt)*) => {
        $crate::__refuse!(($($other)*) "is not a route: give each disc's rod, as in [B, A] => [C, C]")
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __rod {
    (A) => {
        $crate::A
    };
    (B) => {
        $crate::B
    };
    (C) => {
        $crate::C
    };
    (a) => {
        $crate::A
    };
    (b) => {
        $crate::B
    };
    (c) => {
        $crate::C
    };
    ($other:tt) => {
        $crate::__refuse!($other "is not a rod: the rods are A, B and C")
    };
}

/// A type that is one error. `compile_error!` would leave a `()` behind, to cause more.
#[doc(hidden)]
#[macro_export]
macro_rules! __refuse {
    ($token:tt $why:literal) => {
        [(); { ::core::panic!("{}", ::core::concat!("`", ::core::stringify!($token), "` ", $why)) }]
    };
}
