//! Every name gives the scalar name's bits, whatever the other lanes hold.

use super::Subject;
use crate::element::{Element, hex, same};
use crate::inputs::Case;
use crate::interface::Batch;
use fastrand::Rng;

pub fn check<T: Element>(subject: &Subject<T>) -> Vec<String> {
    let cases = &subject.sample.cases;
    // Sorted, most registers take one path as a whole; shuffled, most hold a rare lane; repeated,
    // each argument takes the path that it would alone.
    let mut sorted: Vec<usize> = (0..cases.len()).collect();
    sorted.sort_by(|&a, &b| cases[a][0].total_cmp(&cases[b][0]));
    let mut shuffled = sorted.clone();
    Rng::with_seed(subject.sample.seed).shuffle(&mut shuffled);
    let repeated = (0..cases.len()).flat_map(|at| [at; 16]).collect();

    let mut failures = Vec::new();
    for order in [sorted, shuffled, repeated] {
        let mut batch = Batch::<T>::new(&order.iter().map(|&at| cases[at]).collect::<Vec<Case>>());
        for entry in &subject.entries[1..] {
            entry.run(&mut batch);
            for (position, &at) in order.iter().enumerate() {
                let (got, scalar) = (batch.result(position), subject.results.result(at));
                if let Some(index) = (0..2).find(|&index| !same(got[index], scalar[index])) {
                    let call = subject.describe(entry, cases[at]);
                    failures.push(format!(
                        "{call} = {}, scalar {}",
                        hex(got[index]),
                        hex(scalar[index])
                    ));
                }
            }
        }
    }
    failures.dedup();
    failures
}
