//! Flush-to-zero, and flags that are raised already.

use super::subject::{Subject, error_of};
use crate::element::{Element, hex, same};
use crate::environment::{Direction, keeps_flags, with_direction, with_flush_to_zero};
use crate::interface::{Batch, Interface, MOST_LANES};

/// The bound holds in every interface wherever arguments and result are normal.
pub fn flush_to_zero<T: Element>(subject: &Subject<T>) -> Vec<String> {
    let sample = subject.sample;
    let is_subnormal = |x: &f64| *x != 0.0 && x.abs() < T::min_normal();
    let mut batch = Batch::<T>::new(&sample.cases);
    let mut failures = Vec::new();
    for entry in &subject.entries {
        with_flush_to_zero(|| entry.run(&mut batch));
        for (at, case) in sample.cases.iter().enumerate() {
            let (got, usual) = (batch.result(at), subject.nearest().result(at));
            if (same(got[0], usual[0]) && same(got[1], usual[1]))
                || subject.used(case).iter().any(is_subnormal)
                || sample.exact[at]
                    .iter()
                    .any(|exact| *exact.value.as_abs() < T::min_normal() && !exact.value.is_zero())
            {
                continue;
            }
            let error = error_of::<T>(&sample.exact[at], got);
            if !subject.is_within_bound(error) {
                failures.push(format!(
                    "{} = {}: {error:.3} ULP",
                    subject.describe(entry, *case),
                    hex(got[0])
                ));
            }
        }
    }
    failures
}

/// No name clears a flag that was raised before. A later call might raise it again, so each counts.
pub fn earlier_flags<T: Element>(subject: &Subject<T>, direction: Direction) -> Vec<String> {
    let cases = &subject.sample.cases;
    let mut batch = Batch::<T>::new(cases);
    let mut failures = Vec::new();
    for entry in &subject.entries {
        let lanes = match entry.interface {
            Interface::Scalar => 1,
            Interface::Array => MOST_LANES,
            Interface::Vector(_, bytes) => bytes / size_of::<T>(),
        };
        let mut clears = |&at: &usize| !keeps_flags(|| entry.run_range(&mut batch, at..at + lanes));
        let mut clearing = None;
        with_direction(direction, || clearing = (0..cases.len()).step_by(lanes).find(&mut clears));
        failures.extend(clearing.map(|at| subject.describe(entry, cases[at])));
    }
    failures
}
