//! What play does to a board.

use frunk_core::hlist::HNil;

use crate::logic::{And, Branch, IfNumbers, Not, Number, Numbers, Or, Rises};
use crate::puzzle::board::{FourthRod, Holding};
use crate::puzzle::rod::{A, B, C, D, Is, IsNot, Rod};

#[diagnostic::on_unimplemented(
    message = "this is not known to be a board, which lists its rods in the order A, B, C",
    note = "a board is `Board<Tower<A, _>, Tower<B, _>, Tower<C, _>>`",
    note = "in generic code, add the bound `Play`"
)]
pub trait Towers {
    /// The discs on a rod, top first.
    type On<R: Rod>: Numbers;
    type Has<R: Rod>: Branch;
    /// Whether each disc lies on a larger one.
    type IsInOrder: Branch;
    /// Whether no disc is on two rods.
    type IsDistinct: Branch;
    /// The board with only the discs under size `Limit`.
    type Small<Limit: Number>: Towers;
    /// The board with `Small` in place of those discs.
    type WithSmall<Limit: Number, Small: Towers>: Towers;
    /// The board with the discs of `Source` moved to the empty rod `Target`, if `IsMade`.
    type Moved<IsMade: Branch, Source: Rod, Target: Rod>: Towers;
}

impl<OnA: Numbers, OnB: Numbers, OnC: Numbers, Fourth: FourthRod> Towers
    for Holding<OnA, OnB, OnC, Fourth>
{
    type On<R: Rod> =
        IfNumbers<Is<R, A>, OnA, IfNumbers<Is<R, B>, OnB, IfNumbers<Is<R, C>, OnC, Fourth::Discs>>>;
    type Has<R: Rod> = Or<IsNot<R, D>, Fourth::Exists>;
    type IsInOrder = And<And<Rises<OnA>, Rises<OnB>>, And<Rises<OnC>, Rises<Fourth::Discs>>>;
    type IsDistinct = And<
        Not<Or<OnA::Meets<OnB>, OnC::Meets<Fourth::Discs>>>,
        Not<<OnA::Append<OnB> as Numbers>::Meets<OnC::Append<Fourth::Discs>>>,
    >;
    type Small<Limit: Number> = Holding<
        OnA::Under<Limit>,
        OnB::Under<Limit>,
        OnC::Under<Limit>,
        Fourth::With<<Fourth::Discs as Numbers>::Under<Limit>>,
    >;
    type WithSmall<Limit: Number, Small: Towers> = Holding<
        Stacked<Small::On<A>, OnA, Limit>,
        Stacked<Small::On<B>, OnB, Limit>,
        Stacked<Small::On<C>, OnC, Limit>,
        Fourth::With<Stacked<Small::On<D>, Fourth::Discs, Limit>>,
    >;
    type Moved<IsMade: Branch, Source: Rod, Target: Rod> = Holding<
        AfterMove<Self, A, IsMade, Source, Target>,
        AfterMove<Self, B, IsMade, Source, Target>,
        AfterMove<Self, C, IsMade, Source, Target>,
        Fourth::With<AfterMove<Self, D, IsMade, Source, Target>>,
    >;
}

pub type On<Board, R> = <Board as Towers>::On<R>;

/// The discs of `Small`, on top of those of `Tower` that are not under `Limit`.
type Stacked<Small, Tower, Limit> = <Small as Numbers>::Append<<Tower as Numbers>::NotUnder<Limit>>;

/// The discs on `R` in [`Towers::Moved`].
type AfterMove<Board, R, IsMade, Source, Target> = IfNumbers<
    And<IsMade, Is<R, Source>>,
    HNil,
    IfNumbers<And<IsMade, Is<R, Target>>, On<Board, Source>, On<Board, R>>,
>;
