//! The things that a run costs.

use crate::units;

/// Shorter times measure the clock and the caches.
pub const NOISE_SECONDS: f64 = 1e-3;

#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Wall,
    Cpu,
    Peak,
}

impl Quantity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall time",
            Self::Cpu => "CPU time",
            Self::Peak => "peak memory",
        }
    }

    /// A figure with its unit.
    pub fn show(self, figure: f64) -> String {
        if self == Self::Peak { units::rounded(figure) + " MB" } else { units::time(figure) }
    }

    /// How far noise alone can move a figure, as a share of it.
    pub fn noise(self) -> f64 {
        if self == Self::Peak { 0.05 } else { 0.3 }
    }
}
