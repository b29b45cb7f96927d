// `MovesOf` is a type: write labels
typed_hanoi::assert_solves!(2, MovesOf<Classic<2>>);

fn main() {}
