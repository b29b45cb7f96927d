// Classic<N>: Solve`
use typed_hanoi::*;

pub fn count<const N: usize>() -> u64 {
    length::<Classic<N>>()
}

fn main() {}
