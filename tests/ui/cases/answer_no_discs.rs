// Moves<()>
typed_hanoi::print_moves!(0);

fn main() {}
