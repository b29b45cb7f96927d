//! The walk that plays moves on a board.
//!
//! A disc that is larger than every disc in a stretch cannot get in its way. So each part is played
//! on the small discs alone, and the large ones are put back afterwards. Equal stretches then make
//! equal goals, which rustc works out once: 64 discs make under 200 distinct calls to play.

use core::marker::PhantomData;

use frunk_core::hlist::HNil;
use typenum::{True, U0, U1};

use super::board::{On, Towers};
use crate::logic::{And, Branch, IfNumber, Number, Numbers, Plus};
use crate::puzzle::moves::Move;
use crate::puzzle::rod::Rod;
use crate::puzzle::ways::{Allows, WayList};
use crate::walk::ceiling::{Ceiling, CeilingOf};
use crate::walk::split::{CheckedSplit, Node, Parts};

pub trait Replay: Ceiling {
    /// How far play gets from `Board`, whose discs are all under the node's ceiling.
    type From<Board: Towers, Ways: WayList>: Progress;
}

impl Replay for HNil {
    type From<Board: Towers, Ways: WayList> = Begun<Board>;
}

impl<Source: Rod, Disc: Number, Target: Rod> Replay for Move<Source, Disc, Target> {
    type From<Board: Towers, Ways: WayList> = PlayState<
        Board::Moved<IsLegal<Board, Ways, Source, Disc, Target>, Source, Target>,
        IfNumber<IsLegal<Board, Ways, Source, Disc, Target>, U1, U0>,
        IsLegal<Board, Ways, Source, Disc, Target>,
        Self,
    >;
}

/// The rule: the disc may go that way, it is on the source, and no smaller disc is on either rod.
type IsLegal<Board, Ways, Source, Disc, Target> = And<
    And<Allows<Ways, Source, Target>, <Board as Towers>::Has<Target>>,
    And<
        <On<Board, Source> as Numbers>::Has<Disc>,
        And<NoneUnder<On<Board, Source>, Disc>, NoneUnder<On<Board, Target>, Disc>>,
    >,
>;
type NoneUnder<Tower, Disc> = <<Tower as Numbers>::Under<Disc> as Numbers>::IsEmpty;

/// replay((x, y, z), board) = play_on(play_on(play_on(board, x), y), z)
impl<
    X: CheckedSplit<Node: Replay>,
    Y: CheckedSplit<Node: Replay>,
    Z: CheckedSplit<Node: Replay>,
    Shape,
> Replay for Parts<X, Y, Z, Shape>
{
    type From<Board: Towers, Ways: WayList> =
        PlayOn<PlayOn<PlayOn<Begun<Board>, Node<X>, Ways>, Node<Y>, Ways>, Node<Z>, Ways>;
}

/// How far play gets if it goes on from `SoFar` with the node `N`.
pub type PlayOn<SoFar, N, Ways> = <SoFar as Progress>::Continued<
    CeilingOf<N>,
    <N as Replay>::From<<SoFar as Progress>::Small<CeilingOf<N>>, Ways>,
>;

/// Play has reached `Board` by `Made` legal moves. Unless `IsLegal`, it stopped at the move `Last`.
pub struct PlayState<Board, Made, IsLegal, Last>(PhantomData<(Board, Made, IsLegal, Last)>);

pub type Begun<Board> = PlayState<Board, U0, True, ()>;

pub trait Progress {
    type Board: Towers;
    type Made: Number;
    type IsLegal: Branch;
    type Last;
    /// The board with only the discs under `Limit`, for the next node. It is empty if play has stopped.
    type Small<Limit: Number>: Towers;
    /// The progress of the whole game, given the progress `Next` of that node on those discs.
    type Continued<Limit: Number, Next: Progress>: Progress;
}

impl<Board: Towers, Made: Number, IsLegal: Branch, Last> Progress
    for PlayState<Board, Made, IsLegal, Last>
{
    type Board = Board;
    type Made = Made;
    type IsLegal = IsLegal;
    type Last = Last;
    type Small<Limit: Number> = Board::Small<IfNumber<IsLegal, Limit, U0>>;
    type Continued<Limit: Number, Next: Progress> = PlayState<
        Board::WithSmall<IfNumber<IsLegal, Limit, U0>, Next::Board>,
        Plus<Made, Next::Made>,
        And<IsLegal, Next::IsLegal>,
        IsLegal::If<Next::Last, Last>,
    >;
}
