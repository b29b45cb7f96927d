// move 1 (A1B) is illegal: disc 1 cannot go on disc 0
typed_hanoi::assert_solves!(3, [A0B, A1B]);

fn main() {}
