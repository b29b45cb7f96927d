//! The run-time solvers against each other and against the trait solver.

use std::cell::RefCell;

use typed_hanoi::{
    A, Adjacent, B, C, Classic, Cyclic, FourRods, HList, MoveValue, MovesOf, Restricted, RodValue,
    Rules, Solution, WaySet, solution, value,
};

use super::pegs::{Array, Bits, Peg, Stack};
use super::recursion::{length, solve};
use super::shortest;

thread_local! {
    /// The address of the peg and the size of the disc, for each pop and each push.
    static LOG: RefCell<Vec<(usize, u32)>> = const { RefCell::new(Vec::new()) };
}

/// A peg that logs what happens to it.
#[derive(Default, PartialEq)]
struct Spy<P>(P);

impl<P: Peg<Disc: PartialEq>> Spy<P> {
    fn log(&self, disc: P::Disc) {
        let size = (0..64).find(|&size| P::disc(size) == disc).unwrap();
        LOG.with_borrow_mut(|log| log.push((std::ptr::from_ref(self).addr(), size)));
    }
}

impl<P: Peg<Disc: PartialEq>> Peg for Spy<P> {
    type Disc = P::Disc;

    fn disc(size: u32) -> P::Disc {
        P::disc(size)
    }

    fn push(&mut self, disc: P::Disc) {
        self.log(disc);
        self.0.push(disc);
    }

    fn pop(&mut self) -> P::Disc {
        let disc = self.0.pop();
        self.log(disc);
        disc
    }

    fn tower(height: u32) -> Self {
        Self(P::tower(height))
    }
}

/// The moves that the recursion really makes on pegs of kind `P`.
fn moves_made<P: Peg<Disc: PartialEq>>(height: u32) -> Vec<MoveValue> {
    let count = solve::<Spy<P>>(height, |_| {}).unwrap();
    let log = LOG.take();
    assert_eq!(log.len() as u64, 2 * count);
    // The first disc leaves A, and the last lands on C.
    let rod = |peg| match peg {
        _ if peg == log[0].0 => RodValue::A,
        _ if peg == log[log.len() - 1].0 => RodValue::C,
        _ => RodValue::B,
    };
    let step = |pair: &[(usize, u32)]| MoveValue {
        source: rod(pair[0].0),
        disc: pair[0].1 as usize,
        target: rod(pair[1].0),
    };
    log.chunks(2).map(step).collect()
}

#[test]
fn every_peg_kind_agrees_with_the_trait_solver() {
    macro_rules! solutions {
        ($($height:literal)*) => { [$(($height, value::<MovesOf<Classic<$height>>>())),*] };
    }
    for (height, expected) in solutions!(0 1 2 3 4 5 6 7 8 9 10) {
        assert_eq!(moves_made::<Array>(height), expected);
        assert_eq!(moves_made::<Stack>(height), expected);
        assert_eq!(moves_made::<Bits>(height), expected);
    }
}

/// The first moves, and the move and board at the ends and at seeded places.
fn assert_same(on_types: Solution, height: usize, rods: &[RodValue], ways: WaySet) {
    let (on_values, start) =
        (shortest::solve(height, rods, ways), Rules::CLASSIC.tower(height, rods[0]));
    assert_eq!(on_values.len, on_types.len());
    assert!(on_values.moves().take(20_000).eq(on_types.iter().take(20_000)));
    let mut random = fastrand::Rng::with_seed(7);
    for k in (0..200).map(|_| random.u64(..on_types.len())).chain([0, on_types.len()]) {
        assert_eq!(on_values.run_from(k).first().copied(), on_types.get(k));
        assert_eq!(Some(on_values.board_after(start, k)), on_types.board_after(start, k));
    }
}

#[test]
fn the_recursion_on_values_agrees_with_the_trait_solver() {
    let short = [
        solution::<Classic<5>>(),
        solution::<Cyclic<5>>(),
        solution::<Adjacent<5>>(),
        solution::<FourRods<5>>(),
    ];
    let tallest = [
        solution::<Classic<64>>(),
        solution::<Cyclic<44>>(),
        solution::<Adjacent<40>>(),
        solution::<FourRods<64>>(),
    ];
    for (at, rules) in Rules::ALL.into_iter().enumerate() {
        assert_same(short[at], 5, rules.rods(), rules.ways());
        assert_same(tallest[at], rules.max_height(), rules.rods(), rules.ways());
    }
    let [a, b, c] = RodValue::ALL;
    let one_way_back = solution::<Restricted<HList![(A, B), (B, C), (C, A), (B, A)], 40, C, B>>();
    assert_same(one_way_back, 40, &[c, a, b], WaySet::from_iter([(a, b), (b, c), (c, a), (b, a)]));
    assert_eq!([length(0), length(32), length(64)], [0, 4_294_967_295, 18_446_744_073_709_551_615]);
}

#[test]
fn progress_hears_of_all_but_the_moves_between_batches() {
    let heard = RefCell::new(0);
    let moves = solve::<Bits>(24, |batch| *heard.borrow_mut() += batch).unwrap();
    assert_eq!((moves, heard.take()), (16_777_215, 16_777_212));
}
