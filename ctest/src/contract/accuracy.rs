//! The error bound, the range and symmetry.

use super::subject::{Subject, error_of};
use crate::catalog::Symmetry;
use crate::element::{Element, hex, same};
use crate::environment::Direction;
use crate::inputs::{Case, near};
use crate::interface::Interface;
use crate::oracle::exact;
use fastrand::Rng;

/// The largest error found, in ULP, and its arguments.
#[derive(Clone, Copy, Default)]
pub struct Worst {
    pub error: f64,
    pub case: Case,
}

const SEARCH_ROUNDS: usize = 8;
/// Each round searches around this many of the worst cases so far.
const LEADERS: usize = 8;

pub fn bound<T: Element>(subject: &Subject<T>) -> (Worst, Vec<String>) {
    let sample = subject.sample;
    let mut measured: Vec<Worst> = (sample.cases.iter().enumerate())
        .map(|(at, &case)| Worst {
            error: error_of::<T>(&sample.exact[at], subject.nearest().result(at)),
            case,
        })
        .collect();
    let worst_first = |a: &Worst, b: &Worst| b.error.total_cmp(&a.error);

    // Large errors cluster, so look around the largest. Correct rounding leaves nothing to climb.
    let mut rng = Rng::with_seed(sample.seed);
    for _ in 0..if subject.library.correctly_rounded { 0 } else { SEARCH_ROUNDS } {
        measured.select_nth_unstable_by(LEADERS, worst_first);
        let leaders = measured[..LEADERS].iter().cycle().take(sample.draws / 2 / SEARCH_ROUNDS);
        let nudge = |x: f64, rng: &mut Rng| if x.is_finite() { near::<T>(x, rng) } else { x };
        let cases: Vec<Case> =
            leaders.map(|leader| leader.case.map(|x| nudge(x, &mut rng))).collect();
        let results = subject.run_scalar(&cases);
        measured.extend(cases.iter().enumerate().map(|(at, &case)| Worst {
            error: error_of::<T>(&exact(sample.function, case), results.result(at)),
            case,
        }));
    }

    measured.sort_by(worst_first);
    let failures =
        measured.iter().take_while(|worst| !subject.is_within_bound(worst.error)).map(|worst| {
            let got = hex(subject.run_scalar(&[worst.case]).result(0)[0]);
            let right = hex(exact(sample.function, worst.case)[0].rounded::<T>());
            let call = subject.describe(subject.scalar(), worst.case);
            format!("{call} = {got}, not {right}: {:.3} ULP", worst.error)
        });
    (measured[0], failures.collect())
}

/// The scalar name keeps its promise in a directed mode.
pub fn directed<T: Element>(subject: &Subject<T>, direction: Direction) -> Vec<String> {
    let (sample, promise) = (subject.sample, subject.promise(direction));
    let mut failures = Vec::new();
    for (at, &case) in sample.cases.iter().enumerate() {
        for (exact, got) in sample.exact[at].iter().zip(subject.calls(direction).results.result(at))
        {
            if !promise.allows::<T>(exact, got, Interface::Scalar) {
                let (call, right) =
                    (subject.describe(subject.scalar(), case), exact.rounded_in::<T>(direction));
                failures.push(format!("{call} = {}, not {}", hex(got), hex(right)));
            }
        }
    }
    failures
}

pub fn range<T: Element>(subject: &Subject<T>) -> Vec<String> {
    let (low, high) = subject.sample.function.range;
    let outside = |y: &f64| *y < T::nearest(low) || *y > T::nearest(high);
    let cases = subject.sample.cases.iter().enumerate();
    let failing = cases.filter(|&(at, _)| {
        subject.nearest().result(at)[..subject.sample.exact[at].len()].iter().any(outside)
    });
    failing.map(|(_, &case)| subject.describe(subject.scalar(), case)).collect()
}

pub fn symmetry<T: Element>(subject: &Subject<T>) -> Vec<String> {
    let factor = match subject.sample.function.symmetry {
        Symmetry::None => return Vec::new(),
        Symmetry::Odd => -1.0,
        Symmetry::Even => 1.0,
    };
    let mirrored: Vec<Case> = subject.sample.cases.iter().map(|&[x, y]| [-x, y]).collect();
    let results = subject.run_scalar(&mirrored);
    let differs =
        |&at: &usize| !same(results.result(at)[0], factor * subject.nearest().result(at)[0]);
    (0..mirrored.len())
        .filter(differs)
        .map(|at| subject.describe(subject.scalar(), mirrored[at]))
        .collect()
}
