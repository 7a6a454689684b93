//! `errno` and the floating-point flags.

use super::Subject;
use crate::element::Element;
use crate::environment::{DIVIDE_BY_ZERO, Effects, INVALID, OVERFLOW, UNDERFLOW, effects_of};
use crate::inputs::Case;
use crate::interface::{Batch, Entry, Interface};
use crate::library::Library;
use crate::oracle::Exact;
use fastrand::Rng;
use libc::{EDOM, ERANGE};

/// What C asks of a call that returned `got`.
pub fn expected<T: Element>(arguments: &[f64], exact: &Exact, got: f64) -> Effects {
    let (errno, flags) = if got.is_nan() && !arguments.iter().any(|x| x.is_nan()) {
        (EDOM, INVALID)
    } else if got.is_infinite() && arguments.iter().all(|x| x.is_finite()) {
        (
            ERANGE,
            if exact.is_exact && exact.value.is_infinite() { DIVIDE_BY_ZERO } else { OVERFLOW },
        )
    } else if got.abs() < T::min_normal() && !exact.is_representable::<T>() {
        (if got == 0.0 { ERANGE } else { 0 }, UNDERFLOW)
    } else {
        (0, 0)
    };
    Effects { errno, flags }
}

fn effects_by_case<T: Element>(entry: &Entry<T>, cases: &[Case]) -> (Vec<Effects>, Batch<T>) {
    let mut batch = Batch::new(cases);
    let effects = (0..cases.len()).map(|at| effects_of(|| entry.run_range(&mut batch, at..at + 1)));
    (effects.collect(), batch)
}

/// The scalar name's effects follow from the exact result, and equal glibc's where it has the name.
pub fn scalar<T: Element>(subject: &Subject<T>) -> Vec<String> {
    let sample = subject.sample;
    let (ours, _) = effects_by_case(subject.scalar(), &sample.cases);
    let glibc = Entry::<T>::find(&Library::glibc(), sample.function, Interface::Scalar)
        .map(|entry| effects_by_case(&entry, &sample.cases));
    let mut failures = Vec::new();
    for (at, case) in sample.cases.iter().enumerate() {
        let got = subject.results.result(at)[0];
        let mut wanted = expected::<T>(subject.used(case), &sample.exact[at][0], got);
        if let Some((effects, results)) = &glibc {
            // Within the error bounds, one result may be zero or overflow where the other does not.
            let class = |y: f64| (y == 0.0, y.is_infinite());
            if class(results.result(at)[0]) == class(got) {
                wanted = Effects {
                    flags: effects[at].flags & !UNDERFLOW | wanted.flags & UNDERFLOW,
                    ..effects[at]
                };
            }
        }
        // C lets tininess be detected before or after rounding.
        if got.abs() == T::min_normal() && !sample.exact[at][0].is_representable::<T>() {
            wanted.flags |= ours[at].flags & UNDERFLOW;
        }
        if ours[at] != wanted {
            let call = subject.describe(subject.scalar(), *case);
            failures.push(format!("{call} leaves {:?}, not {wanted:?}", ours[at]));
        }
    }
    failures
}

/// A signalling NaN raises invalid, leaves `errno` alone and gives a quiet NaN.
pub fn signalling<T: Element>(subject: &Subject<T>) -> Vec<String> {
    let infinity = T::from_f64(f64::INFINITY).to_raw();
    let quiet = infinity | 1 << (T::PRECISION - 2);
    let mut failures = Vec::new();
    for position in 0..subject.used(&[0.0; 2]).len() {
        for other in [0.0, 0.75, 1.0, f64::INFINITY] {
            let mut batch = Batch::<T>::new(&[[other; 2]]);
            batch.arguments[position][0] = T::from_raw(infinity | 1);
            let effects = effects_of(|| subject.scalar().run_range(&mut batch, 0..1));
            let got = batch.results[0][0].to_raw();
            if effects != (Effects { errno: 0, flags: INVALID }) || got & quiet != quiet {
                let symbol = &subject.scalar().symbol;
                failures.push(format!(
                    "{symbol}, argument {position} beside {other}: {got:#x}, {effects:?}"
                ));
            }
        }
    }
    failures
}

/// Vector and array names leave `errno` alone, and raise no more than the scalar name would.
pub fn vector<T: Element>(subject: &Subject<T>) -> Vec<String> {
    const TRAPPED: i32 = INVALID | DIVIDE_BY_ZERO | OVERFLOW;
    let cases = &subject.sample.cases;
    let (scalar, _) = effects_by_case(subject.scalar(), cases);
    let mut failures = Vec::new();
    for allowed in [0, INVALID, DIVIDE_BY_ZERO, OVERFLOW] {
        let raising = |flags| {
            (0..cases.len())
                .filter(|&at| scalar[at].flags & TRAPPED == flags)
                .map(|at| cases[at])
                .collect::<Vec<_>>()
        };
        let mut mixed = raising(allowed);
        mixed.extend(raising(0).into_iter().take(mixed.len()));
        Rng::with_seed(subject.sample.seed).shuffle(&mut mixed);
        let alone: Vec<Case> = raising(allowed).into_iter().flat_map(|case| [case; 16]).collect();
        for group in [alone, mixed] {
            let mut batch = Batch::<T>::new(&group);
            for entry in &subject.entries[1..] {
                let mut is_wrong = |range| {
                    let effects = effects_of(|| entry.run_range(&mut batch, range));
                    (effects.errno != 0 || effects.flags & TRAPPED & !allowed != 0)
                        .then_some(effects)
                };
                let Some(effects) = is_wrong(0..group.len().next_multiple_of(16)) else { continue };
                let start = (0..group.len())
                    .step_by(16)
                    .find(|&start| is_wrong(start..start + 16).is_some());
                let call = subject.describe(entry, group[start.unwrap_or(0)]);
                failures.push(format!("{call} or one of the next 15 lanes leaves {effects:?}"));
            }
        }
    }
    failures
}
