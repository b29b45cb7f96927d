//! Four rods, by the method of Frame and Stewart, which Bousch proved shortest in 2014.
//!
//! Park the small discs on a spare rod, using all four. Move the large ones with the three rods that
//! are left, and bring the small ones back on top. Of N discs, the best number to call large is the
//! largest t with 1 + 2 + ... + t <= N.
//!
//! This has no proof for every height, because `MovedBy` sets aside one disc and this sets aside
//! several. The tests check each height that `FourRods` allows.

use core::marker::PhantomData;
use core::ops::{Add, Sub};

use typenum::{Add1, B1, Diff, False, IsLess, Le, Sub1, True, U0, UInt};

use super::classic::Transfer;
use crate::puzzle::standard::{Height, HeightOf};
use crate::walk::split::Optimal;
use crate::{A, B, C, D, Expand, FourRods, HCons, HList, HNil};

/// Takes discs 0 to `N - 1` from `Source` to `Target`. The small ones wait on `Park`.
pub struct FrameStewart<N, Source, Park, Spare, Target>(
    PhantomData<(N, Source, Park, Spare, Target)>,
);

impl<Source, Park, Spare, Target> Expand for FrameStewart<U0, Source, Park, Spare, Target> {
    type Output = HNil;
}

impl<High, Low, Source, Park, Spare, Target> Expand
    for FrameStewart<UInt<High, Low>, Source, Park, Spare, Target>
where
    True: SetAside<UInt<High, Low>, UInt<High, Low>, U0>,
{
    type Output = HList![
        FrameStewart<Small<UInt<High, Low>>, Source, Target, Spare, Park>,
        Transfer<Large<UInt<High, Low>>, Source, Spare, Target>,
        FrameStewart<Small<UInt<High, Low>>, Park, Source, Spare, Target>,
    ];
}

type Small<N> = <True as SetAside<N, N, U0>>::Small;
type Large<N> = <True as SetAside<N, N, U0>>::Large;

/// The search for t. It sets discs aside, largest first, and pays 1 for the first, 2 for the second
/// and so on, from a `Budget` that starts as the number of discs.
///
/// `N` discs are left, and `T` are set aside. `Self` says whether the budget covers one more.
pub trait SetAside<N, Budget, T> {
    /// The number of discs that are left in the end.
    type Small;
    /// The list of those that are set aside from here on.
    type Large;
}

impl<N, Budget, T> SetAside<N, Budget, T> for False {
    type Small = N;
    type Large = HNil;
}

impl<N: Sub<B1>, Budget: Sub<Add1<T>>, T: Add<B1>> SetAside<N, Budget, T> for True
where
    Add1<T>: IsLess<Left<Budget, T>>,
    CoversMore<Budget, T>: SetAside<Sub1<N>, Left<Budget, T>, Add1<T>>,
{
    type Small = <CoversMore<Budget, T> as SetAside<Sub1<N>, Left<Budget, T>, Add1<T>>>::Small;
    type Large = HCons<
        Sub1<N>,
        <CoversMore<Budget, T> as SetAside<Sub1<N>, Left<Budget, T>, Add1<T>>>::Large,
    >;
}

/// The budget once disc number `T + 1` is paid for, and whether it then covers `T + 2`.
type Left<Budget, T> = Diff<Budget, Add1<T>>;
type CoversMore<Budget, T> = Le<Add1<T>, Left<Budget, T>>;

impl<const HEIGHT: usize> Expand for FourRods<HEIGHT>
where
    Self: Height,
{
    type Output = Optimal<Self, FrameStewart<HeightOf<Self>, A, B, C, D>>;
}
