// move 1 (A0C) is illegal: disc 0 is on rod B, not on rod A
typed_hanoi::assert_solves!(3, [A0B, A0C]);

fn main() {}
