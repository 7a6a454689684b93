//! Times what may be far slower than a usual call: directed rounding, and plain arguments in
//! `librvmath_cr`.

use clap::Parser;
use fastrand::Rng;
use rvmath_bench::plain::FAMILIES;
use rvmath_bench::table::{CLIFFS, Row, Table, figure, setting};
use rvmath_ctest::catalog::{self, Function};
use rvmath_ctest::element::Element;
use rvmath_ctest::environment::{Direction, with_direction};
use rvmath_ctest::inputs::{self, Case};
use rvmath_ctest::interface::{Batch, Entry, Interface};
use rvmath_ctest::library::Library;
use rvmath_ctest::selection::fail;
use std::collections::BTreeMap;
use std::time::Instant;

const LENGTH: usize = 4096;
const ROUNDS: usize = 9;
const INTERFACES: [(&str, Interface); 3] = [
    ("scalar", Interface::Scalar),
    ("256", Interface::Vector('d', 32)),
    ("array", Interface::Array),
];

/// Prints the nanoseconds a value of typical arguments, and of plain ones that take much longer
#[derive(Parser)]
struct Options {
    /// Record all times in docs/data
    #[arg(long)]
    record: bool,
}

/// The least time of each library, interface and direction, which take turns.
fn time<T: Element>(
    libraries: &[Library],
    function: &Function,
    cases: &[Case],
) -> BTreeMap<String, f64> {
    let (mut batch, mut times) = (Batch::<T>::new(cases), BTreeMap::new());
    let runnable = INTERFACES.into_iter().filter(|it| Interface::runnable::<T>().contains(&it.1));
    let contenders =
        libraries.iter().flat_map(|library| runnable.clone().map(move |it| (library, it)));
    for (library, (label, interface)) in (0..ROUNDS).flat_map(|_| contenders.clone()) {
        let Some(entry) = Entry::<T>::find(library, function, interface) else { continue };
        let library = if library.correctly_rounded { "rvmath_cr" } else { "rvmath" };
        for (direction, suffix) in [(Direction::Nearest, ""), (Direction::Up, "/up")] {
            let start = Instant::now();
            with_direction(direction, || entry.run(&mut batch));
            let time = start.elapsed().as_nanos() as f64 / LENGTH as f64;
            let least = times.entry(format!("{library}/{label}{suffix}")).or_insert(time);
            *least = time.min(*least);
        }
    }
    times
}

fn rows<T: Element>(libraries: &[Library; 2], function: &Function) -> Vec<Row> {
    let row = |scenario: &str, libraries, draw: &dyn Fn(&mut Rng) -> Case| {
        let rng = &mut Rng::with_seed(1);
        let cases: Vec<Case> = (0..LENGTH).map(|_| draw(rng)).collect();
        let (name, times) =
            (format!("{}{}", function.name, T::SUFFIX), time::<T>(libraries, function, &cases));
        Row { scenario: scenario.into(), function: name, times }
    };
    let typical = row("typical", &libraries[..], &|rng| inputs::typical::<T>(function, rng));
    let epsilon = 0.5f64.powi(T::PRECISION as i32 - 1);
    let plain = FAMILIES
        .iter()
        .map(|(name, family)| row(name, &libraries[1..], &|rng| family(rng, epsilon)));
    // Only a family that takes thrice the usual time in some way is of interest.
    let is_slow =
        |row: &Row| row.times.iter().any(|(label, time)| *time > 3.0 * typical.times[label]);
    let slow: Vec<Row> = plain.filter(is_slow).collect();
    [typical].into_iter().chain(slow).collect()
}

fn main() {
    let (options, libraries) = (Options::parse(), Library::both());
    let mut table = Table { setting: setting(), rows: Vec::new() };
    for function in catalog::vectorised() {
        for row in [rows::<f32>(&libraries, function), rows::<f64>(&libraries, function)].concat() {
            let times = row.times.iter().map(|(label, &time)| format!(" {label} {}", figure(time)));
            println!("{}, {}:{}", row.function, row.scenario, times.collect::<String>());
            table.rows.extend(Some(row).filter(|row| !row.times.is_empty()));
        }
    }
    if options.record {
        table.write(CLIFFS).unwrap_or_else(|error| fail(error));
    }
}
