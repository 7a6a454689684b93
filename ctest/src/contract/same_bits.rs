//! Every name gives the scalar name's bits, whatever the other lanes hold. In a directed mode
//! `librvmath`'s only have to keep their bounds.

use super::subject::Subject;
use crate::element::{Element, hex, same};
use crate::environment::{Direction, with_direction};
use crate::interface::{Batch, MOST_LANES};
use fastrand::Rng;

pub fn check<T: Element>(subject: &Subject<T>, direction: Direction) -> Vec<String> {
    let (cases, promise) = (&subject.sample.cases, subject.promise(direction));
    let scalar = &subject.calls(direction).results;
    // Sorted, most registers take one path as a whole; shuffled, most hold a rare lane; repeated,
    // each argument takes the path that it would alone.
    let mut sorted: Vec<usize> = (0..cases.len()).collect();
    sorted.sort_by(|&a, &b| cases[a][0].total_cmp(&cases[b][0]));
    let mut shuffled = sorted.clone();
    Rng::with_seed(subject.sample.seed).shuffle(&mut shuffled);
    let repeated = (0..cases.len()).flat_map(|at| [at; MOST_LANES]).collect();

    let mut failures = Vec::new();
    for order in [sorted, shuffled, repeated] {
        let arguments = |&at: &usize| scalar.arguments.each_ref().map(|column| column[at]);
        let mut batch = Batch::of_elements(&order.iter().map(arguments).collect::<Vec<_>>());
        for entry in &subject.entries[1..] {
            with_direction(direction, || entry.run(&mut batch));
            for index in 0..subject.sample.exact[0].len() {
                let mut previous = None;
                for (got, &at) in batch.results[index].iter().zip(&order) {
                    let (wanted, call) = (scalar.results[index][at], Some((at, got.to_raw())));
                    if got.to_raw() == wanted.to_raw()
                        || std::mem::replace(&mut previous, call) == call
                    {
                        continue;
                    }
                    let (got, wanted) = (got.to_f64(), wanted.to_f64());
                    let exact = &subject.sample.exact[at][index];
                    let is_close = || promise.allows::<T>(exact, got, entry.interface);
                    if !same(got, wanted) && (promise.has_one_answer() || !is_close()) {
                        let call = subject.describe(entry, cases[at]);
                        failures.push(format!("{call} = {}, scalar {}", hex(got), hex(wanted)));
                    }
                }
            }
        }
    }
    failures
}
