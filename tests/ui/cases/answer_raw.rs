// Moves<HCons<HNil, HCons<Move<A, UTerm, C>, HCons<HNil, HNil>>>>
typed_hanoi::print_moves!(1, raw = true);

fn main() {}
