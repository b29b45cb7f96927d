//! Proves a user's solver for every height, by hand.

mod solver;

use std::ops::Sub;

use solver::Hanoi;
use typed_hanoi::typenum::{B1, U0, UInt};
use typed_hanoi::{A, B, C, MovedBy};

pub trait Solved:
    Sized
    + MovedBy<Hanoi<Self, A, B, C>>
    + MovedBy<Hanoi<Self, A, C, B>>
    + MovedBy<Hanoi<Self, B, A, C>>
    + MovedBy<Hanoi<Self, B, C, A>>
    + MovedBy<Hanoi<Self, C, A, B>>
    + MovedBy<Hanoi<Self, C, B, A>>
{
}

impl Solved for U0 {}
impl<High, Low> Solved for UInt<High, Low> where Self: Sub<B1, Output: Solved> {}

fn main() {}
