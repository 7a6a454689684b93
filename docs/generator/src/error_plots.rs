//! Measures the built libraries against MPFR, and plots error against argument in `docs/plots/`.

use fastrand::Rng;
use plotters::coord::Shift;
use plotters::prelude::*;
use rayon::prelude::*;
use rvmath_ctest::catalog::{self, Function, Spread};
use rvmath_ctest::element::Element;
use rvmath_ctest::inputs::{Case, draw};
use rvmath_ctest::interface::{Batch, Entry, Interface};
use rvmath_ctest::library::{Library, root};
use rvmath_ctest::oracle::exact;
use rvmath_ctest::selection::fail;
use std::error::Error;

const BINS: usize = 48;
const SAMPLES_PER_BIN: usize = 512;
const COLUMNS: usize = 6;
const PANEL: (usize, usize) = (150, 105);
/// For `librvmath` and `librvmath_cr`.
const COLOURS: [RGBColor; 2] = [RGBColor(0, 74, 143), RGBColor(230, 140, 0)];

/// The argument that lies `share` of the way across a range.
fn across(spread: Spread, share: f64) -> f64 {
    match spread {
        Spread::Uniform(low, high) => low + (high - low) * share,
        Spread::LogUniform(low, high) => low * (high / low).powf(share),
    }
}

/// Each library's worst error in one bin of the typical range.
fn worst<T: Element>(entries: &[Entry<T>; 2], function: &Function, bin: usize) -> [f64; 2] {
    let rng = &mut Rng::with_seed(bin as u64);
    let [low, high] =
        [bin, bin + 1].map(|edge| across(function.typical[0], edge as f64 / BINS as f64));
    let spreads = [Spread::Uniform(low, high), function.typical[1]];
    let cases: Vec<Case> =
        (0..SAMPLES_PER_BIN).map(|_| spreads.map(|it| T::nearest(draw(it, rng)))).collect();
    let exact: Vec<_> = cases.iter().map(|&case| exact(function, case)).collect();
    entries.each_ref().map(|entry| {
        let mut batch = Batch::new(&cases);
        entry.run(&mut batch);
        let pairs =
            exact.iter().enumerate().flat_map(|(at, exact)| exact.iter().zip(batch.result(at)));
        pairs.map(|(exact, got)| exact.error::<T>(got)).fold(0.0, f64::max)
    })
}

fn plot_function<T: Element>(
    panel: &DrawingArea<SVGBackend, Shift>,
    libraries: &[Library; 2],
    function: &Function,
) -> Result<(), Box<dyn Error>> {
    let name = format!("{}{}", function.name, T::SUFFIX);
    let entries = libraries.each_ref().map(|library| {
        Entry::<T>::find(library, function, Interface::Array)
            .unwrap_or_else(|| fail(format!("{} lacks {name}", library.name)))
    });
    let errors: Vec<[f64; 2]> =
        (0..BINS).into_par_iter().map(|bin| worst(&entries, function, bin)).collect();
    let argument = |share: &f64| {
        let x = across(function.typical[0], *share);
        format!("{x:.2e}").parse::<f64>().expect("a number").to_string()
    };
    let mut chart = ChartBuilder::on(panel)
        .margin_top(4)
        .margin_right(16)
        .caption(name, ("sans-serif", 15))
        .x_label_area_size(22)
        .y_label_area_size(26)
        .build_cartesian_2d(0.0..1.0, 0.0..1.0)?;
    chart
        .configure_mesh()
        .disable_mesh()
        .set_all_tick_mark_size(2)
        .label_style(("sans-serif", 12))
        .x_labels(3)
        .y_labels(3)
        .x_label_formatter(&argument)
        .y_label_formatter(&f64::to_string)
        .draw()?;
    for (index, colour) in COLOURS.iter().enumerate().rev() {
        let points = errors
            .iter()
            .enumerate()
            .map(|(bin, it)| ((bin as f64 + 0.5) / BINS as f64, it[index]));
        chart.draw_series(LineSeries::new(points, colour))?;
    }
    Ok(())
}

fn plot<T: Element>(libraries: &[Library; 2], format: &str) -> Result<(), Box<dyn Error>> {
    let lines = catalog::vectorised().count().div_ceil(COLUMNS);
    let file = root().join(format!("docs/plots/error-{format}.svg"));
    let size = ((COLUMNS * PANEL.0) as u32, (lines * PANEL.1) as u32);
    let area = SVGBackend::new(&file, size).into_drawing_area();
    area.fill(&WHITE)?;
    for (panel, function) in area.split_evenly((lines, COLUMNS)).iter().zip(catalog::vectorised()) {
        plot_function::<T>(panel, libraries, function)?;
    }
    Ok(area.present()?)
}

fn main() {
    let libraries = Library::both();
    let plotted = plot::<f32>(&libraries, "float").and_then(|()| plot::<f64>(&libraries, "double"));
    plotted.unwrap_or_else(|error| fail(error));
}
