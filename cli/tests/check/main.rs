//! `hanoi check`, on sample files, on chosen lists and on seeded random ones.

#[path = "../common/mod.rs"]
mod common;
#[path = "../referee/mod.rs"]
mod referee;

mod cases;
mod chat;
mod random;
mod samples;
mod surroundings;
