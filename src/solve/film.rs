//! Every board of the classic solution.
//!
//! The boards are all different, so one type that held them all would be slow to pass around. Each
//! node of the tree is a small type instead, which reads its board or names its two halves.

use core::marker::PhantomData;

use frunk_core::hlist::{HCons, HNil};
use typenum::Unsigned;

use super::stage::{Opening, Stage};
use crate::logic::{Reverse, Reversed};
use crate::puzzle::tower::WholeTower;
use crate::reflect::Reflect;
use crate::reflect::board::ReadBoard;
use crate::value::FilmValue;

/// The boards of a puzzle's solution, with the moves between them.
pub trait Film {
    /// The tree, as constants.
    const FILM: &'static FilmValue;
}

impl<P: WholeTower<Discs: Reverse<Output: Cross>>> Film for P
where
    Opening<P>: Stage,
{
    const FILM: &'static FilmValue = <Crossed<Reversed<P::Discs>, Opening<P>>>::SCENE;
}

/// The part of a solution in which `Discs`, largest first, cross the stage `S`.
pub struct Crossing<Discs, S>(PhantomData<(Discs, S)>);

/// A part of a film.
pub trait Scene {
    const SCENE: &'static FilmValue;
}

/// scene([], stage) = the board of the stage
impl<S: Stage> Scene for Crossing<HNil, S> {
    const SCENE: &'static FilmValue = &FilmValue::Still { board: S::Board::BOARD };
}

/// The general case would do for one disc, but this case halves the number of nodes.
impl<Only: Unsigned, S: Stage> Scene for Crossing<HCons<Only, HNil>, S> {
    const SCENE: &'static FilmValue = &FilmValue::Cut {
        before: &FilmValue::Still { board: <S::Before<Only> as Stage>::Board::BOARD },
        step: <S::Move<Only>>::VALUE,
        after: &FilmValue::Still { board: <S::After<Only> as Stage>::Board::BOARD },
    };
}

/// scene(largest :: rest, stage) = scene(rest, before), move(largest), scene(rest, after)
impl<Largest: Unsigned, Next, Rest, S: Stage> Scene
    for Crossing<HCons<Largest, HCons<Next, Rest>>, S>
where
    HCons<Next, Rest>: Cross,
{
    const SCENE: &'static FilmValue = &FilmValue::Cut {
        before: <Crossed<HCons<Next, Rest>, S::Before<Largest>>>::SCENE,
        step: <S::Move<Largest>>::VALUE,
        after: <Crossed<HCons<Next, Rest>, S::After<Largest>>>::SCENE,
    };
}

/// A list of discs whose [`Crossing`] is a [`Scene`] on every stage. Proving that once for the list
/// spares a proof for each board.
pub trait Cross {
    type Over<S: Stage>: Scene;
}

type Crossed<Discs, S> = <Discs as Cross>::Over<S>;

impl Cross for HNil {
    type Over<S: Stage> = Crossing<Self, S>;
}

impl<Only: Unsigned> Cross for HCons<Only, HNil> {
    type Over<S: Stage> = Crossing<Self, S>;
}

impl<Largest: Unsigned, Next, Rest> Cross for HCons<Largest, HCons<Next, Rest>>
where
    HCons<Next, Rest>: Cross,
{
    type Over<S: Stage> = Crossing<Self, S>;
}
