//! Checks one function in one format against each clause of the contract.

mod accuracy;
mod arrays;
mod environments;
mod faults;
mod landmarks;
mod nans;
pub mod promise;
mod same_bits;
mod subject;

pub use accuracy::Worst;
pub use subject::Sample;

use crate::element::Element;
use crate::environment::Direction;
use crate::interface::{Entry, Interface};
use crate::library::Library;
use subject::Subject;

/// Failures of one clause beyond this many are only counted.
const SHOWN_FAILURES: usize = 3;

pub struct Verdict {
    pub worst: Worst,
    /// Empty if the contract holds.
    pub failures: Vec<String>,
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
    let subject = &Subject::new(library, sample, entries);
    let mut note = |clause: &str, direction: Direction, found: Vec<String>| {
        let heading = format!("{}, {direction:?}, {clause} (of {})", library.name, found.len());
        let shown = found.iter().take(SHOWN_FAILURES);
        failures.extend(shown.map(|failure| format!("{heading}: {failure}")));
    };

    let (worst, inaccurate) = accuracy::bound(subject);
    for (clause, found) in [
        ("error bound", inaccurate),
        ("range", accuracy::range(subject)),
        ("symmetry", accuracy::symmetry(subject)),
        ("landmark", landmarks::check(subject)),
        ("flush-to-zero", environments::flush_to_zero(subject)),
        ("arrays", arrays::check(subject)),
    ] {
        note(clause, Direction::Nearest, found);
    }
    for &direction in &Direction::ALL[1..] {
        note("error bound", direction, accuracy::directed(subject, direction));
    }
    for direction in Direction::ALL {
        note("same bits", direction, same_bits::check(subject, direction));
        note("errno and flags", direction, faults::scalar(subject, direction));
        note("vector flags", direction, faults::vector(subject, direction));
        note("earlier flags", direction, environments::earlier_flags(subject, direction));
        note("special values", direction, faults::special(subject, direction));
        note("NaN", direction, nans::check(subject, direction));
    }
    Verdict { worst, failures }
}
