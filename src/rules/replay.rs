//! Pops and pushes the discs, until a move breaks a rule.

use core::marker::PhantomData;
use core::ops::BitAnd;

use frunk_core::hlist::{HCons, HNil};
use typenum::{And, Eq, IsEqual, IsLess, Le};

use crate::logic::{Branch, If};
use crate::puzzle::board::{Board, Holding};
use crate::puzzle::moves::Move;
use crate::puzzle::rod::{A, B, C};

/// The state after a move or a list of them: a board, or [`Stuck`].
#[diagnostic::on_unimplemented(
    message = "this list holds something that is not a move",
    note = "a move is `Move<Source, Disc, Target>`, with a typenum disc and two different rods"
)]
pub trait Replay<List> {
    type Output;
}

/// The state after an illegal move. It collects the moves that follow, and their count gives the
/// number of the illegal one, so that legal play needs no counter.
pub struct Stuck<Move, Board, Skipped = HNil>(PhantomData<(Move, Board, Skipped)>);

/// replay(stuck, list) = stuck, having skipped the list
impl<Move, Board, Skipped, List> Replay<List> for Stuck<Move, Board, Skipped> {
    type Output = Stuck<Move, Board, HCons<List, Skipped>>;
}

/// replay(board, []) = board
#[diagnostic::do_not_recommend]
impl<X, Y, Z> Replay<HNil> for Board<X, Y, Z> {
    type Output = Self;
}

/// replay(board, head :: tail) = replay(replay(board, head), tail)
///
/// `Output = Middle` is a `let`. rustc would go over a call's bounds again at each mention of it.
#[diagnostic::do_not_recommend]
impl<X, Y, Z, Head, Tail, Middle, End> Replay<HCons<Head, Tail>> for Board<X, Y, Z>
where
    Self: Replay<Head, Output = Middle>,
    Middle: Replay<Tail, Output = End>,
{
    type Output = End;
}

macro_rules! replay_moves {
    ($($source:ident to $target:ident: $board:ident = $a:ident $b:ident $c:ident;)*) => {$(
        type $board<Source, Target, Spare> = Holding<$a, $b, $c>;

        /// Nothing can leave an empty rod.
        #[diagnostic::do_not_recommend]
        impl<Disc, Target, Spare> Replay<Move<$source, Disc, $target>>
            for $board<HNil, Target, Spare>
        {
            type Output = Stuck<Move<$source, Disc, $target>, Self>;
        }

        /// replay(board, move) = if allowed then pop the source and push the target, else stuck
        #[diagnostic::do_not_recommend]
        impl<Disc, Top, Rest, Target, Spare> Replay<Move<$source, Disc, $target>>
            for $board<HCons<Top, Rest>, Target, Spare>
        where
            Target: Allow<Disc, Top>,
        {
            type Output = If<
                Target::Output,
                $board<Rest, HCons<Top, Target>, Spare>,
                Stuck<Move<$source, Disc, $target>, Self>,
            >;
        }
    )*};
}

// Each row says what parts rods A, B and C play in a move.
replay_moves! {
    A to B: ForAB = Source Target Spare;
    A to C: ForAC = Source Spare Target;
    B to A: ForBA = Target Source Spare;
    B to C: ForBC = Spare Source Target;
    C to A: ForCA = Target Spare Source;
    C to B: ForCB = Spare Target Source;
}

/// Whether a list of discs may take `Disc` from a tower that has `Top` on top.
pub trait Allow<Disc, Top> {
    type Output: Branch;
}

/// allow([], disc, top) = disc == top
impl<Disc: IsEqual<Top, Output: Branch>, Top> Allow<Disc, Top> for HNil {
    type Output = Eq<Disc, Top>;
}

/// allow(under :: _, disc, top) = disc == top and disc < under
impl<Disc, Top, Under, Rest> Allow<Disc, Top> for HCons<Under, Rest>
where
    Disc: IsLess<Under> + IsEqual<Top, Output: BitAnd<Le<Disc, Under>, Output: Branch>>,
{
    type Output = And<Eq<Disc, Top>, Le<Disc, Under>>;
}
