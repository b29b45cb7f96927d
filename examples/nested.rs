//! Lesson 3: the nested result that the library uses. Nothing is joined at all.
//!
//! ```text
//! hanoi(0, source, spare, target) = []
//! hanoi(n, source, spare, target) = [
//!     hanoi(n - 1, source, target, spare),
//!     move disc n - 1 from source to target,
//!     hanoi(n - 1, spare, source, target),
//! ]
//! ```
//!
//! It wins for two reasons. A goal holds only a height and three rods, so each height has at most
//! three distinct goals, and rustc remembers their answers. And rustc stores equal types once, so
//! the answer is a small graph that only looks like a tree of 2^n - 1 moves.
//!
//! It manages towers of up to 24 discs, with no `recursion_limit`.
//!
//! ```text
//! HANOI_HEIGHT=3 cargo run --example nested
//! ```

use std::io::{self, BufWriter, Write};
use std::ops::Sub;

use typed_hanoi::typenum::{B1, Sub1, U, U0, UInt};
use typed_hanoi::{A, B, C, HList, HNil, Move, MoveValue, Reflect, setting};

const TOO_TALL: &str = "a taller tower has too many moves to print";
const HEIGHT: usize = setting!("HANOI_HEIGHT").height(0..=24, TOO_TALL);

/// The moves for `Self` discs, as a nested list.
trait Hanoi<Source, Spare, Target> {
    type Output;
}

type Solved<N, Source, Spare, Target> = <N as Hanoi<Source, Spare, Target>>::Output;

/// hanoi(0, source, spare, target) = []
impl<Source, Spare, Target> Hanoi<Source, Spare, Target> for U0 {
    type Output = HNil;
}

/// hanoi(n, source, spare, target) = [before, move, after]
impl<High, Low, Source, Spare, Target> Hanoi<Source, Spare, Target> for UInt<High, Low>
where
    Self: Sub<B1>,
    Sub1<Self>: Hanoi<Source, Target, Spare> + Hanoi<Spare, Source, Target>,
{
    type Output = HList![
        Solved<Sub1<Self>, Source, Target, Spare>,
        Move<Source, Sub1<Self>, Target>,
        Solved<Sub1<Self>, Spare, Source, Target>,
    ];
}

/// The answer as a value. Equal lists are one constant, so this shares its parts as the type does.
enum Tree {
    Empty,
    Fork(&'static Tree, MoveValue, &'static Tree),
}

trait Read {
    const TREE: &'static Tree;
}

impl Read for HNil {
    const TREE: &'static Tree = &Tree::Empty;
}

impl<Before: Read, Step: Reflect<Value = MoveValue>, After: Read> Read
    for HList![Before, Step, After]
{
    const TREE: &'static Tree = &Tree::Fork(Before::TREE, Step::VALUE, After::TREE);
}

/// Names the answer in generic code only. Named in `main`, it would be walked as a whole tree.
const fn solve<N: Hanoi<A, B, C, Output: Read>>() -> &'static Tree {
    N::Output::TREE
}

fn write(tree: &Tree, out: &mut impl Write) -> io::Result<()> {
    let Tree::Fork(before, step, after) = tree else { return Ok(()) };
    write(before, out)?;
    writeln!(out, "{}", step.label())?;
    write(after, out)
}

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(solve::<U<HEIGHT>>(), &mut out)?;
    out.flush()
}
