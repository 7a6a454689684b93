//! Bars of time beside the peers', for the functions of libmvec.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use rvmath_bench::ratios::{ONE_ULP, fastest};
use rvmath_bench::table::Row;
use rvmath_ctest::catalog;
use std::error::Error;

/// A name, a colour, and the contenders of which the fastest is shown.
type Series = (&'static str, RGBColor, &'static [&'static str]);

const DARK_BLUE: RGBColor = RGBColor(0, 74, 143);
const LIGHT_BLUE: RGBColor = RGBColor(86, 180, 233);
const ORANGE: RGBColor = RGBColor(230, 140, 0);
const GREY: RGBColor = RGBColor(170, 170, 170);

pub const FAST: [Series; 4] = [
    ("rvmath, array", DARK_BLUE, &["rvmath/array"]),
    ("rvmath, 256-bit call", LIGHT_BLUE, &["rvmath/256"]),
    ("faster of SVML HA and SLEEF", ORANGE, ONE_ULP),
    ("libmvec (4 ULP)", GREY, &["libmvec/256"]),
];
pub const ROUNDED: [Series; 4] = [
    ("rvmath_cr, array", DARK_BLUE, &["rvmath_cr/array"]),
    ("rvmath_cr, 256-bit call", LIGHT_BLUE, &["rvmath_cr/256"]),
    ("SVML, correctly rounded", ORANGE, &["svml_cr/256"]),
    ("glibc, scalar (inexact)", GREY, &["glibc/scalar"]),
];

const WIDTH: u32 = 900;
const ROW_HEIGHT: u32 = 25;
/// Of a row's height.
const BAR: f64 = 0.2;

pub fn draw(rows: &[&Row], series: [Series; 4]) -> Result<String, Box<dyn Error>> {
    let functions: Vec<_> = catalog::vectorised().filter(|function| function.in_libmvec).collect();
    let count = functions.len() as f64;
    let mut svg = String::new();
    let size = (WIDTH, ROW_HEIGHT * functions.len() as u32 + 90);
    let root = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    root.fill(&WHITE)?;
    let font = TextStyle::from(("sans-serif", 15));
    let (legend, panels) = root.split_vertically(30);
    for ((name, colour, _), left) in series.into_iter().zip([70, 230, 440, 690]) {
        legend.draw(&Rectangle::new([(left, 10), (left + 12, 22)], colour.filled()))?;
        legend.draw_text(name, &font.pos(Pos::new(HPos::Left, VPos::Center)), (left + 18, 16))?;
    }
    for (panel, (format, suffix)) in
        panels.split_evenly((1, 2)).iter().zip([("float", "f"), ("double", "")])
    {
        let names: Vec<String> =
            functions.iter().map(|it| format!("{}{suffix}", it.name)).collect();
        let mut bars = Vec::new();
        for (line, name) in names.iter().enumerate() {
            let row = rows.iter().find(|row| row.function == *name);
            for (place, (_, colour, labels)) in series.iter().enumerate() {
                let top = count - line as f64 - BAR * (place as f64 + 0.5);
                bars.extend(
                    row.and_then(|row| fastest(row, labels)).map(|time| (time, top, colour)),
                );
            }
        }
        let longest = bars.iter().map(|&(time, ..)| time).fold(1.0, f64::max);
        let mut chart = ChartBuilder::on(panel)
            .margin(8)
            .x_label_area_size(44)
            .y_label_area_size(62)
            .build_cartesian_2d(0.0..longest * 1.02, 0.0..count)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .y_labels(0)
            .x_labels(8)
            .x_label_formatter(&f64::to_string)
            .max_light_lines(0)
            .label_style(font.clone())
            .x_desc(format!("{format}: nanoseconds per value (shorter is faster)"))
            .draw()?;
        chart.draw_series(bars.into_iter().map(|(time, top, colour)| {
            Rectangle::new([(0.0, top), (time, top - BAR)], colour.filled())
        }))?;
        for (line, name) in names.iter().enumerate() {
            let (x, y) = chart.backend_coord(&(0.0, count - line as f64 - 0.5));
            root.draw_text(name, &font.pos(Pos::new(HPos::Right, VPos::Center)), (x - 6, y))?;
        }
    }
    root.present()?;
    drop((root, legend, panels));
    Ok(svg)
}
