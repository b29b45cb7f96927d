//! A user's solver, for the height that `HANOI_HEIGHT` names.

#![allow(dead_code)]

use std::ops::Sub;

use typed_hanoi::typenum::{B1, Sub1, U, U0, UInt};
use typed_hanoi::{A, B, C, Claim, Expand, HList, HNil, Move, setting};

pub const HEIGHT: usize = setting!("HANOI_HEIGHT").height(0..=64, "");

pub type Mine = Hanoi<U<HEIGHT>, A, B, C>;

pub struct Hanoi<N, Source, Spare, Target>(N, Source, Spare, Target);

impl<Source, Spare, Target> Expand for Hanoi<U0, Source, Spare, Target> {
    type Output = HNil;
}

impl<High, Low, Source, Spare, Target> Expand for Hanoi<UInt<High, Low>, Source, Spare, Target>
where
    UInt<High, Low>: Sub<B1>,
{
    type Output = HList![
        Hanoi<Sub1<UInt<High, Low>>, Source, Target, Spare>,
        Move<Source, Sub1<UInt<High, Low>>, Target>,
        Hanoi<Sub1<UInt<High, Low>>, Spare, Source, Target>,
    ];
}

impl<N, Source, Spare, Target> Claim for Hanoi<N, Source, Spare, Target> {
    type Source = Source;
    type Target = Target;
}
