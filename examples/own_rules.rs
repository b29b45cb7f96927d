//! Puzzles that are not built in. On three rods you write only the rules, and the library solves
//! them. Past that, you write a solver too, and the library proves it.
//!
//! `docs/extending.md` says what else can be changed. Try `cargo run --example own_rules`.

use std::ops::Sub;

use typed_hanoi::typenum::{B1, Sub1, U0, U2, UInt};
use typed_hanoi::{
    A, B, C, Claim, D, Expand, HList, HNil, Move, Restricted, Solve, prove, solution,
};

// Three rods, where a disc may go any way but straight from A to C.

type NeverAToC<const HEIGHT: usize> =
    Restricted<HList![(A, B), (B, A), (B, C), (C, A), (C, B)], HEIGHT>;

// A star of four rods, where each move is to or from the centre, D.

type Star = HList![(A, D), (D, A), (B, D), (D, B), (C, D), (D, C)];

/// The classic recursion on the outer rods, with a stop on D in each move. It is not the shortest.
struct ViaD<N, Source, Spare, Target>(N, Source, Spare, Target);

impl<Source, Spare, Target> Expand for ViaD<U0, Source, Spare, Target> {
    type Output = HNil;
}

impl<High, Low, Source, Spare, Target> Expand for ViaD<UInt<High, Low>, Source, Spare, Target>
where
    UInt<High, Low>: Sub<B1>,
{
    type Output = HList![
        ViaD<Sub1<UInt<High, Low>>, Source, Target, Spare>,
        Move<Source, Sub1<UInt<High, Low>>, D>,
        Move<D, Sub1<UInt<High, Low>>, Target>,
        ViaD<Sub1<UInt<High, Low>>, Spare, Source, Target>,
    ];
}

impl<N, Source, Spare, Target> Claim for ViaD<N, Source, Spare, Target> {
    type Source = Source;
    type Target = Target;
}

prove!(for N in 0.., by Star:
    ViaD<N, A, B, C>, ViaD<N, A, C, B>, ViaD<N, B, A, C>,
    ViaD<N, B, C, A>, ViaD<N, C, A, B>, ViaD<N, C, B, A>);

fn labels<S: Solve>() -> String {
    solution::<S>().iter().map(|step| format!(" {}", step.label())).collect()
}

fn main() {
    println!("never A to C:{}", labels::<NeverAToC<3>>());
    println!("a star:{}", labels::<ViaD<U2, A, B, C>>());
}
