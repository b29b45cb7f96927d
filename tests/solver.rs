//! The classic solver: its types, its values, and the checker's proof of them.

// Rust 1.88 takes a type that only `assert_type_eq!` uses for dead code.
#![allow(dead_code)]

use crate::common::oracle;
use frunk_core::hlist::Plucker;
use frunk_core::traits::IntoReverse;
use typed_hanoi::typenum::{U0, U1, U2, U4, U7, U9, U1000, assert_type_eq};
use typed_hanoi::*;

fn labels(moves: &[MoveValue]) -> Vec<String> {
    moves.iter().map(|step| step.label().to_string()).collect()
}

#[test]
fn height_4_is_the_published_solution() {
    let published = "A0B A1C B0C A2B C0A C1B A0B A3C B0C B1A C0A B2C A0B A1C B0C";
    assert_eq!(labels(value::<MovesOf<Classic<4>>>()).join(" "), published);
}

#[test]
fn the_disc_moved_is_oeis_a001511_less_one() {
    let a001511 = [
        1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5, 1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1,
    ];
    assert!(value::<MovesOf<Classic<5>>>().iter().map(|step| step.disc + 1).eq(a001511));
}

#[test]
fn each_solution_is_the_oracles_and_the_checker_proves_it() {
    fn prove<P: ListMoves + Puzzle<Start: Play<MovesOf<P>, Output = Legal<GoalOf<P>>>>>() {}
    macro_rules! heights {
        ($($height:literal)*) => {$(
            prove::<Classic<$height>>();
            assert_eq!(labels(value::<MovesOf<Classic<$height>>>()), oracle::labels($height));
            assert_eq!(length::<Classic<$height>>(), oracle::labels($height).len() as u64);
        )*};
    }
    heights!(0 1 2 3 4 5 6 7 8 9 10);
}

#[test]
fn the_tallest_default_list_is_a_constant() {
    const MOVES: &[MoveValue] = value::<MovesOf<Classic<16>>>();
    assert_eq!(labels(MOVES), oracle::labels(16));
}

#[test]
fn lengths_are_right_past_32_bits() {
    let lengths = [length::<Classic<32>>(), length::<Classic<33>>(), length::<Classic<64>>()];
    assert_eq!(lengths, [4_294_967_295, 8_589_934_591, 18_446_744_073_709_551_615]);
}

#[test]
fn a_solution_nests_as_the_recursion_does() {
    type Lone<Source, Target> = HList![HNil, Move<Source, U0, Target>, HNil];
    assert_type_eq!(MovesOf<Classic<0>>, Moves<HNil>);
    assert_type_eq!(MovesOf<Classic<2>>, Moves<HList![Lone<A, B>, Move<A, U1, C>, Lone<B, C>]>);
}

#[test]
fn any_increasing_discs_go_from_any_rod_to_any_other() {
    type Discs = HList![U1, U4, U9];
    type OnA = Board<Tower<A, Discs>, Tower<B>, Tower<C>>;
    type OnB = Board<Tower<A>, Tower<B, Discs>, Tower<C>>;
    type OnC = Board<Tower<A>, Tower<B>, Tower<C, Discs>>;
    macro_rules! relocate {
        ($($start:ident to $rod:ident is $goal:ident;)*) => {$(
            assert_type_eq!(GoalOf<Relocate<$start, $rod>>, $goal);
            assert_type_eq!(LengthOf<Relocate<$start, $rod>>, U7);
            assert_type_eq!(Played<$start, MovesOf<Relocate<$start, $rod>>>, Legal<$goal>);
            assert_type_eq!(BoardAfter<Relocate<$start, $rod>, U7>, $goal);
        )*};
    }
    relocate! {
        OnA to B is OnB; OnA to C is OnC; OnB to A is OnA;
        OnB to C is OnC; OnC to A is OnA; OnC to B is OnB;
    }
    let moves = labels(value::<MovesOf<Relocate<OnC, B>>>());
    assert_eq!(moves, ["C1B", "C4A", "B1A", "C9B", "A1C", "A4B", "C1B"]);
}

#[test]
fn an_empty_board_and_a_huge_disc_can_be_relocated() {
    type Empty = Board<Tower<A>, Tower<B>, Tower<C>>;
    type Huge = Board<Tower<A>, Tower<B, HList![U1000]>, Tower<C>>;
    assert_type_eq!(MovesOf<Relocate<Empty, A>>, Moves<HNil>);
    assert_type_eq!(Flat<MovesOf<Relocate<Huge, A>>>, HList![Move<B, U1000, A>]);
}

#[test]
fn frunk_takes_the_flat_list() {
    let list = Flat::<MovesOf<Classic<3>>>::default();
    let (Move::<A, U2, C> { .. }, rest) = Plucker::<Move<A, U2, C>, _>::pluck(list);
    assert_eq!(IntoReverse::into_reverse(rest + list).len(), 13);
}
