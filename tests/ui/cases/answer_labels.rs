// Moves<((A0C, A1B, C0B), A2C, (B0A, B1C, A0C))>
typed_hanoi::print_moves!(3);

fn main() {}
