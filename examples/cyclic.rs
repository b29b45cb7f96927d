//! Lesson 5: mutual recursion. Discs move only clockwise: A to B, B to C, or C to A.
//!
//! Taking a tower one rod on is then a different job from taking it two rods on, and each job needs
//! the other. With the rods in clockwise order `here`, `next`, `last`:
//!
//! ```text
//! one(n, here, next, last) = two(n - 1, here, next, last), here to next,
//!                            two(n - 1, last, here, next)
//! two(n, here, next, last) = two(n - 1, here, next, last), here to next,
//!                            one(n - 1, last, here, next), next to last,
//!                            two(n - 1, here, next, last)
//! ```
//!
//! A to C is two rods on. The lengths are 0, 2, 7, 21, 59, 163, ... (OEIS A005666).
//!
//! It manages towers of up to 10 discs. Try `HANOI_HEIGHT=3 cargo run --example cyclic`.

use std::io::{self, Write};
use std::ops::Sub;

use typed_hanoi::typenum::{B1, Sub1, U, U0, UInt};
use typed_hanoi::{A, B, C, Classic, HList, HNil, Move, Moves, Reflect, check, setting};

const TOO_TALL: &str = "a taller tower takes more moves than the checker plays";
const HEIGHT: usize = setting!("HANOI_HEIGHT").height(0..=10, TOO_TALL);

/// Takes `Self` discs from `Here` to `Next`.
trait OneOn<Here, Next, Last> {
    type Output;
}

/// Takes `Self` discs from `Here` to `Last`.
trait TwoOn<Here, Next, Last> {
    type Output;
}

type One<N, Here, Next, Last> = <N as OneOn<Here, Next, Last>>::Output;
type Two<N, Here, Next, Last> = <N as TwoOn<Here, Next, Last>>::Output;

impl<Here, Next, Last> OneOn<Here, Next, Last> for U0 {
    type Output = HNil;
}

impl<Here, Next, Last> TwoOn<Here, Next, Last> for U0 {
    type Output = HNil;
}

impl<High, Low, Here, Next, Last> OneOn<Here, Next, Last> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: TwoOn<Here, Next, Last> + TwoOn<Last, Here, Next>,
{
    type Output = HList![
        Two<Sub1<Self>, Here, Next, Last>,
        Move<Here, Sub1<Self>, Next>,
        Two<Sub1<Self>, Last, Here, Next>,
    ];
}

impl<High, Low, Here, Next, Last> TwoOn<Here, Next, Last> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: TwoOn<Here, Next, Last> + OneOn<Last, Here, Next>,
{
    type Output = HList![
        Two<Sub1<Self>, Here, Next, Last>,
        Move<Here, Sub1<Self>, Next>,
        One<Sub1<Self>, Last, Here, Next>,
        Move<Next, Sub1<Self>, Last>,
        Two<Sub1<Self>, Here, Next, Last>,
    ];
}

type Solution = Two<U<HEIGHT>, A, B, C>;

// The library's checker plays every move, so this compiles only if the solution is legal.
const _: () = check::<Classic<HEIGHT>, Moves<Solution>, _>().assert_solves();

fn main() -> io::Result<()> {
    let labels = Moves::<Solution>::VALUE.iter().map(|step| format!("{}\n", step.label()));
    match io::stdout().write_all(labels.collect::<String>().as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
