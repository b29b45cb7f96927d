// the height must be a whole number from 0 to 64, not 65
typed_hanoi::assert_solves!(65, []);

fn main() {}
