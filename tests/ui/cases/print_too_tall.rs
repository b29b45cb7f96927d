// the height must be a whole number from 0 to 23, not 24
typed_hanoi::print_moves!(24);

fn main() {}
