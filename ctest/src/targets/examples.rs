//! Fixed arguments for each function, and what its scalar name does with them on this machine.
//!
//! The arguments come from exact operations alone, so they are the same with any system libm.

use crate::catalog::{Function, Signature, Spread};
use crate::element::Element;
use crate::environment::{Effects, UNDERFLOW, effects_of};
use crate::inputs::{self, Case};
use crate::interface::{Batch, Entry, Interface};
use crate::library::Library;
use fastrand::Rng;
use half::f16;

const ORDINARY: usize = 192;
const EXTREME: usize = 384;
const MIXED: usize = 192;
/// Hard cases reach the slow path. They are optional, and so no part of a digest.
const HARD: usize = 8;

/// One call, with numbers as bits.
pub struct Example {
    pub arguments: [u64; 2],
    /// Every NaN has the same bits here.
    pub results: [u64; 2],
    pub effects: Effects,
    /// Architectures detect underflow before or after rounding.
    pub unspecified_flags: i32,
}

/// One function in one format.
pub struct Subject {
    pub function: &'static Function,
    /// The scalar name.
    pub name: String,
    /// Of one number, in bytes.
    pub size: usize,
    pub examples: Vec<Example>,
}

impl Subject {
    /// The examples that are the same everywhere.
    pub fn fixed_examples(&self) -> &[Example] {
        &self.examples[..ORDINARY + EXTREME + MIXED]
    }
}

/// Nearly log-uniform, for positive bounds.
fn between(low: f64, high: f64, rng: &mut Rng) -> f64 {
    f64::from_bits(rng.u64(low.to_bits()..=high.to_bits()))
}

/// Conversion from `f64` to half precision rounds twice on some CPUs, so here it does on all.
fn nearest<T: Element>(value: f64) -> f64 {
    T::nearest(if size_of::<T>() == 2 { f32::nearest(value) } else { value })
}

fn ordinary(function: &Function, rng: &mut Rng) -> Case {
    function.typical.map(|spread| match spread {
        Spread::LogUniform(low, high) => between(low, high, rng),
        uniform => inputs::draw(uniform, rng),
    })
}

fn unusual<T: Element>(function: &Function, rng: &mut Rng) -> f64 {
    let special = inputs::special_values::<T>();
    let magnitude = match rng.u32(0..8) {
        0 | 1 => T::from_raw(rng.u64(..)).to_f64(),
        2 => special[rng.usize(..special.len())],
        3 => inputs::near::<T>(if rng.bool() { 1.0 } else { T::min_normal() }, rng),
        4 if function.step != 0.0 => f64::from(rng.u32(1..400)) * function.step / 2.0,
        5 if !function.thresholds.is_empty() => {
            let threshold = function.thresholds[rng.usize(..function.thresholds.len())];
            inputs::near::<T>(nearest::<T>(threshold), rng)
        }
        6 => between(1e-20, 1e20, rng),
        _ => between(0.01, 2000.0, rng),
    };
    if rng.bool() { magnitude } else { -magnitude }
}

/// Sorted, so that most registers take one path as a whole.
fn extreme<T: Element>(function: &Function, rng: &mut Rng) -> Vec<Case> {
    let mut cases: Vec<Case> = if function.signature() == Signature::Binary {
        let magnitudes = [0.0, T::step(0.0, 1), 1.0, 3.0, T::max(), f64::INFINITY];
        let values = magnitudes.into_iter().flat_map(|x| [x, -x]).chain([0.5, f64::NAN]);
        values.clone().flat_map(|x| values.clone().map(move |y| [x, y])).collect()
    } else {
        inputs::special_values::<T>().into_iter().map(|x| [x, 0.0]).collect()
    };
    cases.resize_with(EXTREME, || {
        let second =
            if rng.bool() { unusual::<T>(function, rng) } else { ordinary(function, rng)[1] };
        [unusual::<T>(function, rng), second]
    });
    cases.sort_by(|a, b| a[0].total_cmp(&b[0]));
    cases
}

fn arguments<T: Element>(function: &Function) -> Vec<Case> {
    let rng = &mut Rng::with_seed(1);
    let mut cases: Vec<Case> = (0..ORDINARY).map(|_| ordinary(function, rng)).collect();
    cases.extend(extreme::<T>(function, rng));
    for _ in 0..MIXED {
        let from = if rng.u32(0..3) == 0 { ORDINARY..ORDINARY + EXTREME } else { 0..ORDINARY };
        cases.push(cases[rng.usize(from)]);
    }
    cases.extend(rng.choose_multiple(inputs::hard_cases::<T>(function), HARD));
    let quiet = |x: f64| if x.is_nan() { f64::NAN.copysign(x) } else { nearest::<T>(x) };
    cases.into_iter().map(|case| case.map(quiet)).collect()
}

fn subject<T: Element>(library: &Library, function: &'static Function) -> Subject {
    let name = Interface::Scalar.symbol::<T>(function);
    let entry = Entry::<T>::find(library, function, Interface::Scalar)
        .unwrap_or_else(|| panic!("{} lacks {name}", library.name));
    let cases = arguments::<T>(function);
    let mut batch = Batch::<T>::new(&cases);
    let example = |at| {
        let effects = effects_of(|| entry.run_range(&mut batch, at..at + 1));
        let results = batch.result(at);
        let barely_normal = results.iter().any(|y| y.abs() == T::min_normal());
        Example {
            arguments: batch.arguments.each_ref().map(|column| column[at].to_raw()),
            results: results.map(|y| T::from_f64(if y.is_nan() { f64::NAN } else { y }).to_raw()),
            effects,
            unspecified_flags: if barely_normal { UNDERFLOW } else { 0 },
        }
    };
    Subject {
        function,
        name,
        size: size_of::<T>(),
        examples: (0..cases.len()).map(example).collect(),
    }
}

/// Every chosen function in every format.
pub fn subjects(library: &Library) -> Vec<Subject> {
    let formats = [subject::<f64>, subject::<f32>, subject::<f16>];
    super::chosen_functions()
        .flat_map(|function| formats.map(|subject| subject(library, function)))
        .collect()
}

/// An exact function in `double` and `float`.
pub fn exact_subjects(library: &Library, function: &'static Function) -> [Subject; 2] {
    [subject::<f64>(library, function), subject::<f32>(library, function)]
}
