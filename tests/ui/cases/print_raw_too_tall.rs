// the height must be a whole number from 0 to 20, not 21
typed_hanoi::print_moves!(21, raw = true);

fn main() {}
