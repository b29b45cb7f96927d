// Bare replay: the least that the trait solver can do to play a list. It compares disc sizes, but
// has no verdict and no message, and an illegal move is a failed bound.
use typed_hanoi::typenum::{IsLess, True};
use typed_hanoi::{A, B, Board, C, HCons, HNil, Move, Moves, Tower};

trait Replay<List> {
    type Output;
}
impl<S> Replay<HNil> for S {
    type Output = S;
}
impl<S: Replay<H, Output: Replay<T>>, H, T> Replay<HCons<H, T>> for S {
    type Output = <S::Output as Replay<T>>::Output;
}
impl<S: Replay<List>, List> Replay<Moves<List>> for S {
    type Output = S::Output;
}

trait Takes<Disc> {}
impl<Disc> Takes<Disc> for HNil {}
impl<Disc: IsLess<Top, Output = True>, Top, Rest> Takes<Disc> for HCons<Top, Rest> {}

macro_rules! moves_between {
    ($($source:ident $target:ident $on:ident = $a:ident $b:ident $c:ident;)*) => {$(
        type $on<S, T, O> = Board<Tower<A, $a>, Tower<B, $b>, Tower<C, $c>>;
        impl<D, S, T: Takes<D>, O> Replay<Move<$source, D, $target>> for $on<HCons<D, S>, T, O> {
            type Output = $on<S, HCons<D, T>, O>;
        }
    )*};
}
moves_between!(A B AB = S T O; A C AC = S O T; B A BA = T S O; B C BC = O S T; C A CA = T O S; C B CB = O T S;);

const fn replay<Start: Replay<List, Output = Goal>, List, Goal>() {}
