// `7` is not a move
typed_hanoi::assert_solves!(2, [A0B, 7]);

fn main() {}
