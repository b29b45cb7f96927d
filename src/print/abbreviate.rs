//! Writes a solution as labels, with one tuple for each list and nothing for an empty one.

use frunk_core::hlist::HNil;

use super::labels::HasLabel;
use crate::puzzle::moves::Move;
use crate::walk::split::{One, Parts, Split, Three, TwoAndRest, UncheckedNode};

/// The items of a node, as a tuple. Each is a label, or a tuple of two or more items.
pub trait Abbreviate {
    type Items: Tuple;
}

pub type Abbreviated<N> = <<N as Abbreviate>::Items as Tuple>::Printed;
type Items<Part> = <UncheckedNode<Part> as Abbreviate>::Items;

impl Abbreviate for HNil {
    type Items = ();
}

impl<Source, Disc, Target> Abbreviate for Move<Source, Disc, Target>
where
    Self: HasLabel,
{
    type Items = (<Self as HasLabel>::Label,);
}

/// `Print` has checked the parts already, so this uses the quicker `Split`.
impl<X, Y, Z, S: Join> Abbreviate for Parts<X, Y, Z, S>
where
    X: Split<Output: Abbreviate>,
    Y: Split<Output: Abbreviate>,
    Z: Split<Output: Abbreviate>,
{
    type Items = S::Items<Items<X>, Items<Y>, Items<Z>>;
}

/// The items of a list of this shape, from those of its three parts.
pub trait Join {
    type Items<X: Tuple, Y: Tuple, Z: Tuple>: Tuple;
}

impl Join for One {
    type Items<X: Tuple, Y: Tuple, Z: Tuple> = X::Before<()>;
}

impl Join for Three {
    type Items<X: Tuple, Y: Tuple, Z: Tuple> = X::Before<Y::Before<Z::Before<()>>>;
}

impl Join for TwoAndRest {
    type Items<X: Tuple, Y: Tuple, Z: Tuple> = X::Before<Y::Before<Z>>;
}

pub trait Tuple {
    /// The tuple as it is printed. One item needs no parentheses.
    type Printed;
    /// This tuple as one item in front of `Rest`, unless it is empty.
    type Before<Rest: Tuple>: Tuple;
    type WithFirst<Item>: Tuple;
}

impl Tuple for () {
    type Printed = ();
    type Before<Rest: Tuple> = Rest;
    type WithFirst<Item> = (Item,);
}

macro_rules! tuples {
    ($(($($item:ident)*) prints $printed:ty, grows to $longer:ty;)*) => {$(
        impl<$($item),*> Tuple for ($($item,)*) {
            type Printed = $printed;
            type Before<Rest: Tuple> = Rest::WithFirst<$printed>;
            type WithFirst<Item> = $longer;
        }
    )*};
}

// A list of more than eight items gets another pair of parentheses for each seven.
tuples! {
    (P) prints P, grows to (Item, P);
    (P Q) prints Self, grows to (Item, P, Q);
    (P Q R) prints Self, grows to (Item, P, Q, R);
    (P Q R S) prints Self, grows to (Item, P, Q, R, S);
    (P Q R S T) prints Self, grows to (Item, P, Q, R, S, T);
    (P Q R S T U) prints Self, grows to (Item, P, Q, R, S, T, U);
    (P Q R S T U V) prints Self, grows to (Item, P, Q, R, S, T, U, V);
    (P Q R S T U V W) prints Self, grows to (Item, Self);
}
