//! A NaN argument keeps its payload in every interface, and raises nothing unless it is signalling.

use super::promise::{has_payload, is_domain_error, is_signalling};
use super::subject::Subject;
use crate::element::{Element, same};
use crate::environment::*;
use crate::inputs::{special_values, with_nans};
use crate::interface::{Batch, Entry, Interface, MOST_LANES};
use crate::oracle::exact;

/// What is wrong with a call that has `case` in every lane, or in one of `neighbours`.
fn fault<T: Element>(
    subject: &Subject<T>,
    entry: &Entry<T>,
    direction: Direction,
    case: [T; 2],
    neighbours: Option<(usize, &[[f64; 2]])>,
) -> Option<String> {
    let (function, arguments) = (subject.sample.function, subject.used(&case));
    let values = case.map(T::to_f64);
    let signals = arguments.iter().any(|&x| is_signalling(x));
    let is_error = is_domain_error(function.name, subject.used(&values));
    let (lane, mut batch) = match neighbours {
        Some((lane, others)) => (lane, Batch::new(others)),
        None => (0, Batch::of_elements(&[case])),
    };
    [batch.arguments[0][lane], batch.arguments[1][lane]] = case;

    let raised = if signals || is_error { INVALID } else { 0 };
    let traps = if neighbours.is_some() { 0 } else { ALL_FLAGS & !raised & !UNDERFLOW };
    let effects = effects_in(direction, || with_traps(traps, || entry.run(&mut batch)));
    let is_scalar = entry.interface == Interface::Scalar;
    let wanted = match is_scalar {
        true => Effects { errno: if is_error { libc::EDOM } else { 0 }, flags: raised },
        false => Effects { errno: 0, flags: effects.flags & raised },
    };
    if neighbours.is_none() && effects != wanted {
        return Some(format!("leaves {effects:?}, not {wanted:?}"));
    }
    let mut results = exact(function, values).into_iter().zip(&batch.results);
    results.find_map(|(exact, column)| {
        // pow(NaN, 0), pow(1, NaN) and hypot(NaN, inf) are numbers only for a quiet NaN.
        let holds = match exact.value.is_nan() || signals {
            true => has_payload(column[lane], arguments),
            false => same(column[lane].to_f64(), exact.rounded::<T>()),
        };
        (!holds).then(|| format!("gives {:#x} in lane {lane}", column[lane].to_raw()))
    })
}

pub fn check<T: Element>(subject: &Subject<T>, direction: Direction) -> Vec<String> {
    let sample = subject.sample;
    let cases = with_nans::<T>(sample.function, &special_values::<T>());
    let mut neighbours = sample.cases.chunks_exact(MOST_LANES).step_by(41).cycle();
    let mut failures = Vec::new();
    for (number, case) in cases.into_iter().enumerate() {
        for entry in &subject.entries {
            let mixed = neighbours.next().map(|others| (number % MOST_LANES, others));
            let found =
                [None, mixed].into_iter().find_map(|it| fault(subject, entry, direction, case, it));
            let bits = || subject.used(&case).iter().map(|x| x.to_raw()).collect::<Vec<_>>();
            failures
                .extend(found.map(|fault| format!("{} of {:x?} {fault}", entry.symbol, bits())));
        }
    }
    failures
}
