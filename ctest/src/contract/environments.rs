//! Flush-to-zero and directed rounding.

use super::{Subject, error_of};
use crate::element::{Element, hex, same};
use crate::environment::{DIRECTIONS, OVERFLOW, effects_of, with_direction, with_flush_to_zero};
use crate::interface::Batch;

/// The bound holds in every interface wherever arguments and result are normal.
pub fn flush_to_zero<T: Element>(subject: &Subject<T>) -> Vec<String> {
    let sample = subject.sample;
    let is_subnormal = |x: &f64| *x != 0.0 && x.abs() < T::min_normal();
    let mut batch = Batch::<T>::new(&sample.cases);
    let mut failures = Vec::new();
    for entry in &subject.entries {
        with_flush_to_zero(|| entry.run(&mut batch));
        for (at, case) in sample.cases.iter().enumerate() {
            let (got, usual) = (batch.result(at), subject.results.result(at));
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

/// Scalar names stay within 2 ULP and raise no new overflow. The other names only have to return.
pub fn directed<T: Element>(subject: &Subject<T>) -> Vec<String> {
    let sample = subject.sample;
    let mut batch = Batch::<T>::new(&sample.cases);
    let mut failures = Vec::new();
    for (name, direction) in DIRECTIONS {
        for entry in &subject.entries[1..] {
            with_direction(direction, || entry.run(&mut batch));
        }
        for (at, &case) in sample.cases.iter().enumerate() {
            let call = || subject.scalar().run_range(&mut batch, at..at + 1);
            let overflowed = effects_of(|| with_direction(direction, call)).flags & OVERFLOW != 0;
            let results = batch.result(at).into_iter().zip(subject.results.result(at));
            for ((got, usual), exact) in results.zip(&sample.exact[at]) {
                let is_right = match overflowed {
                    true => usual.is_infinite() && got.abs() >= T::max() && got * usual > 0.0,
                    false => same(got, usual) || exact.distance::<T>(got) <= 2.0,
                };
                if !is_right {
                    failures.push(format!(
                        "{} = {} {name}",
                        subject.describe(subject.scalar(), case),
                        hex(got)
                    ));
                }
            }
        }
    }
    failures
}
