//! The small type-level tools that typenum and frunk lack.
//!
//! Most functions here are generic associated types whose result has a declared bound. Such a
//! function needs no `where` clause where it is used, and rustc works it out only when it is named.

use frunk_core::HList;
use frunk_core::hlist::{HCons, HNil};
use typenum::{B0, B1, Bit, Const, False, ToUInt, True, U, U0, U1, U2, UInt, UTerm, Unsigned};

/// A typenum bit that can choose. There is one `If` for each bound that the result must keep.
///
/// rustc works out both arms. So an arm must not recurse: let it name a call, and expand that later.
pub trait Branch: Bit {
    type If<Then, Else>;
    type IfBit<Then: Branch, Else: Branch>: Branch;
    type IfNumber<Then: Number, Else: Number>: Number;
    type IfNumbers<Then: Numbers, Else: Numbers>: Numbers;
    /// `High` with this bit as one more digit: 2 * high + self, with no leading zero.
    type AppendedTo<High: Number>: Number;
}

pub type If<Condition, Then, Else> = <Condition as Branch>::If<Then, Else>;
pub type IfNumber<Condition, Then, Else> = <Condition as Branch>::IfNumber<Then, Else>;
pub type IfNumbers<Condition, Then, Else> = <Condition as Branch>::IfNumbers<Then, Else>;
pub type Not<X> = <X as Branch>::IfBit<False, True>;
pub type And<X, Y> = <X as Branch>::IfBit<Y, False>;
pub type Or<X, Y> = <X as Branch>::IfBit<True, Y>;
type Xor<X, Y> = <X as Branch>::IfBit<Not<Y>, Y>;

impl Branch for False {
    type If<Then, Else> = Else;
    type IfBit<Then: Branch, Else: Branch> = Else;
    type IfNumber<Then: Number, Else: Number> = Else;
    type IfNumbers<Then: Numbers, Else: Numbers> = Else;
    type AppendedTo<High: Number> = High::Doubled;
}

impl Branch for True {
    type If<Then, Else> = Then;
    type IfBit<Then: Branch, Else: Branch> = Then;
    type IfNumber<Then: Number, Else: Number> = Then;
    type IfNumbers<Then: Numbers, Else: Numbers> = Then;
    type AppendedTo<High: Number> = UInt<High, B1>;
}

/// A typenum, with a sum that is known to be a typenum again. typenum's `Add` does not say that.
///
/// Unlike typenum's, its comparison is right for a number with leading zeros.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a typenum",
    note = "in generic code, add the bound of the feature, such as `FindMove<{Self}>` or `Reflect`"
)]
pub trait Number: Unsigned {
    type Half: Number;
    type IsOdd: Branch;
    type IsZero: Branch;
    type Doubled: Number;
    /// The same number, with no leading zero.
    type Trimmed: Number;
    /// The number of binary digits.
    type Digits: Number;
    type PlusBit<Carry: Branch>: Number;
    type Plus<Other: Number, Carry: Branch>: Number;
    /// Whether `Self` is less than `Other`, or `Tie` if they are equal.
    type Less<Other: Number, Tie: Branch>: Branch;
    type OrLarger<Other: Number>: Number;
    /// The number, if it fits. typenum's `USIZE` would drop the highest digits.
    const CHECKED_USIZE: Option<usize>;
}

pub type Plus<X, Y, Carry = B0> = <X as Number>::Plus<Y, Carry>;
pub type Digits<N> = <N as Number>::Digits;
pub type Less<X, Y> = <X as Number>::Less<Y, False>;
pub type NoMore<X, Y> = <X as Number>::Less<Y, True>;
pub type Equal<X, Y> = And<NoMore<X, Y>, NoMore<Y, X>>;
pub type Larger<X, Y> = <X as Number>::OrLarger<Y>;

impl Number for UTerm {
    type Half = U0;
    type IsOdd = False;
    type IsZero = True;
    type Doubled = U0;
    type Trimmed = U0;
    type Digits = U0;
    type PlusBit<Carry: Branch> = Carry::AppendedTo<U0>;
    type Plus<Other: Number, Carry: Branch> = Other::PlusBit<Carry>;
    type Less<Other: Number, Tie: Branch> = Or<Not<Other::IsZero>, Tie>;
    type OrLarger<Other: Number> = Other;
    const CHECKED_USIZE: Option<usize> = Some(0);
}

impl<High: Number, Low: Branch> Number for UInt<High, Low> {
    type Half = High;
    type IsOdd = Low;
    type IsZero = And<Not<Low>, High::IsZero>;
    type Doubled = UInt<Self, B0>;
    type Trimmed = Low::AppendedTo<High::Trimmed>;
    type Digits = <High::Digits as Number>::PlusBit<B1>;
    type PlusBit<Carry: Branch> = UInt<High::PlusBit<And<Low, Carry>>, Xor<Low, Carry>>;
    /// As on paper: the lowest digits, and then the rest with the carry.
    type Plus<Other: Number, Carry: Branch> = UInt<
        Plus<High, Other::Half, Carry::IfBit<Or<Low, Other::IsOdd>, And<Low, Other::IsOdd>>>,
        Xor<Xor<Low, Other::IsOdd>, Carry>,
    >;
    /// The higher digits decide. The lowest only break a tie between them.
    type Less<Other: Number, Tie: Branch> =
        High::Less<Other::Half, Low::IfBit<And<Other::IsOdd, Tie>, Or<Other::IsOdd, Tie>>>;
    type OrLarger<Other: Number> = IfNumber<Less<Self, Other>, Other, Self>;
    const CHECKED_USIZE: Option<usize> = match High::CHECKED_USIZE {
        Some(high) if high <= usize::MAX / 2 => Some(2 * high + Low::U8 as usize),
        _ => None,
    };
}

/// Compares a typenum with a constant limit.
///
/// Turning the limit into a typenum needs the bound `Const<LIMIT>: ToUInt`, which an alias cannot
/// state. So this one function is a trait, and its impl states that bound for every caller.
pub trait Within<const LIMIT: usize> {
    type Output: Branch;
}

pub type AtMost<N, const LIMIT: usize> = <N as Within<LIMIT>>::Output;

impl<N: Number, const LIMIT: usize> Within<LIMIT> for N
where
    Const<LIMIT>: ToUInt<Output: Number>,
{
    type Output = NoMore<N, U<LIMIT>>;
}

/// An HList of typenums.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be an HList of typenums",
    note = "the discs of a tower are written as `HList![U0, U1, U2]`"
)]
pub trait Numbers {
    /// The list up to its first number that is not less than `Limit`.
    type Under<Limit: Number>: Numbers;
    /// The list from that number on.
    type NotUnder<Limit: Number>: Numbers;
    /// This list, and then `Later`.
    type Append<Later: Numbers>: Numbers;
    type IsEmpty: Branch;
    /// Whether the numbers strictly increase, and the first is at least `Least`.
    type RisesFrom<Least: Number>: Branch;
    type Has<N: Number>: Branch;
    /// Whether a number is in both lists.
    type Meets<Other: Numbers>: Branch;
}

pub type Rises<List> = <List as Numbers>::RisesFrom<U0>;

impl Numbers for HNil {
    type Under<Limit: Number> = HNil;
    type NotUnder<Limit: Number> = HNil;
    type Append<Later: Numbers> = Later;
    type IsEmpty = True;
    type RisesFrom<Least: Number> = True;
    type Has<N: Number> = False;
    type Meets<Other: Numbers> = False;
}

impl<First: Number, Rest: Numbers> Numbers for HCons<First, Rest> {
    type Under<Limit: Number> =
        IfNumbers<Less<First, Limit>, HCons<First, Rest::Under<Limit>>, HNil>;
    type NotUnder<Limit: Number> = IfNumbers<Less<First, Limit>, Rest::NotUnder<Limit>, Self>;
    type Append<Later: Numbers> = HCons<First, Rest::Append<Later>>;
    type IsEmpty = False;
    type RisesFrom<Least: Number> = And<NoMore<Least, First>, Rest::RisesFrom<Plus<First, U1>>>;
    type Has<N: Number> = Or<Equal<First, N>, Rest::Has<N>>;
    type Meets<Other: Numbers> = Or<Other::Has<First>, Rest::Meets<Other>>;
}

/// An HList. frunk's length is a constant and not a type, and its reverse takes quadratic time.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be an HList",
    note = "in generic code, add a bound on the puzzle, such as `Solve`"
)]
pub trait List {
    type Len: Number;
    type ReversedOnto<Done>;
}

pub type Len<Items> = <Items as List>::Len;
pub type Reversed<Items> = <Items as List>::ReversedOnto<HNil>;

impl List for HNil {
    type Len = U0;
    type ReversedOnto<Done> = Done;
}

impl<Only> List for HList![Only] {
    type Len = U1;
    type ReversedOnto<Done> = HCons<Only, Done>;
}

/// Two items at a time, because 64 levels would be too deep for the next trait solver.
impl<X, Y, Rest: List> List for HList![X, Y, ...Rest] {
    type Len = Plus<Rest::Len, U2>;
    type ReversedOnto<Done> = Rest::ReversedOnto<HList![Y, X, ...Done]>;
}
