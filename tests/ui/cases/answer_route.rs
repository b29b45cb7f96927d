// Moves<(A2C, ((B0C, B1A, C0A), C2B))>
typed_hanoi::print_route!([B, B, A] => [A, A, B]);

fn main() {}
