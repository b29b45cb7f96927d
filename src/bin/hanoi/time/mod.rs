//! `hanoi time`: two sweeps over heights, and the fit, table, files and plot that they share.

pub mod compile;
mod export;
mod fit;
mod plot;
pub mod run;
mod table;
