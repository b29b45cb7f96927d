// move 0 (A2C) is illegal: disc 2 is buried under disc 0
typed_hanoi::assert_solves!(3, [A2C]);

fn main() {}
