//! Lesson 5: a search that is right, and slow. It counts the fewest moves on four rods.
//!
//! Park k small discs using four rods, move the others using three, and bring the small ones back.
//! The search tries every k:
//!
//! ```text
//! four(0) = 0
//! four(n) = the least of 2 * four(k) + three(n - k), for k from 0 to n - 1
//! ```
//!
//! `docs/guide/12-speed.md` finds out why it is slow, and the `table` lesson improves on it.
//!
//! It manages towers of up to 40 discs. Try `HANOI_HEIGHT=10 cargo run --example search`.

// Each disc takes the trait solver several levels deeper.
#![recursion_limit = "1024"]

use std::ops::{Add, Sub};

use typed_hanoi::setting;
use typed_hanoi::typenum::{B1, Min, Minimum, Sub1, Sum, U, U0, U1, UInt, Unsigned};

const TOO_TALL: &str = "this search is too slow for more; the `table` lesson goes on";
const HEIGHT: usize = setting!("HANOI_HEIGHT").height(0..=40, TOO_TALL);

/// The fewest moves for `Self` discs on four rods.
trait Fewest {
    type Output;
}

type Four<N> = <N as Fewest>::Output;

impl Fewest for U0 {
    type Output = U0;
}

/// The search starts by parking all but one disc, which then takes one move.
impl<High, Low> Fewest for UInt<High, Low>
where
    Self: Sub<B1, Output: Search<U1>>,
{
    type Output = Best<Sub1<Self>, U1>;
}

/// The fewest moves if at most `Self` discs are parked. With just that many parked, the others take
/// `Three` moves.
trait Search<Three> {
    type Output;
}

type Best<K, Three> = <K as Search<Three>>::Output;

/// 2 * four(k) + three
type Cost<K, Three> = Sum<Sum<Four<K>, Four<K>>, Three>;

/// best(0, three) = three
impl<Three> Search<Three> for U0 {
    type Output = Three;
}

/// best(k, three) = min(cost(k, three), best(k - 1, 2 * three + 1))
impl<High, Low, Three> Search<Three> for UInt<High, Low>
where
    Self: Fewest + Sub<B1, Output: Search<UInt<Three, B1>>>,
    Four<Self>: Add<Four<Self>, Output: Add<Three>>,
    Cost<Self, Three>: Min<Best<Sub1<Self>, UInt<Three, B1>>>,
{
    type Output = Minimum<Cost<Self, Three>, Best<Sub1<Self>, UInt<Three, B1>>>;
}

fn main() {
    println!("{}", Four::<U<HEIGHT>>::U64);
}
