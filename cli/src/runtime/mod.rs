//! Solutions at run time. These share nothing with the solvers on types, and the tests compare them.
//!
//! `shortest` gives any move of any puzzle. `recursion` and `pegs` are the classic solver that
//! `hanoi solve` times.

pub mod pegs;
pub mod recursion;
pub mod shortest;

#[cfg(test)]
mod tests;
