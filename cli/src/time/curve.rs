//! How one quantity of one series grows with the height, and the words for it.

use super::fit::{Fit, HIGH_DEGREE, Point, Polynomial, Shape};
use super::quantity::Quantity;

pub struct Curve {
    pub name: String,
    pub quantity: Quantity,
    pub points: Vec<Point>,
    pub fit: Option<Fit>,
    /// What each step adds, if the costs lie on a straight line. It is 0 if they are flat.
    pub slope: Option<f64>,
}

/// The slope of a straight line that no point misses by more than the share `noise`. It tries the
/// level line through the first point, and then the line from the first to the last.
pub fn slope(points: &[Point], noise: f64) -> Option<f64> {
    let [first, .., last] = points else { return None };
    let steps = |point: &Point| f64::from(point.height - first.height);
    let is_close = |slope: &f64| {
        let miss = |point: &Point| point.cost / (first.cost + slope * steps(point)) - 1.0;
        points.iter().all(|point| miss(point).abs() <= noise)
    };
    let rise = (last.cost - first.cost) / steps(last);
    // Any curve could hide in a gap of over a quarter of the range.
    let has_gap = points.windows(2).any(|two| steps(&two[1]) - steps(&two[0]) > steps(last) / 4.0);
    [0.0].into_iter().chain((rise > 0.0 && !has_gap).then_some(rise)).find(is_close)
}

impl Curve {
    /// The fit, if its shape is clear.
    pub fn clear_fit(&self) -> Option<Fit> {
        self.fit.filter(|fit| fit.shape != Shape::Unclear)
    }

    /// The finding in a few characters, if there is one.
    pub fn label(&self) -> Option<String> {
        Some(match (self.clear_fit(), self.slope) {
            (Some(Fit { shape: Shape::Exponential, p, .. }), _) => format!("×{p:.2} a step"),
            (Some(fit), _) => format!("degree {:.1}", fit.polynomial.degree),
            (None, Some(0.0)) => "flat".into(),
            (None, slope) => format!("+{} a step", self.quantity.show(slope?)),
        })
    }

    /// The finding as a sentence, or why there is none.
    pub fn finding(&self) -> String {
        let (name, top) = (self.quantity.name(), self.points.last().map_or(0, |top| top.height));
        match (self.clear_fit(), self.slope, self.fit) {
            (None, Some(0.0), _) => format!("{name} stays flat up to height {top}"),
            (None, Some(slope), _) => {
                let step = self.quantity.show(slope);
                format!("{name} grows by about {step} a step up to height {top}")
            }
            (_, _, Some(fit)) => describe(name, fit),
            _ => "cannot tell the growth: too few heights rise above noise; try taller ones".into(),
        }
    }
}

fn describe(name: &str, fit: Fit) -> String {
    let Fit { shape, p, p_error, lowest_height, points, polynomial, .. } = fit;
    // A growth near 1 needs more digits to say anything.
    let digits = if p < 1.1 { 4 } else { 2 };
    let exponential = format!("p^height, with p = {p:.digits$} ± {p_error:.digits$}");
    let Polynomial { degree, degree_error, .. } = polynomial;
    let power = format!("height^k, with k = {degree:.2} ± {degree_error:.2}");
    let (law, r_squared) = match shape {
        Shape::Exponential => (exponential, fit.r_squared),
        Shape::Polynomial => (power, polynomial.r_squared),
        Shape::Unclear => {
            let rival = if degree < HIGH_DEGREE { format!(", or {power}") } else { String::new() };
            let advice = "try more runs or taller heights";
            return format!("cannot tell the growth: perhaps {exponential}{rival}; {advice}");
        }
    };
    format!("{name} grows as {law} (R² = {r_squared:.4}, {points} heights from {lowest_height})")
}
