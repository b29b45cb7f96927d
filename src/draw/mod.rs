//! From values to text. All of it is `const fn`, so it serves compile time and run time alike.

pub mod canvas;
pub mod picture;
pub mod text;
pub mod words;
