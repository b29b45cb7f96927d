//! The judges on types. They know the rules of the game and no solver, so they can judge any.
//!
//! [`play`] plays one solution on one board. [`induction`] proves a solver for every height.

mod board;
pub mod induction;
pub mod play;
mod replay;
