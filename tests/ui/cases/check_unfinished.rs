// the moves are legal but do not finish: disc 0 is on rod B
typed_hanoi::assert_solves!(2, [A0B, A1C]);

fn main() {}
