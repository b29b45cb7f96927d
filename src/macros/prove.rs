//! The macro that writes a proof by induction.

use crate::{Expand, HCons, HNil};

/// Proves that each call does what it [claims](crate::Claim) at every height, or fails to compile.
///
/// | input | proves |
/// |---|---|
/// | `for N in 0..: Call<N, ...>, ...` | each call, for every typenum `N` |
/// | `for N in 1..: ...` | the same from one disc, for a solver with that base case |
/// | `for N in 0.., by Ways: ...` | the same under other ways than [`ThreeRods`](crate::ThreeRods) |
///
/// List every call that the recursion reaches, with each order of rods that it has there. A call's
/// parts must be moves of its largest disc, and listed calls on all the other discs.
///
/// ```
/// use std::ops::Sub;
/// use typed_hanoi::typenum::{B1, Sub1, U0, U1, UInt};
/// use typed_hanoi::*;
///
/// struct Hanoi<N, Source, Spare, Target>(N, Source, Spare, Target);
///
/// impl<Source, Spare, Target> Expand for Hanoi<U1, Source, Spare, Target> {
///     type Output = Move<Source, U0, Target>;
/// }
///
/// // A typenum of two bits or more is at least 2.
/// type Many<High, Middle, Low> = UInt<UInt<High, Middle>, Low>;
///
/// impl<H, M, L, Source, Spare, Target> Expand for Hanoi<Many<H, M, L>, Source, Spare, Target>
/// where
///     Many<H, M, L>: Sub<B1>,
/// {
///     type Output = HList![
///         Hanoi<Sub1<Many<H, M, L>>, Source, Target, Spare>,
///         Move<Source, Sub1<Many<H, M, L>>, Target>,
///         Hanoi<Sub1<Many<H, M, L>>, Spare, Source, Target>,
///     ];
/// }
///
/// impl<N, Source, Spare, Target> Claim for Hanoi<N, Source, Spare, Target> {
///     type Source = Source;
///     type Target = Target;
/// }
///
/// prove!(for N in 1..:
///     Hanoi<N, A, B, C>, Hanoi<N, A, C, B>, Hanoi<N, B, A, C>,
///     Hanoi<N, B, C, A>, Hanoi<N, C, A, B>, Hanoi<N, C, B, A>);
/// ```
///
/// It writes the theorem, the base case and the step that [`MovedBy`](crate::MovedBy) describes, so
/// none can be left out or assume too much. For a solver whose tower is an HList, write them by hand.
#[macro_export]
macro_rules! prove {
    (for $n:ident in $least:tt..: $($call:ty),+ $(,)?) => {
        $crate::prove!(for $n in $least.., by $crate::ThreeRods: $($call),+);
    };
    (for $n:ident in 0.., by $ways:ty: $($call:ty),+ $(,)?) => {
        $crate::__induction!($n, $ways, U0, High, <High: Unsigned, Low: Bit>, $($call),+);
    };
    (for $n:ident in 1.., by $ways:ty: $($call:ty),+ $(,)?) => {
        $crate::__induction!($n, $ways, U1, UInt<High, Middle>, <High: Unsigned, Middle: Bit, Low: Bit>, $($call),+);
    };
    ($($other:tt)*) => {
        ::core::compile_error!("write `for N in 0..:` or `for N in 1.., by Ways:`, and then the calls");
    };
}

/// The theorem and its two impls. The heights above `$base` are those of the form `UInt<$high, _>`.
///
/// The calls name their height `$n`, so the theorem has that parameter, and each impl sets it to `Self`.
#[doc(hidden)]
#[macro_export]
macro_rules! __induction {
    ($n:ident, $ways:ty, $base:ident, $high:ty, <$($digit:ident: $kind:ident),+>, $($call:ty),+) => {
        #[allow(dead_code)] // It does its work by compiling.
        const _: () = {
            // These names are odd so as not to hide the caller's.
            trait __Theorem<$n: $crate::typenum::Unsigned>: $($crate::MovedBy<$call, $ways> +)+ {}
            type __Calls<$n> = $crate::HList![$($call),+];

            const _: () = {
                use ::core::ops::Sub;
                use $crate::typenum::{$base, B1, Bit, Sub1, UInt, Unsigned};

                // This proves nothing. It gives a solver of the wrong shape its first error.
                trait Shape<Calls: $crate::__support::AllExpand> {}
                impl<$($digit: $kind),+> Shape<__Calls<Self>> for UInt<$high, Low>
                where
                    Self: Sub<B1, Output: Unsigned>,
                {
                }

                impl __Theorem<Self> for $base {}
                impl<$($digit: $kind),+> __Theorem<Self> for UInt<$high, Low>
                where
                    Self: Sub<B1, Output: Unsigned + __Theorem<Sub1<Self>>>,
                {
                }
            };
        };
    };
}

/// An HList of calls.
#[diagnostic::on_unimplemented(
    message = "this solver cannot be proved: no single impl of `Expand` covers every height above the base case",
    label = "not proved",
    note = "if the base case is one disc, write `for N in 1..`",
    note = "an equation may ask only `Sub<B1>` of its height, to take off the largest disc",
    note = "check a solver that splits its tower otherwise, as `FourRods` does, with `assert_solves!`"
)]
pub trait AllExpand {}

impl AllExpand for HNil {}

#[diagnostic::do_not_recommend]
impl<Call: Expand, Rest: AllExpand> AllExpand for HCons<Call, Rest> {}
