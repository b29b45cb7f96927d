//! The fit, on made-up costs of a known shape.

use super::*;

const SEEDS: u64 = 20;

/// Costs of 0.1 + `rise`, each off by up to `noise` of itself.
fn made_up(heights: &[u32], rise: impl Fn(f64) -> f64, noise: f64, seed: u64) -> Vec<Point> {
    let mut random = fastrand::Rng::with_seed(seed);
    let point = |&height: &u32| {
        let cost = (0.1 + rise(height.into())) * (1.0 + noise * (2.0 * random.f64() - 1.0));
        Point { height, cost, noise: noise / 3f64.sqrt() }
    };
    heights.iter().map(point).collect()
}

fn up_to(top: u32) -> Vec<u32> {
    (0..=top).collect()
}

fn fit(points: &[Point]) -> Fit {
    Fit::new(points, 0.13, 0.0).unwrap()
}

#[test]
fn exact_data_gives_back_its_parameters() {
    let doubling = fit(&made_up(&up_to(20), |height| 1e-5 * height.exp2(), 0.0, 0));
    assert!((doubling.p - 2.0).abs() < 0.002 && doubling.r_squared > 0.9999, "{doubling:?}");
    assert!((doubling.at(30.0) / (1e-5 * 30f64.exp2()) - 1.0).abs() < 0.02);
    let square = fit(&made_up(&up_to(20), |height| 0.01 * height * height, 0.0, 0));
    assert!((square.at(100.0) / 100.1 - 1.0).abs() < 0.01, "{square:?}");
}

#[test]
fn noisy_exponentials_give_their_growth_within_the_error() {
    for (c, p) in [(1e-3, 1.5_f64), (1e-5, 2.0), (1e-9, 4.0)] {
        let mut misses = 0;
        for seed in 0..SEEDS {
            let fit = fit(&made_up(&up_to(20), |height| c * p.powf(height), 0.05, seed));
            assert!(fit.shape == Shape::Exponential && (fit.p / p - 1.0).abs() < 0.04, "{fit:?}");
            misses += u32::from((fit.p - p).abs() > fit.p_error);
        }
        assert!(misses <= 3, "{p}: {misses}");
    }
}

#[test]
fn noisy_polynomials_give_their_degree() {
    let doubling = vec![0, 25, 50, 100, 200, 400, 800];
    for (heights, degree) in [(up_to(20), 1), (up_to(20), 2), (up_to(20), 3), (doubling, 2)] {
        let top = f64::from(heights[heights.len() - 1]);
        for seed in 0..SEEDS {
            let fit =
                fit(&made_up(&heights, |height| 8.0 * (height / top).powi(degree), 0.05, seed));
            let miss = (fit.polynomial.degree - f64::from(degree)).abs();
            assert!(fit.shape == Shape::Polynomial && miss < 0.2, "{degree}: {fit:?}");
        }
    }
}

#[test]
fn lower_terms_do_not_make_a_polynomial_exponential() {
    for linear in [0.003, 0.01, 0.03, 0.1] {
        let rise = |height: f64| linear * height + 2e-4 * height.powi(3);
        assert_ne!(fit(&made_up(&up_to(20), rise, 0.0, 0)).shape, Shape::Exponential, "{linear}");
    }
}

#[test]
fn heavy_noise_gives_the_right_growth_or_none() {
    for noise in [0.1, 0.2, 0.4] {
        for seed in 0..SEEDS {
            let points = made_up(&up_to(20), |height| 6e-7 * height.exp2(), noise, seed);
            let found = Fit::new(&points, 0.13, 0.0).filter(|fit| fit.shape != Shape::Unclear);
            let is_right = |fit: Fit| fit.shape == Shape::Exponential && (fit.p - 2.0).abs() < 0.15;
            assert!(found.is_none_or(is_right), "{noise}: {found:?}");
        }
    }
}

#[test]
fn a_slow_run_at_a_low_height_is_left_out() {
    let mut points = made_up(&up_to(20), |height| 1e-5 * height.exp2(), 0.0, 0);
    points[2].cost = 1.0;
    assert!((fit(&points).p - 2.0).abs() < 0.002);
}

#[test]
fn too_few_points_above_the_noise_give_no_fit() {
    assert!(Fit::new(&made_up(&up_to(20), |_| 0.0, 0.2, 1), 0.13, 0.0).is_none());
    assert!(
        Fit::new(&made_up(&up_to(20), |height| 1e-7 * height.exp2(), 0.0, 1), 0.13, 0.0).is_none()
    );
    assert!(Fit::new(&[], 0.13, 0.0).is_none());
}
