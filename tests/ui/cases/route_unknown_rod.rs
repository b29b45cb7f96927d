// `D` is not a rod
typed_hanoi::print_route!([A, D] => [A, B]);

fn main() {}
