// move 0 (B0C) is illegal: rod B is empty
typed_hanoi::assert_solves!(3, [B0C]);

fn main() {}
