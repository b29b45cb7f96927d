//! Fits cost = fixed + c * p^height and cost = fixed + c * height^degree, and picks the better.

mod search;
#[cfg(test)]
mod tests;

use serde::Serialize;

use self::search::Search;

/// A measured cost at one height.
#[derive(Clone, Copy)]
pub struct Point {
    pub height: u32,
    pub cost: f64,
    /// The standard error of the cost, as a share of it. It is 0 if there was only one run.
    pub noise: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Exponential,
    Polynomial,
    /// The data do not tell the two apart, or do not pin the better one down.
    Unclear,
}

/// The exponential fit, and the polynomial one within it. An error is for 95% confidence.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Fit {
    pub shape: Shape,
    pub fixed: f64,
    pub c: f64,
    /// The growth from one height to the next.
    pub p: f64,
    pub p_error: f64,
    /// How much of the variation in log(cost - fixed) it explains, above the noise.
    pub r_squared: f64,
    pub lowest_height: u32,
    pub points: usize,
    pub polynomial: Polynomial,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Polynomial {
    pub fixed: f64,
    pub c: f64,
    pub degree: f64,
    pub degree_error: f64,
    pub r_squared: f64,
}

/// Each shape has three parameters, so any three points fit it.
const PARAMETERS: usize = 3;

/// Heights from below the rise that the fit takes too, to settle the fixed cost.
const FLAT_POINTS: usize = 4;

/// The least noise that is believed. No real cost follows either shape more closely.
const LEAST_NOISE: f64 = 0.01;

/// An exponential less steep than this could be a polynomial with lower terms, however it fits.
const LOW_DEGREE: f64 = 4.0;

/// Where both shapes fit, a polynomial of a higher degree than this is not believed.
pub const HIGH_DEGREE: f64 = 8.0;

/// The widest errors that still make a finding, as shares of p and of the degree.
const WIDEST_P_ERROR: f64 = 0.1;
const WIDEST_DEGREE_ERROR: f64 = 0.3;

/// The correlation in a machine's slow spells, which is assumed if no repeated runs show theirs.
const SLOW_SPELLS: f64 = 0.8;

impl Fit {
    /// Fits `points`, which go from low to high, if enough of them cost more than `floor`.
    /// `correlation` is that of the noise at neighbouring points.
    pub fn new(points: &[Point], floor: f64, correlation: f64) -> Option<Self> {
        // A stray slow run at a low height is noise too, so only the tallest unbroken run counts.
        let risen = points.iter().rev().take_while(|point| point.cost > floor).count();
        let points = &points[points.len().saturating_sub(risen + FLAT_POINTS)..];
        if risen < PARAMETERS || points.len() == PARAMETERS {
            return None;
        }
        let top = f64::from(points.last()?.height);
        let exponential =
            Search::new(points, correlation, |share, steepness| (steepness * (share - 1.0)).exp());
        let polynomial = Search::new(points, correlation, f64::powf);
        let (exp, poly) = (exponential.best, polynomial.best);
        let slack = slack(points, exp.misfit.min(poly.misfit));

        let p = (exp.steepness / top).exp();
        let p_error = exponential.error(slack, |steepness| (steepness / top).exp());
        let degree_error = polynomial.error(slack, |degree| degree);
        // The wrong shape is a worse fault than a wide error, so it takes twice the evidence.
        let lead = (poly.misfit - exp.misfit) / (2.0 * slack);
        let is_exponential = match poly.steepness {
            HIGH_DEGREE.. => lead > -1.0,
            _ => lead > 1.0 && exp.steepness > LOW_DEGREE,
        };
        let is_polynomial = lead < -1.0;
        let shape = if is_exponential && p_error < WIDEST_P_ERROR * p {
            Shape::Exponential
        } else if is_polynomial && degree_error < WIDEST_DEGREE_ERROR * poly.steepness {
            Shape::Polynomial
        } else {
            Shape::Unclear
        };
        Some(Self {
            shape,
            fixed: exp.fixed,
            c: exp.rise / exp.steepness.exp(),
            p,
            p_error,
            r_squared: exponential.r_squared(floor),
            lowest_height: points[0].height,
            points: points.len(),
            polynomial: Polynomial {
                fixed: poly.fixed,
                c: poly.rise / top.powf(poly.steepness),
                degree: poly.steepness,
                degree_error,
                r_squared: polynomial.r_squared(floor),
            },
        })
    }

    pub fn at(&self, height: f64) -> f64 {
        let Polynomial { fixed, c, degree, .. } = self.polynomial;
        match self.shape {
            Shape::Polynomial => fixed + c * height.powf(degree),
            _ => self.fixed + self.c * self.p.powf(height),
        }
    }
}

/// How much more misfit than the `least` is still within 95% confidence.
///
/// The variance pools what the better shape leaves unexplained with what repeated runs showed.
fn slack(points: &[Point], least: f64) -> f64 {
    let repeated = || points.iter().filter(|point| point.noise > 0.0);
    let freedom = (points.len() - PARAMETERS + repeated().count()) as f64;
    let variance = (least + repeated().map(|point| point.noise.powi(2)).sum::<f64>()) / freedom;
    // This is within 4% of Student's t, for any degrees of freedom.
    let t = 1.96 + 2.5 / freedom + 8.3 / freedom.powi(3);
    t * t * variance.max(LEAST_NOISE.powi(2))
}

/// How far neighbouring heights are slow together, from how each of their runs missed the mean.
pub fn correlation(misses: &[Vec<f64>]) -> f64 {
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let alone: f64 = misses.iter().map(|runs| dot(runs, runs)).sum();
    let together: f64 = misses.windows(2).map(|pair| dot(&pair[0], &pair[1])).sum();
    if alone > 0.0 { (together / alone).clamp(0.0, SLOW_SPELLS) } else { SLOW_SPELLS }
}
