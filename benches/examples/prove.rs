//! Proves a user's solver for every height, with `prove!`.

mod solver;

use solver::Hanoi;
use typed_hanoi::{A, B, C, prove};

prove!(for N in 0..:
    Hanoi<N, A, B, C>, Hanoi<N, A, C, B>, Hanoi<N, B, A, C>,
    Hanoi<N, B, C, A>, Hanoi<N, C, A, B>, Hanoi<N, C, B, A>);

fn main() {}
