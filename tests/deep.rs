//! The tests that need a higher `recursion_limit`. The others must pass without one.

// frunk's operations take a goal for each item, and the next trait solver needs this to `Play` ten discs.
#![recursion_limit = "600"]

mod common;

mod flat;
mod solver;
