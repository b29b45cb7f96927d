//! The whole idea on one page, with typenum and frunk and nothing of this crate.
//!
//! `cargo build --example one_page` never builds: its error lists the moves.

// Tests and lints build every example, and leave the failing bound out.
#![cfg_attr(any(test, clippy), allow(unused))]

use frunk_core::{HList, hlist::HCons, hlist::HNil};
use typenum::consts::*;

// 1. The data are types. There are three rods, and a disc is a typenum.

struct A;
struct B;
struct C;
struct Move<Source, Disc, Target>(Source, Disc, Target);

/// The discs, largest first. Put `U3` in front for a fourth, and so on up to `U7`.
type Tower = HList![U2, U1, U0];

// 2. The function is a trait, each of its cases is an impl, and each recursion is a bound.

/// The moves that take the tower `Self` from `Source` to `Target`.
trait Hanoi<Source, Spare, Target> {
    type Moves;
}

/// No discs need no moves.
impl<Source, Spare, Target> Hanoi<Source, Spare, Target> for HNil {
    type Moves = HNil;
}

/// The rest go to the spare rod, the largest disc moves, and the rest go back on top of it.
impl<Largest, Rest, Source, Spare, Target> Hanoi<Source, Spare, Target> for HCons<Largest, Rest>
where
    Rest: Hanoi<Source, Target, Spare> + Hanoi<Spare, Source, Target>,
{
    type Moves = HList![
        <Rest as Hanoi<Source, Target, Spare>>::Moves,
        Move<Source, Largest, Target>,
        <Rest as Hanoi<Spare, Source, Target>>::Moves,
    ];
}

// 3. rustc spells 2 as `UInt<UInt<UTerm, B1>, B0>`, so a second function tidies the moves.

struct Step<Source, const DISC: usize, Target>(Source, Target);

/// Turns each list into a tuple, and each move into a `Step`.
#[diagnostic::on_unimplemented(
    message = "this page prints a `Tower` of 1 to 8 discs, from U0 to U7"
)]
trait Tidy {
    type Output;
}

/// A move between two empty lists stands alone.
impl<Only: Tidy> Tidy for HList![HNil, Only, HNil] {
    type Output = Only::Output;
}

/// `HNil` is not `Tidy`, so this impl and the one above do not overlap.
impl<Before: Tidy, Middle: Tidy, After: Tidy> Tidy for HList![Before, Middle, After] {
    type Output = (Before::Output, Middle::Output, After::Output);
}

/// Stable Rust cannot turn a typenum into a const argument, so each disc has its own impl.
macro_rules! tidy_moves_of {
    ($($disc:ident = $size:literal),*) => {$(
        impl<Source, Target> Tidy for Move<Source, $disc, Target> {
            type Output = Step<Source, $size, Target>;
        }
    )*};
}

tidy_moves_of!(U0 = 0, U1 = 1, U2 = 2, U3 = 3, U4 = 4, U5 = 5, U6 = 6, U7 = 7);

// 4. A bound asks for a wrong answer. rustc then shows the one impl that exists, worked out.

#[diagnostic::on_unimplemented(message = "this error is the answer: read each `Step` below")]
trait Answer<Moves, Target> {
    const PRINT: () = ();
}

impl Answer<<<Tower as Hanoi<A, B, C>>::Moves as Tidy>::Output, C> for () {}

// Both arguments are wrong. With only one, rustc would add a shortened copy of the moves.
#[cfg(not(any(test, clippy)))]
const _: () = <() as Answer<(), ()>>::PRINT;

fn main() {}
