//! `errno` and the floating-point flags.

use super::promise::is_special;
use super::subject::{Calls, Subject};
use crate::element::Element;
use crate::environment::*;
use crate::inputs::Case;
use crate::interface::{Batch, Entry, Interface, MOST_LANES};
use crate::library::Library;
use fastrand::Rng;

/// The scalar name's effects follow from the exact result. To nearest they equal glibc's, where it
/// has the name.
pub fn scalar<T: Element>(subject: &Subject<T>, direction: Direction) -> Vec<String> {
    let (sample, ours) = (subject.sample, subject.calls(direction));
    let glibc = Entry::<T>::find(&Library::glibc(), sample.function, Interface::Scalar)
        .filter(|_| direction == Direction::Nearest)
        .map(|entry| Calls::new(&entry, &sample.cases, direction));
    let (name, promise) = (sample.function.name, subject.promise(direction));
    let mut failures = Vec::new();
    for (at, case) in sample.cases.iter().enumerate() {
        let (got, left) = (ours.results.result(at)[0], ours.effects[at].without(INEXACT));
        let mut allowed = promise.effects::<T>(name, subject.used(case), &sample.exact[at][0], got);
        // Within the error bounds, one result may be zero or overflow where the other does not.
        let class = |y: f64| (y == 0.0, y.is_infinite());
        if let Some(glibc) =
            glibc.as_ref().filter(|it| class(it.results.result(at)[0]) == class(got))
        {
            let theirs = glibc.effects[at].without(UNDERFLOW | INEXACT);
            for effects in &mut allowed {
                *effects = Effects { flags: theirs.flags | effects.flags & UNDERFLOW, ..theirs };
            }
        }
        if !allowed.contains(&left) {
            let call = subject.describe(subject.scalar(), *case);
            failures.push(format!("{call} leaves {left:?}, not {:?}", allowed[0]));
        }
    }
    failures
}

/// A special value with an exact result does not raise inexact, not even for a moment.
pub fn special<T: Element>(subject: &Subject<T>, direction: Direction) -> Vec<String> {
    let (sample, entry) = (subject.sample, subject.scalar());
    let mut batch = Batch::new(&sample.cases);
    let mut failures = Vec::new();
    for (at, case) in sample.cases.iter().enumerate() {
        let is_special = |exact| is_special::<T>(sample.function.name, subject.used(case), exact);
        let call = || with_traps(INEXACT, || entry.run_range(&mut batch, at..at + 1));
        if sample.exact[at].iter().all(is_special)
            && effects_in(direction, call).flags & INEXACT != 0
        {
            failures.push(format!("{} raises inexact", subject.describe(entry, *case)));
        }
    }
    failures
}

/// No name traps unless the scalar name raises that flag, and the others leave `errno` alone.
pub fn vector<T: Element>(subject: &Subject<T>, direction: Direction) -> Vec<String> {
    const TRAPPED: i32 = INVALID | DIVIDE_BY_ZERO | OVERFLOW;
    let raising = |flags| -> Vec<Case> {
        let calls = subject.sample.cases.iter().zip(&subject.calls(direction).effects);
        calls
            .filter(|(_, effects)| effects.flags & TRAPPED == flags)
            .map(|(&case, _)| case)
            .collect()
    };
    let mut failures = Vec::new();
    for allowed in [0, INVALID, DIVIDE_BY_ZERO, OVERFLOW] {
        let mut mixed = raising(allowed);
        mixed.extend(raising(0).into_iter().take(mixed.len()));
        Rng::with_seed(subject.sample.seed).shuffle(&mut mixed);
        let alone = raising(allowed).into_iter().flat_map(|case| [case; MOST_LANES]).collect();
        for (group, entries) in [(alone, &subject.entries[1..]), (mixed, &subject.entries[..])] {
            let mut batch = Batch::<T>::new(&group);
            for entry in entries {
                let mut is_wrong = |range| {
                    let call =
                        || with_traps(TRAPPED & !allowed, || entry.run_range(&mut batch, range));
                    let effects =
                        effects_in(direction, call).without(UNDERFLOW | INEXACT | allowed);
                    let sets_errno = effects.errno != 0 && entry.interface != Interface::Scalar;
                    (sets_errno || effects.flags != 0).then_some(effects)
                };
                let Some(effects) = is_wrong(0..group.len().next_multiple_of(MOST_LANES)) else {
                    continue;
                };
                let mut starts = (0..group.len()).step_by(MOST_LANES);
                let start = starts.find(|&start| is_wrong(start..start + MOST_LANES).is_some());
                let call = subject.describe(entry, group[start.unwrap_or(0)]);
                failures.push(format!("{call} or one of the next 15 cases leaves {effects:?}"));
            }
        }
    }
    failures
}
