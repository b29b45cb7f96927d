//! The plot: costs against height, on a log scale.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::coord::combinators::BindKeyPoints;
use plotters::prelude::*;

use super::curve::Curve;
use super::quantity::Quantity;

/// The curves of one quantity.
pub type Panel = Vec<Curve>;

/// The Okabe-Ito colours, which stay apart for colour-blind readers.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];

const FONT: (&str, u32) = ("sans-serif", 16);

/// The panels side by side. The ground is opaque, so it reads the same on a dark page.
pub fn svg(panels: &[Panel]) -> Result<String> {
    let mut svg = String::new();
    {
        let size = (480 * panels.len() as u32, 380);
        let root = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        root.fill(&WHITE)?;
        for (panel, area) in panels.iter().zip(root.split_evenly((1, panels.len()))) {
            draw(panel, &area)?;
        }
        root.present()?;
    }
    Ok(svg)
}

fn draw(curves: &[Curve], area: &DrawingArea<SVGBackend<'_>, Shift>) -> Result<()> {
    let points = || curves.iter().flat_map(|curve| &curve.points);
    let (left, right) = extent(points().map(|point| point.height.into()));
    let (low, high) = extent(points().map(|point| point.cost));

    // The legend gets the top of the panel to itself.
    let (low, high) = (low / 1.5, high * 1.5);
    let high = high * (high / low).powf(0.11 * curves.len() as f64);
    let costs = (low..high).log_scale().with_key_points(ticks(low, high));

    let quantity = curves[0].quantity;
    let unit = if quantity == Quantity::Peak { "MB" } else { "s" };
    let mut chart = ChartBuilder::on(area)
        .margin(14)
        .x_label_area_size(42)
        .y_label_area_size(66)
        .build_cartesian_2d(left - 0.5..right + 0.5, costs)?;
    chart
        .configure_mesh()
        .x_desc("height")
        .y_desc(format!("{} ({unit})", quantity.name()))
        .x_labels(((right - left) as usize + 1).min(12))
        .x_label_formatter(&|height| format!("{height}"))
        .y_label_formatter(&|cost| format!("{}", *cost as f32))
        .label_style(FONT)
        .bold_line_style(BLACK.mix(0.12))
        .light_line_style(TRANSPARENT)
        .draw()?;

    for (curve, colour) in curves.iter().zip(COLOURS.into_iter().cycle()) {
        if let Some(fit) = curve.clear_fit() {
            let first = f64::from(fit.lowest_height).max(left);
            let last = curve.points.last().map_or(first, |point| point.height.into());
            let heights = (0..=60).map(|step| first + (last - first) * f64::from(step) / 60.0);
            let line = heights.map(|height| (height, fit.at(height)));
            chart.draw_series(LineSeries::new(line, colour.stroke_width(2)))?;
        } else {
            let joined = curve.points.iter().map(|point| (point.height.into(), point.cost));
            chart.draw_series(LineSeries::new(joined, colour.mix(0.4)))?;
        }
        let growth = curve.label().map(|label| format!(" ({label})")).unwrap_or_default();
        let dot = move |centre| Circle::new(centre, 4, colour.filled());
        let dots = curve.points.iter().map(|point| dot((point.height.into(), point.cost)));
        chart
            .draw_series(dots)?
            .label(curve.name.clone() + &growth)
            .legend(move |(x, y)| Circle::new((x + 8, y), 4, colour.filled()));
    }

    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::UpperLeft).label_font(FONT).legend_area_size(20);
    Ok(legend.background_style(WHITE.mix(0.85)).draw()?)
}

/// Round numbers for a log axis: 1, 2 and 5 in each decade, or only 1 if there are many.
fn ticks(low: f64, high: f64) -> Vec<f64> {
    let digits: &[f64] = if high / low < 1e4 { &[1.0, 2.0, 5.0] } else { &[1.0] };
    let decades = low.log10().floor() as i32..=high.log10().floor() as i32;
    let all = decades.flat_map(|decade| digits.iter().map(move |digit| digit * 10f64.powi(decade)));
    all.filter(|tick| (low..=high).contains(tick)).collect()
}

/// The least and the greatest value, or 1 and 1 if there are none.
fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let extent = values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    extent.unwrap_or((1.0, 1.0))
}
