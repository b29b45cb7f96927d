// cannot find type `A1D`
typed_hanoi::assert_solves!(2, [A0B, A1D, B0C]);

fn main() {}
