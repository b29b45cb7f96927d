//! Lesson 4: the recursion tree, drawn from the types.
//!
//! Each goal is a type here, and its impl names its subgoals. The program follows the impls that
//! rustc chose, and marks a goal as a repeat when it is the very same type as an earlier one. rustc
//! resolves a repeat from its cache, so the count at the end compares the work of a run-time
//! recursion with the work of the compiler.
//!
//! It manages towers of up to 16 discs. Try `HANOI_HEIGHT=3 cargo run --example trace`.

use std::any::TypeId;
use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Sub;

use typed_hanoi::typenum::{B1, Sub1, U, U0, UInt, Unsigned};
use typed_hanoi::{A, B, C, Move, Reflect, RodValue, setting};

const TOO_TALL: &str = "a taller tree is too long to read";
const HEIGHT: usize = setting!("HANOI_HEIGHT").height(0..=16, TOO_TALL);

/// One call of the recursion.
struct Goal<N, Source, Spare, Target>(N, Source, Spare, Target);

/// Draws a goal and all that is under it.
trait Draw {
    fn draw(tree: &mut Tree, depth: usize);
}

/// hanoi(0, source, spare, target) has nothing under it.
impl<Source: Rod, Spare: Rod, Target: Rod> Draw for Goal<U0, Source, Spare, Target> {
    fn draw(tree: &mut Tree, depth: usize) {
        tree.goal::<U0, Source, Spare, Target>(depth);
    }
}

/// hanoi(n, source, spare, target) has a goal, a move and a goal under it.
impl<High, Low, Source: Rod, Spare: Rod, Target: Rod> Draw
    for Goal<UInt<High, Low>, Source, Spare, Target>
where
    UInt<High, Low>: Unsigned + Sub<B1, Output: Unsigned>,
    Goal<Sub1<UInt<High, Low>>, Source, Target, Spare>: Draw,
    Goal<Sub1<UInt<High, Low>>, Spare, Source, Target>: Draw,
{
    fn draw(tree: &mut Tree, depth: usize) {
        tree.goal::<UInt<High, Low>, Source, Spare, Target>(depth);
        Goal::<Sub1<UInt<High, Low>>, Source, Target, Spare>::draw(tree, depth + 1);
        tree.line(depth + 1, Move::<Source, Sub1<UInt<High, Low>>, Target>::VALUE.label());
        Goal::<Sub1<UInt<High, Low>>, Spare, Source, Target>::draw(tree, depth + 1);
    }
}

/// A short name for the bounds on a rod.
trait Rod: Reflect<Value = RodValue> + 'static {}
impl<R: Reflect<Value = RodValue> + 'static> Rod for R {}

#[derive(Default)]
struct Tree {
    text: String,
    calls: usize,
    distinct: HashSet<TypeId>,
}

impl Tree {
    fn goal<N: Unsigned, Source: Rod, Spare: Rod, Target: Rod>(&mut self, depth: usize) {
        self.calls += 1;
        let is_new = self.distinct.insert(TypeId::of::<Goal<N, Source, Spare, Target>>());
        let mark = if is_new { "" } else { "  (repeat)" };
        let [source, spare, target] =
            [Source::VALUE, Spare::VALUE, Target::VALUE].map(RodValue::letter);
        self.line(depth, format!("hanoi({}, {source} to {target} by {spare}){mark}", N::USIZE));
    }

    fn line(&mut self, depth: usize, line: impl Display) {
        self.text += &format!("{}{line}\n", "|  ".repeat(depth));
    }
}

fn main() -> io::Result<()> {
    let mut tree = Tree::default();
    Goal::<U<HEIGHT>, A, B, C>::draw(&mut tree, 0);
    tree.line(0, format!("calls: {}, distinct goals: {}", tree.calls, tree.distinct.len()));
    match io::stdout().write_all(tree.text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
