//! Macros that turn settings, heights and positions into constants and types.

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
        $crate::Route<$crate::__position!($($start)*), $crate::__position!($($goal)*)>
    };
    ($($other:tt)*) => {
        $crate::__refuse!("this is not a route: give each disc's rod, as in [B, A] => [C, C]")
    };
}

/// An HList of rods. Each rod uses up one of 65 dots, so a longer list is cut to 65 rods, which `Route`
/// refuses in plain words. Uncut, it could reach the limit on macro recursion first.
#[doc(hidden)]
#[macro_export]
macro_rules! __position {
    ([$dot:tt $($dots:tt)*] $rod:tt $($rods:tt)*) => {
        $crate::HCons<$crate::__rod!($rod), $crate::__position!([$($dots)*] $($rods)*)>
    };
    ([$($dots:tt)*] $($rods:tt)*) => { $crate::HNil };
    ($($rods:tt)*) => {
        $crate::__position!([
            . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        ] $($rods)*)
    };
}

/// A rod in either letter case. For any other name it gives a type that `Route` refuses.
#[doc(hidden)]
#[macro_export]
#[rustfmt::skip]
macro_rules! __rod {
    (A) => { $crate::A };
    (B) => { $crate::B };
    (C) => { $crate::C };
    (a) => { $crate::A };
    (b) => { $crate::B };
    (c) => { $crate::C };
    ($other:tt) => { () };
}

/// A type that is one error. `compile_error!` would leave a `()` behind, to cause more.
#[doc(hidden)]
#[macro_export]
macro_rules! __refuse {
    ($($why:expr),+) => {
        [(); { ::core::panic!("{}", ::core::concat!($($why),+)) }]
    };
}
