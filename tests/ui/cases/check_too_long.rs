// the list has 131071 moves; the checker takes 0 to 65535
use typed_hanoi::*;

const _: () = check::<Classic<17>, MovesOf<Classic<17>, 17>, _>().assert_solves();

fn main() {}
