// the two positions have different lengths
typed_hanoi::print_route!([A, B] => [A]);

fn main() {}
