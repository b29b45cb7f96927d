// lists its rods in the order A, B, C
use typed_hanoi::*;

struct Mine;

impl Puzzle for Mine {
    type Start = Board<Tower<B>, Tower<A, HList![typenum::U0]>, Tower<C>>;
    type Goal = GoalOf<Classic<1>>;
    type Ways = AnyWay;
}

assert_solves!(type Mine, [A0C]);

fn main() {}
