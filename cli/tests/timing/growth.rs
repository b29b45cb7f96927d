//! What the report and the plot say of the growth, on made-up costs of a known shape.

use crate::compare::compare;

#[test]
fn each_shape_is_named_and_no_other() {
    let wobble = |height: f64| 1.0 + 0.1 * (-1.0_f64).powf(height);
    let cases: [(&dyn Fn(f64) -> f64, _, _); 7] = [
        (&|height| 0.1 * wobble(height), "wall time stays flat up to height 20", "s (flat)"),
        (
            &|height| (0.1 + 0.004 * height) * wobble(height),
            "by about 4.40 ms a step",
            "s (+4.40 ms a step)",
        ),
        (&|height| 0.1 + 0.01 * height * height, "height^k, with k = 2.00", "s (degree 2.0)"),
        (&|height| 0.1 + 1e-5 * height.exp2(), "p^height, with p = 2.00", "s (×2.00 a step)"),
        // A jump at the end, a hump and a fall.
        (&|height| if height == 20.0 { 0.5 } else { 0.1 }, "cannot tell the growth", "s"),
        (&|height| if height == 10.0 { 0.5 } else { 0.1 }, "cannot tell the growth", "s"),
        (&|height| 0.5 - 0.02 * height, "cannot tell the growth", "s"),
    ];
    for (cost, finding, label) in cases {
        let rows = (0..=20).map(|height| format!("s,{height},{}\n", cost(height.into())));
        let csv = format!("series,height,wall_s\n{}", rows.collect::<String>());
        let ran = compare("shapes", &csv, &csv, "--plot -");
        assert_eq!(ran.stderr.matches(finding).count(), 2, "{}", ran.stderr);
        assert!(ran.success().lines().any(|line| line == format!("new: {label}")), "{label}");
    }
}

#[test]
fn a_short_rise_is_given_no_shape() {
    let csv = "series,height,wall_s\ns,0,0.1\ns,17,0.58\ns,18,0.7\ns,19,0.77\ns,20,0.92";
    let ran = compare("short-rise", csv, csv, "--plot -");
    assert!(
        ran.stderr.contains("cannot tell the growth: perhaps p^height, with"),
        "{}",
        ran.stderr
    );
    assert!(ran.success().lines().any(|line| line == "new: s"));
}

/// Sweeps of 0.1 + c * 2^height, in which the noise of each compile is 0.8 of the one before.
fn in_slow_spells(sweeps: usize, heights: usize, c: f64, runs: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut normal = || (0..12).map(|_| random.f64()).sum::<f64>() - 6.0;
    let (mut csv, mut spell) = (String::from("series,height,runs,wall_s,wall_runs_s\n"), normal());
    for sweep in 0..sweeps {
        let mut rows = vec![Vec::new(); heights];
        for height in (0..heights).cycle().take(heights * runs) {
            spell = 0.8 * spell + 0.6 * normal();
            rows[height].push((0.1 + c * (height as f64).exp2()) * (0.07 * spell).exp());
        }
        for (height, mut times) in rows.into_iter().enumerate() {
            let each = times.iter().map(f64::to_string).collect::<Vec<_>>().join(" ");
            times.sort_by(f64::total_cmp);
            csv += &format!("s{sweep},{height},{runs},{},{each}\n", times[runs / 2]);
        }
    }
    csv
}

#[test]
#[ignore = "slow"]
fn in_slow_spells_the_interval_holds_the_growth_nine_times_in_ten() {
    for (heights, c, runs) in [(21, 1e-5, 3), (13, 1e-2, 1)] {
        let new = in_slow_spells(100, heights, c, runs);
        let report = compare("spells", "series,height,wall_s\ns0,0,1", new, "").success();
        let holds = |finding: &&str| {
            let words: Vec<&str> = finding.splitn(4, ' ').collect();
            let [p, error] = [words[0], words[2]].map(|word| word.parse::<f64>().unwrap());
            (p - 2.0).abs() <= error + 1e-9
        };
        let held = report.split("grows as p^height, with p = ").skip(1).filter(holds).count();
        assert!(held >= 90, "{runs} runs: {held} of 100");
    }
}
