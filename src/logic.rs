//! The small type-level tools that typenum and frunk lack.

use core::ops::{Add, Sub};

use frunk_core::hlist::{HCons, HNil};
use typenum::{Add1, B0, B1, Diff, IsLess, Le, U, U0, U1, U64, U256, UInt, UTerm};

/// A branch on a typenum bit. Both arms are evaluated, so branch on inputs, not on results.
pub trait Branch {
    type Output<Then, Else>;
}

pub type If<Condition, Then, Else> = <Condition as Branch>::Output<Then, Else>;

impl Branch for B0 {
    type Output<Then, Else> = Else;
}

impl Branch for B1 {
    type Output<Then, Else> = Then;
}

/// Reverses a list in linear time. frunk's `IntoReverse` is quadratic.
pub trait Reverse<Done = HNil> {
    type Output;
}

pub type Reversed<List, Done = HNil> = <List as Reverse<Done>>::Output;

/// reverse([], done) = done
impl<Done> Reverse<Done> for HNil {
    type Output = Done;
}

/// reverse(head :: tail, done) = reverse(tail, head :: done)
impl<Head, Tail, Done> Reverse<Done> for HCons<Head, Tail>
where
    Tail: Reverse<HCons<Head, Done>>,
{
    type Output = Reversed<Tail, HCons<Head, Done>>;
}

/// Counts a list, but stops at 65, so that a list of any length stays within the recursion limit.
pub trait Tally<Seen = U0> {
    type Output;
}

pub type Tallied<List, Seen = U0> = <List as Tally<Seen>>::Output;

/// tally([], seen) = seen
impl<Seen> Tally<Seen> for HNil {
    type Output = Seen;
}

/// tally(_ :: tail, seen) = tally(if seen < 64 then tail else [], seen + 1)
impl<Head, Tail, Seen> Tally<Seen> for HCons<Head, Tail>
where
    Seen: Add<B1> + IsLess<U64, Output: Branch>,
    If<Le<Seen, U64>, Tail, HNil>: Tally<Add1<Seen>>,
{
    type Output = Tallied<If<Le<Seen, U64>, Tail, HNil>, Add1<Seen>>;
}

/// Writes one more binary digit at the low end of a number, leaving no leading zero.
pub trait AppendBit<Bit> {
    type Output;
}

pub type WithBit<Number, Bit> = <Number as AppendBit<Bit>>::Output;

impl AppendBit<B0> for UTerm {
    type Output = UTerm;
}

impl AppendBit<B1> for UTerm {
    type Output = UInt<UTerm, B1>;
}

impl<High, Low, Bit> AppendBit<Bit> for UInt<High, Low> {
    type Output = UInt<Self, Bit>;
}

/// Writes eight more binary digits at the low end of a number.
///
/// The digits come as 256 + byte, which always has nine bits, so one pattern takes them apart.
pub trait AppendByte<Marked> {
    type Output;
}

/// high * 256 + (MARKED - 256)
pub type WithByte<High, const MARKED: usize> = <High as AppendByte<U<MARKED>>>::Output;

type Nibble<High, P, Q, R, S> = UInt<UInt<UInt<UInt<High, P>, Q>, R>, S>;

impl<Marked: Sub<U256>> AppendByte<Marked> for UTerm {
    type Output = Diff<Marked, U256>;
}

impl<High, Low, P, Q, R, S, T, V, W, X> AppendByte<Nibble<Nibble<U1, P, Q, R, S>, T, V, W, X>>
    for UInt<High, Low>
{
    type Output = Nibble<Nibble<Self, P, Q, R, S>, T, V, W, X>;
}
