// is not a route: give each disc's rod
typed_hanoi::print_route!([0, 1] => [1, 2]);

fn main() {}
