//! Checks one function in one format against each clause of the contract.

mod accuracy;
mod arrays;
mod environments;
mod faults;
mod landmarks;
mod same_bits;

pub use faults::expected as expected_effects;

pub use accuracy::Worst;

use crate::catalog::{Function, Signature};
use crate::element::{Element, hex};
use crate::inputs::{self, Case};
use crate::interface::{Batch, Entry, Interface};
use crate::library::Library;
use crate::oracle::{Exact, exact};
use fastrand::Rng;

/// Failures of one clause beyond this many are only counted.
const SHOWN_FAILURES: usize = 4;

/// Arguments with their exact results, which every library and clause shares.
pub struct Sample {
    function: &'static Function,
    cases: Vec<Case>,
    exact: Vec<Vec<Exact>>,
    seed: u64,
    draws: usize,
}

impl Sample {
    pub fn new<T: Element>(function: &'static Function, draws: usize, seed: u64) -> Self {
        let cases = inputs::cases::<T>(function, draws, &mut Rng::with_seed(seed));
        let exact = cases.iter().map(|&case| exact(function, case)).collect();
        Self { function, cases, exact, seed, draws }
    }
}

pub struct Verdict {
    pub worst: Worst,
    /// Empty if the contract holds.
    pub failures: Vec<String>,
}

/// A function under test.
struct Subject<'a, T> {
    library: &'a Library,
    sample: &'a Sample,
    /// The scalar name comes first.
    entries: Vec<Entry<T>>,
    /// The scalar name's results on the sample.
    results: Batch<T>,
}

impl<T: Element> Subject<'_, T> {
    fn scalar(&self) -> &Entry<T> {
        &self.entries[0]
    }

    fn run_scalar(&self, cases: &[Case]) -> Batch<T> {
        let mut batch = Batch::new(cases);
        self.scalar().run(&mut batch);
        batch
    }

    fn is_within_bound(&self, error: f64) -> bool {
        let bound = if size_of::<T>() == 4 { self.sample.function.bound[1] } else { 1.0 };
        if self.library.correctly_rounded { error <= 0.5 } else { error < bound }
    }

    /// The arguments that the function reads.
    fn used<'c>(&self, case: &'c Case) -> &'c [f64] {
        &case[..if self.sample.function.signature() == Signature::Binary { 2 } else { 1 }]
    }

    fn describe(&self, entry: &Entry<T>, case: Case) -> String {
        let arguments: Vec<String> = self.used(&case).iter().map(|&x| hex(x)).collect();
        format!("{}({})", entry.symbol, arguments.join(", "))
    }
}

/// The largest error among a call's results.
fn error_of<T: Element>(exact: &[Exact], got: [f64; 2]) -> f64 {
    exact.iter().zip(got).map(|(exact, got)| exact.error::<T>(got)).fold(0.0, f64::max)
}

pub fn check<T: Element>(library: &Library, sample: &Sample) -> Verdict {
    let (mut entries, mut failures) = (Vec::new(), Vec::new());
    for interface in Interface::runnable::<T>() {
        match Entry::<T>::find(library, sample.function, interface) {
            Some(entry) => entries.push(entry),
            None => failures.push(format!("{} is missing", interface.symbol::<T>(sample.function))),
        }
    }
    if entries.first().is_none_or(|entry| entry.interface != Interface::Scalar) {
        return Verdict { worst: Worst::default(), failures };
    }
    let mut subject = Subject { library, sample, entries, results: Batch::new(&[]) };
    subject.results = subject.run_scalar(&sample.cases);

    let (worst, inaccurate) = accuracy::bound(&subject);
    for (clause, found) in [
        ("error bound", inaccurate),
        ("range", accuracy::range(&subject)),
        ("symmetry", accuracy::symmetry(&subject)),
        ("landmark", landmarks::check(&subject)),
        ("same bits", same_bits::check(&subject)),
        ("errno and flags", faults::scalar(&subject)),
        ("signalling NaN", faults::signalling(&subject)),
        ("vector flags", faults::vector(&subject)),
        ("flush-to-zero", environments::flush_to_zero(&subject)),
        ("directed rounding", environments::directed(&subject)),
        ("arrays", arrays::check(&subject)),
    ] {
        let shown = found.iter().take(SHOWN_FAILURES);
        failures.extend(
            shown.map(|failure| {
                format!("{}, {clause} (of {}): {failure}", library.name, found.len())
            }),
        );
    }
    Verdict { worst, failures }
}
