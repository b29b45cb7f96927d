//! Proves a solver for every height. This page is all that such a proof trusts.
//!
//! Larger discs never get in the way of smaller ones. So if the smaller discs are known to move as
//! one pile, a call is a game of two pieces: the largest disc, and that pile. The game has no numbers
//! in it, and so rustc can play it for a height that it does not know.

use core::ops::Sub;

use frunk_core::hlist::{HCons, HNil};
use typenum::{B1, Sub1, True, U0, UInt};

use crate::logic::And;
use crate::puzzle::moves::Move;
use crate::puzzle::rod::{IsNot, Rod};
use crate::puzzle::ways::{Allows, AnyWay, WayList};
use crate::walk::Expand;

/// What a call claims to do: take its tower from one rod to another. [`MovedBy`] tests the claim.
///
/// ```
/// struct Hanoi<N, Source, Spare, Target>(N, Source, Spare, Target);
///
/// impl<N, Source, Spare, Target> typed_hanoi::Claim for Hanoi<N, Source, Spare, Target> {
///     type Source = Source;
///     type Target = Target;
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not say where it takes its tower",
    note = "each call in a proof implements `Claim`"
)]
pub trait Claim {
    /// The rod that the tower starts on.
    type Source;
    /// The rod that it ends on.
    type Target;
}

/// `Call` takes the tower `Self` where it [claims](Claim) to, by moves that are legal under `Ways`.
///
/// A tower is a typenum N, for discs 0 to N - 1, or an HList of discs, largest first. With no discs,
/// the call must expand to `HNil`. Otherwise its parts are moves of the largest disc, and calls that
/// move all the rest. Only this crate implements the trait.
///
/// rustc checks a generic impl once, for all types. So a trait with `MovedBy` for its supertraits is
/// a theorem, and two impls prove it for every height:
///
/// ```
/// use typed_hanoi::*;
///
/// struct Across<Discs, Near, Far>(Discs, Near, Far);
///
/// impl<Near, Far> Expand for Across<HNil, Near, Far> {
///     type Output = HNil;
/// }
///
/// impl<Largest, Rest, Near, Far> Expand for Across<HCons<Largest, Rest>, Near, Far> {
///     type Output = HList![
///         Across<Rest, Near, Far>,
///         Move<Near, Largest, B>,
///         Across<Rest, Far, Near>,
///         Move<B, Largest, Far>,
///         Across<Rest, Near, Far>,
///     ];
/// }
///
/// impl<Discs, Near, Far> Claim for Across<Discs, Near, Far> {
///     type Source = Near;
///     type Target = Far;
/// }
///
/// trait Crossed:
///     Sized + MovedBy<Across<Self, A, C>, Neighbours> + MovedBy<Across<Self, C, A>, Neighbours>
/// {
/// }
///
/// impl Crossed for HNil {}
/// impl<Largest, Rest: Crossed> Crossed for HCons<Largest, Rest> {}
/// ```
///
/// A reader must still see that:
///
/// - the theorem names the call that is used, and that call's `Claim` names the rods that are meant;
/// - both impls are there, and the step is for any tower that has a disc;
/// - the step assumes the theorem for one disc fewer, and neither impl assumes more. With any other
///   bound, the proof covers only the heights that meet it;
/// - a list of discs is in order. The proof goes by their places, and does not read their sizes;
/// - `Ways` are the rules that are meant. [`AnyWay`] allows rod `D` too.
pub trait MovedBy<Call, Ways = AnyWay>: Proved<Call, Ways> {}

impl<Tower: Proved<Call, Ways>, Call, Ways> MovedBy<Call, Ways> for Tower {}

/// `MovedBy`, under a name that no other crate can write an impl for.
#[diagnostic::on_unimplemented(
    message = "the smaller discs are not known to be moved by `{Call}`",
    note = "each inner call must be on one disc fewer, and be among the theorem's supertraits",
    note = "the step must assume the theorem for that smaller tower, under the same ways"
)]
pub trait Proved<Call, Ways>: Sized {}

impl<Call: Claim + Expand<Output: IsEmpty>, Ways> Proved<Call, Ways> for HNil {}
impl<Call: Claim + Expand<Output: IsEmpty>, Ways> Proved<Call, Ways> for U0 {}

impl<Largest, Rest, Call: Claim + Expand<Output: Effect>, Ways> Proved<Call, Ways>
    for HCons<Largest, Rest>
where
    Turn<Call::Output>: Game<Largest, Rest, Ways, Call::Source, Call::Source>,
    Call::Target:
        AllEndOn<BigAfter<Call::Output, Call::Source>, PileAfter<Call::Output, Call::Source>>,
{
}

/// N discs are disc N - 1, under a tower of N - 1.
impl<High, Low, Call, Ways> Proved<Call, Ways> for UInt<High, Low>
where
    Self: Sub<B1>,
    HCons<Sub1<Self>, Sub1<Self>>: Proved<Call, Ways>,
{
}

/// This turn can be played with the disc `Largest` on the rod `Big`, and the tower `Rest` on `Pile`.
#[diagnostic::on_unimplemented(message = "a part far down this call's list breaks the rules")]
pub trait Game<Largest, Rest, Ways, Big, Pile> {}

/// The turn that makes a move of the largest disc.
impl<Source: Rod, Disc, Target: Rod, Largest, Rest, Ways: WayList, Big, Pile: Rod>
    Game<Largest, Rest, Ways, Big, Pile> for Move<Source, Disc, Target>
where
    Largest: IsTheOneMoved<Disc>,
    Source: LargestIsOn<Big>,
    Allows<Ways, Source, Target>: Allowed<Source, Target>,
    And<IsNot<Pile, Source>, IsNot<Pile, Target>>: Clear<Source, Target, Pile>,
{
}

/// The turn that moves the pile, by a call that is already proved for it.
pub struct MovePile<Call>(Call);

impl<Call: Claim, Largest, Rest, Ways, Big, Pile> Game<Largest, Rest, Ways, Big, Pile>
    for MovePile<Call>
where
    Rest: Proved<Call, Ways>,
    Call::Source: RestAreOn<Pile>,
{
}

/// A list is its first part, and then the others from where that leaves the pieces.
impl<First: Effect, Others: Effect, Largest, Rest, Ways, Big, Pile>
    Game<Largest, Rest, Ways, Big, Pile> for HCons<First, Others>
where
    Turn<First>: Game<Largest, Rest, Ways, Big, Pile>,
    Turn<Others>: Game<Largest, Rest, Ways, BigAfter<First, Big>, PileAfter<First, Pile>>,
{
}

impl<Largest, Rest, Ways, Big, Pile> Game<Largest, Rest, Ways, Big, Pile> for HNil {}

/// Where a part leaves each piece, given the rod that the piece was on.
#[diagnostic::on_unimplemented(message = "a part of `{Self}` is no move, and has no `Claim`")]
pub trait Effect {
    /// Marks a call as a [`MovePile`]. Each turn then has just one impl of `Game`, and rustc reports
    /// the bound of that impl which fails.
    type Turn;
    type Big<Before>;
    type Pile<Before>;
}

type Turn<P> = <P as Effect>::Turn;
type BigAfter<P, Before> = <P as Effect>::Big<Before>;
type PileAfter<P, Before> = <P as Effect>::Pile<Before>;

impl<Call: Claim> Effect for Call {
    type Turn = MovePile<Call>;
    type Big<Before> = Before;
    type Pile<Before> = Call::Target;
}

impl<Source, Disc, Target> Effect for Move<Source, Disc, Target> {
    type Turn = Self;
    type Big<Before> = Target;
    type Pile<Before> = Before;
}

impl<First: Effect, Others: Effect> Effect for HCons<First, Others> {
    type Turn = Self;
    type Big<Before> = Others::Big<First::Big<Before>>;
    type Pile<Before> = Others::Pile<First::Pile<Before>>;
}

impl Effect for HNil {
    type Turn = Self;
    type Big<Before> = Before;
    type Pile<Before> = Before;
}

/// Declares the conditions above. Each holds in just one case, and has words for any other.
macro_rules! conditions {
    ($($message:literal $name:ident<$($of:ident),*> holds if <$($any:ident),*> $case:ty: $bound:path;)*) => {$(
        #[diagnostic::on_unimplemented(message = $message, label = "not proved")]
        pub trait $name<$($of),*> {}

        #[diagnostic::do_not_recommend]
        impl<$($any),*> $bound for $case {}
    )*};
}

conditions! {
    "with no discs to move, a call must expand to `HNil`"
    IsEmpty<> holds if <> HNil: IsEmpty;
    "a call may move only its largest disc, `{Self}`, but this move takes `{Disc}`"
    IsTheOneMoved<Disc> holds if <Disc> Disc: IsTheOneMoved<Disc>;
    "the largest disc cannot leave {Self}, because it is on {Big}"
    LargestIsOn<Big> holds if <R> R: LargestIsOn<R>;
    "a call takes the smaller discs from {Self}, but they are on {Pile}"
    RestAreOn<Pile> holds if <R> R: RestAreOn<R>;
    "the ways do not let a disc go from {Source} to {Target}"
    Allowed<Source, Target> holds if <S, T> True: Allowed<S, T>;
    "the largest disc cannot go from {Source} to {Target} while the rest are on {Pile}"
    Clear<Source, Target, Pile> holds if <S, T, P> True: Clear<S, T, P>;
    "a call claims to end on {Self}, but leaves the largest disc on {Big} and the rest on {Pile}"
    AllEndOn<Big, Pile> holds if <R> R: AllEndOn<R, R>;
}
