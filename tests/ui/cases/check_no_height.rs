// give the height before the moves
typed_hanoi::assert_solves!([A0B, A1C, B0C]);

fn main() {}
