// write `for N in 0..:`
use typed_hanoi::*;

prove!(for N in 2..: Classic<2>);

fn main() {}
