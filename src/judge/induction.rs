//! Proves a solver for every height. This page is all that such a proof trusts.
//!
//! Larger discs never get in the way of smaller ones. So if the smaller discs are known to move as
//! one pile, a call is a game of two pieces: the largest disc, and that pile. The game has no numbers
//! in it, and so rustc can play it for a height that it does not know.

use core::ops::Sub;

use frunk_core::hlist::{HCons, HNil};
use typenum::{B1, False, Sub1, True, U0, UInt};

use crate::logic::{And, Branch, Or};
use crate::puzzle::moves::Move;
use crate::puzzle::rod::{Is, IsNot, Rod};
use crate::puzzle::ways::{Allows, ThreeRods, WayList};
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
/// A tower is a typenum N with no leading zero, for discs 0 to N - 1, or an HList of discs, largest
/// first. With no discs, the call must expand to `HNil`. Otherwise its parts are moves of the largest
/// disc, and calls that move all the rest. Only this crate implements the trait.
///
/// rustc checks a generic impl once, for all types. So a trait with `MovedBy` for its supertraits is
/// a theorem, and two impls prove it for every height. [`prove!`](crate::prove) writes all three for a
/// solver on typenums. By hand, they are:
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
/// The proof covers every height once it compiles. To use the theorem as a bound on one tower, rustc
/// goes down disc by disc, so a tall one needs a higher `recursion_limit`.
///
/// In a proof by hand, a reader must still see that:
///
/// - the theorem names the call that is used, and that call's `Claim` names the rods that are meant;
/// - both impls are there, and the step is for any tower that has a disc;
/// - the step assumes the theorem for one disc fewer, and neither impl assumes more. With any other
///   bound, the proof covers only the heights that meet it;
/// - a list of discs is in order. The proof goes by their places, and does not read their sizes.
pub trait MovedBy<Call, Ways = ThreeRods>: Proved<Call, Ways> {}

impl<Tower: Proved<Call, Ways>, Call, Ways> MovedBy<Call, Ways> for Tower {}

/// `MovedBy`, under a name that no other crate can write an impl for.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a tower that `{Call}` moves",
    note = "a tower is a typenum with no leading zero, or an HList of discs"
)]
pub trait Proved<Call, Ways>: Discs {}

impl<Call: Claim + Expand<Output: IsEmpty>, Ways> Proved<Call, Ways> for HNil {}
impl<Call: Claim + Expand<Output: IsEmpty>, Ways> Proved<Call, Ways> for U0 {}

/// Both pieces start on the source. The call's parts are played, and both must end on the target.
impl<Largest, Rest: Discs, Call: Claim + Expand<Output: ToTurn>, Ways> Proved<Call, Ways>
    for HCons<Largest, Rest>
where
    Turn<Call::Output>:
        Game<Largest, Rest, Ways, (Call::Source, Call::Source), End: AllOn<Call::Target, Rest>>,
{
}

/// N discs are disc N - 1, under a tower of N - 1.
impl<High, Low, Call, Ways> Proved<Call, Ways> for UInt<High, Low>
where
    Self: Sub<B1>,
    HCons<Sub1<Self>, Sub1<Self>>: Proved<Call, Ways>,
{
}

/// Plays a turn with the disc `Largest` and the pile `Rest`. `Start` is their two rods, in that order.
#[diagnostic::on_unimplemented(message = "a part far down this call's list breaks the rules")]
pub trait Game<Largest, Rest, Ways, Start> {
    /// Their rods after the turn.
    type End;
}

type End<Part, Largest, Rest, Ways, Start> = <Turn<Part> as Game<Largest, Rest, Ways, Start>>::End;

/// The turn that makes a move of the largest disc. A pile of no discs is never in its way.
impl<Source: Rod, Disc, Target: Rod, Largest, Rest: Discs, Ways: WayList, Big, Pile: Rod>
    Game<Largest, Rest, Ways, (Big, Pile)> for Move<Source, Disc, Target>
where
    Largest: IsTheOneMoved<Disc>,
    Source: LargestIsOn<Big>,
    Allows<Ways, Source, Target>: Allowed<Source, Target>,
    Or<And<IsNot<Pile, Source>, IsNot<Pile, Target>>, Rest::AreNone>: Clear<Source, Target, Pile>,
{
    type End = (Target, Pile);
}

/// The turn that moves the pile, by a call that is already proved for it.
pub struct MovePile<Call>(Call);

impl<Call: Claim<Source: Rod>, Largest, Rest: Discs, Ways, Big, Pile: Rod>
    Game<Largest, Rest, Ways, (Big, Pile)> for MovePile<Call>
where
    Rest: AlreadyProved<Call, Ways>,
    Or<Is<Call::Source, Pile>, Rest::AreNone>: RestAreOn<Call::Source, Pile>,
{
    type End = (Big, Call::Target);
}

/// A list is its first part, and then the others from where that leaves the pieces.
impl<First: ToTurn, Others: ToTurn, Largest, Rest, Ways, Start> Game<Largest, Rest, Ways, Start>
    for HCons<First, Others>
where
    Turn<First>: Game<Largest, Rest, Ways, Start>,
    Turn<Others>: Game<Largest, Rest, Ways, End<First, Largest, Rest, Ways, Start>>,
{
    type End = End<Others, Largest, Rest, Ways, End<First, Largest, Rest, Ways, Start>>;
}

impl<Largest, Rest, Ways, Start> Game<Largest, Rest, Ways, Start> for HNil {
    type End = Start;
}

/// Both pieces are on `Target`. A pile of no discs is on every rod.
pub trait AllOn<Target, Rest> {}

impl<Big, Pile: Rod, Target: Rod + LargestEndsOn<Big>, Rest: Discs> AllOn<Target, Rest>
    for (Big, Pile)
where
    Or<Is<Target, Pile>, Rest::AreNone>: RestEndOn<Target, Pile>,
{
}

/// A tower, and whether it is empty.
#[diagnostic::on_unimplemented(
    message = "the smaller discs are not known to be moved by any call",
    note = "the step must assume the theorem for the tower of one disc fewer"
)]
pub trait Discs: Sized {
    type AreNone: Branch;
}

impl Discs for HNil {
    type AreNone = True;
}

impl Discs for U0 {
    type AreNone = True;
}

impl<Largest, Rest> Discs for HCons<Largest, Rest> {
    type AreNone = False;
}

impl<High, Low> Discs for UInt<High, Low> {
    type AreNone = False;
}

// The rest of this page adds no rule. It is there for the words of the errors.

/// Marks a call as a [`MovePile`]. Each turn then has just one impl of `Game`, and rustc reports the
/// bound of that impl which fails.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no move, and has no `Claim`",
    note = "a move is `Move<Source, Disc, Target>`: a rod, a disc and a rod, in that order"
)]
pub trait ToTurn {
    type Output;
}

type Turn<Part> = <Part as ToTurn>::Output;

#[diagnostic::do_not_recommend]
impl<Call: Claim> ToTurn for Call {
    type Output = MovePile<Call>;
}

#[diagnostic::do_not_recommend]
impl<Source: Rod, Disc, Target: Rod> ToTurn for Move<Source, Disc, Target> {
    type Output = Self;
}

impl<First, Others> ToTurn for HCons<First, Others> {
    type Output = Self;
}

impl ToTurn for HNil {
    type Output = Self;
}

/// `Proved`, for an inner call. The attribute folds the errors of all lower levels into one.
#[diagnostic::on_unimplemented(
    message = "the smaller discs are not known to be moved by `{Call}`",
    note = "each inner call must be on one disc fewer, and be among the theorem's calls",
    note = "the step must assume the theorem for that smaller tower, under the same ways"
)]
pub trait AlreadyProved<Call, Ways> {}

#[diagnostic::do_not_recommend]
impl<Tower: Proved<Call, Ways>, Call, Ways> AlreadyProved<Call, Ways> for Tower {}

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
    "a call may move only its largest disc, `{Self}`, but this move takes `{Disc}`; of N discs, the largest is N - 1"
    IsTheOneMoved<Disc> holds if <Disc> Disc: IsTheOneMoved<Disc>;
    "the largest disc cannot leave {Self}, because it is on {Big}"
    LargestIsOn<Big> holds if <R> R: LargestIsOn<R>;
    "a call takes the smaller discs from {Source}, but they are on {Pile}"
    RestAreOn<Source, Pile> holds if <S, P> True: RestAreOn<S, P>;
    "the ways do not let a disc go from {Source} to {Target}"
    Allowed<Source, Target> holds if <S, T> True: Allowed<S, T>;
    "the largest disc cannot go from {Source} to {Target} while the rest are on {Pile}"
    Clear<Source, Target, Pile> holds if <S, T, P> True: Clear<S, T, P>;
    "a call claims to end on {Self}, but leaves the largest disc on {Big}"
    LargestEndsOn<Big> holds if <R> R: LargestEndsOn<R>;
    "a call claims to end on {Target}, but leaves the smaller discs on {Pile}"
    RestEndOn<Target, Pile> holds if <T, P> True: RestEndOn<T, P>;
}
