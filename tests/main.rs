//! The library's tests, as one program, so that they all run side by side.
//!
//! Those marked `slow` try the tallest towers and the widest sweeps. `make test-all` runs them too.

mod common;

mod calls;
mod checker;
mod docs;
mod drawing;
mod induction;
mod installed;
mod lessons;
mod limits;
mod printing;
mod puzzles;
mod refusals;
mod restricted;
mod routes;
mod show;
mod slips;
mod steps;
mod trace;
mod ways;
