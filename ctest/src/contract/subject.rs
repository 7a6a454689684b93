//! A function under test, and the arguments that it is tested on.

use super::promise::Promise;
use crate::catalog::{Function, Signature};
use crate::element::{Element, hex};
use crate::environment::{Direction, Effects};
use crate::inputs::{self, Case};
use crate::interface::{Batch, Entry};
use crate::library::Library;
use crate::oracle::{Exact, exact};
use crate::{delicate, targets};
use fastrand::Rng;
use std::collections::HashSet;

/// Arguments with their exact results, which every library and clause shares.
pub struct Sample {
    pub(super) function: &'static Function,
    pub(super) cases: Vec<Case>,
    pub(super) exact: Vec<Vec<Exact>>,
    pub(super) seed: u64,
    pub(super) draws: usize,
}

impl Sample {
    pub fn new<T: Element>(function: &'static Function, draws: usize, seed: u64) -> Self {
        let mut cases = inputs::cases::<T>(function, draws, &mut Rng::with_seed(seed));
        cases.extend(delicate::cases::<T>(function));
        // Other targets are held to this machine's results on these.
        cases.extend(targets::fixed_arguments::<T>(function));
        let mut seen = HashSet::new();
        cases.retain(|case| seen.insert(case.map(f64::to_bits)));
        let exact = cases.iter().map(|&case| exact(function, case)).collect();
        Self { function, cases, exact, seed, draws }
    }
}

/// What the scalar name does with the sample in one direction.
pub struct Calls<T> {
    pub results: Batch<T>,
    pub effects: Vec<Effects>,
}

impl<T: Element> Calls<T> {
    pub fn new(entry: &Entry<T>, cases: &[Case], direction: Direction) -> Self {
        let mut results = Batch::new(cases);
        Self { effects: entry.run_each(&mut results, direction), results }
    }
}

pub struct Subject<'a, T> {
    pub library: &'a Library,
    pub sample: &'a Sample,
    /// The scalar name comes first.
    pub entries: Vec<Entry<T>>,
    calls: [Calls<T>; 4],
}

impl<'a, T: Element> Subject<'a, T> {
    pub fn new(library: &'a Library, sample: &'a Sample, entries: Vec<Entry<T>>) -> Self {
        let calls =
            Direction::ALL.map(|direction| Calls::new(&entries[0], &sample.cases, direction));
        Self { library, sample, entries, calls }
    }

    pub fn scalar(&self) -> &Entry<T> {
        &self.entries[0]
    }

    pub fn calls(&self, direction: Direction) -> &Calls<T> {
        &self.calls[direction as usize]
    }

    /// The scalar name's results to nearest.
    pub fn nearest(&self) -> &Batch<T> {
        &self.calls(Direction::Nearest).results
    }

    pub fn promise(&self, direction: Direction) -> Promise {
        Promise { correctly_rounded: self.library.correctly_rounded, direction }
    }

    pub fn run_scalar(&self, cases: &[Case]) -> Batch<T> {
        let mut batch = Batch::new(cases);
        self.scalar().run(&mut batch);
        batch
    }

    /// To nearest.
    pub fn is_within_bound(&self, error: f64) -> bool {
        let function = self.sample.function;
        let is_unary_half = size_of::<T>() == 2 && function.signature() != Signature::Binary;
        let bound = match size_of::<T>() {
            8 => function.bound[0],
            4 => function.bound[1],
            _ => 1.0,
        };
        if self.library.correctly_rounded || is_unary_half { error <= 0.5 } else { error < bound }
    }

    /// The arguments that the function reads.
    pub fn used<'c, N>(&self, case: &'c [N; 2]) -> &'c [N] {
        &case[..if self.sample.function.signature() == Signature::Binary { 2 } else { 1 }]
    }

    pub fn describe(&self, entry: &Entry<T>, case: Case) -> String {
        let arguments: Vec<String> = self.used(&case).iter().map(|&x| hex(x)).collect();
        format!("{}({})", entry.symbol, arguments.join(", "))
    }
}

/// The largest error among a call's results.
pub fn error_of<T: Element>(exact: &[Exact], got: [f64; 2]) -> f64 {
    exact.iter().zip(got).map(|(exact, got)| exact.error::<T>(got)).fold(0.0, f64::max)
}
