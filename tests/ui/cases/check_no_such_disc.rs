// move 0 (A3C) is illegal: there is no disc 3 in this puzzle
typed_hanoi::assert_solves!(3, [A3C]);

fn main() {}
