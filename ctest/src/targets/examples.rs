//! Arguments for each function, and what its scalar name does with them on this machine.
//!
//! The fixed arguments come from exact operations alone, so they are the same with any system libm.

use super::chosen::chosen_functions;
use crate::catalog::{Function, Signature, Spread};
use crate::delicate;
use crate::element::{Element, same};
use crate::environment::{Direction, Effects, INEXACT, UNDERFLOW, with_direction};
use crate::inputs::{self, Case};
use crate::interface::{Batch, Entry, Interface, MOST_LANES};
use crate::library::Library;
use fastrand::Rng;
use half::f16;
use std::collections::HashMap;

const ORDINARY: usize = 192;
const EXTREME: usize = 384;
const MIXED: usize = 192;
/// Hard cases reach the slow path.
const HARD: usize = 8;
/// Of each kind that [`delicate_arguments`] tells apart.
const DELICATE: usize = 24;
/// Emulators are slow in directed modes, so each takes one in this many of the fixed arguments.
const DIRECTED_STRIDE: usize = 6;

/// One call, with numbers as bits.
pub struct Example {
    pub arguments: [u64; 2],
    pub results: [u64; 2],
    pub effects: Effects,
    pub unspecified_flags: i32,
}

/// One function in one format.
pub struct Subject {
    pub function: &'static Function,
    /// The scalar name.
    pub name: String,
    /// Of one number, in bytes.
    pub size: usize,
    /// Whether its results in a directed mode only have to be close. They are then those to nearest.
    pub ignores_direction: bool,
    /// For each direction. A register of quiet NaNs comes first, for the library's first call.
    pub examples: [Vec<Example>; 4],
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

/// Those that a digest covers.
pub fn fixed_arguments<T: Element>(function: &Function) -> Vec<Case> {
    let rng = &mut Rng::with_seed(1);
    let mut cases: Vec<Case> = (0..ORDINARY).map(|_| ordinary(function, rng)).collect();
    cases.extend(extreme::<T>(function, rng));
    for _ in 0..MIXED {
        let from = if rng.u32(0..3) == 0 { ORDINARY..ORDINARY + EXTREME } else { 0..ORDINARY };
        cases.push(cases[rng.usize(from)]);
    }
    let quiet = |x: f64| if x.is_nan() { f64::NAN.copysign(x) } else { nearest::<T>(x) };
    cases.into_iter().map(|case| case.map(quiet)).collect()
}

pub fn scalar_name<T: Element>(library: &Library, function: &Function) -> Entry<T> {
    Entry::find(library, function, Interface::Scalar)
        .unwrap_or_else(|| panic!("{} lacks {}", library.name, function.name))
}

/// A few of each kind: exact, overflowing in one direction only, underflowing, and so on.
fn delicate_arguments<T: Element>(function: &Function) -> Vec<Case> {
    let (entry, rng) = (scalar_name::<T>(&Library::both()[1], function), &mut Rng::with_seed(1));
    let mut cases = [delicate::cases::<T>(function), inputs::edges::<T>(function)].concat();
    rng.shuffle(&mut cases);
    let [down, up] = [Direction::Down, Direction::Up].map(|direction| {
        let mut batch = Batch::new(&cases);
        (entry.run_each(&mut batch, direction), batch)
    });
    let mut counts = HashMap::new();
    let mut is_wanted = |&at: &usize| {
        let [low, high] = [&down, &up].map(|(_, batch)| batch.result(at)[0]);
        let is_plain = |y: f64| [0.0, 1.0, cases[at][0].abs()].contains(&y.abs());
        let flags = [&down, &up].map(|(effects, _)| effects[at].without(INEXACT).flags);
        let count =
            counts.entry((low == high, is_plain(low) || is_plain(high), flags)).or_insert(0);
        *count += 1;
        *count <= DELICATE
    };
    let chosen = (0..cases.len()).filter(&mut is_wanted).map(|at| cases[at]);
    chosen.chain(rng.choose_multiple(inputs::hard_cases::<T>(function), HARD)).collect()
}

/// Which calls must not raise inexact: those with special values, and a result that no direction moves.
fn silent<T: Element>(function: &Function, cases: &[[T; 2]]) -> Vec<bool> {
    let entry = scalar_name::<T>(&Library::both()[1], function);
    let [down, up] = [Direction::Down, Direction::Up].map(|direction| {
        let mut batch = Batch::of_elements(cases);
        with_direction(direction, || entry.run(&mut batch));
        batch
    });
    let is_silent = |(at, case): (usize, &[T; 2])| {
        let ([x, y], result) = (case.map(T::to_f64), up.result(at)[0]);
        let special = |x: f64| x == 0.0 || !x.is_finite();
        let by_second = function.signature() == Signature::Binary && (x == 1.0 || special(y));
        same(down.result(at)[0], result) && (special(x) || special(result) || by_second)
    };
    cases.iter().enumerate().map(is_silent).collect()
}

fn examples<T: Element>(
    entry: &Entry<T>,
    cases: &[[T; 2]],
    is_silent: &[bool],
    direction: Direction,
    ignores_direction: bool,
) -> Vec<Example> {
    let mut batch = Batch::of_elements(cases);
    let effects = entry.run_each(&mut batch, direction);
    if ignores_direction {
        entry.run(&mut batch);
    }
    let example = |(at, case): (usize, &[T; 2])| {
        let results = batch.result(at);
        let inexact = if is_silent[at] { effects[at].flags & INEXACT } else { INEXACT };
        // Architectures detect underflow before or after rounding.
        let barely_normal = results.iter().any(|y| y.abs() == T::min_normal());
        Example {
            arguments: case.map(T::to_raw),
            results: batch.results.each_ref().map(|column| column[at].to_raw()),
            effects: effects[at],
            unspecified_flags: inexact | if barely_normal { UNDERFLOW } else { 0 },
        }
    };
    cases.iter().enumerate().map(example).collect()
}

fn subject<T: Element>(library: &Library, function: &'static Function, is_exact: bool) -> Subject {
    let entry = scalar_name::<T>(library, function);
    let (fixed, delicate) = (fixed_arguments::<T>(function), delicate_arguments::<T>(function));
    let nans = inputs::with_nans::<T>(function, &[-1.5, 0.0, f64::INFINITY]);
    let ignores_direction = !library.correctly_rounded && !is_exact;
    let examples = Direction::ALL.map(|direction| {
        let stride = if direction == Direction::Nearest { 1 } else { DIRECTED_STRIDE };
        let numbers = fixed.iter().skip(direction as usize).step_by(stride).chain(&delicate);
        let cases: Vec<[T; 2]> = ([nans[0]; MOST_LANES].into_iter())
            .chain(numbers.map(|case| case.map(T::from_f64)))
            .chain(nans.iter().copied())
            .collect();
        examples(&entry, &cases, &silent(function, &cases), direction, ignores_direction)
    });
    Subject { function, name: entry.symbol, size: size_of::<T>(), ignores_direction, examples }
}

/// Every chosen function in every format.
pub fn subjects(library: &Library) -> Vec<Subject> {
    let formats = [subject::<f64>, subject::<f32>, subject::<f16>];
    chosen_functions()
        .flat_map(|function| formats.map(|subject| subject(library, function, false)))
        .collect()
}

/// An exact function in `double` and `float`.
pub fn exact_subjects(library: &Library, function: &'static Function) -> [Subject; 2] {
    [subject::<f64>, subject::<f32>].map(|subject| subject(library, function, true))
}
