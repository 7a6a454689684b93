//! One digest for each function, format and library, of its results on the fixed arguments.

use super::chosen::chosen_functions;
use super::examples::{fixed_arguments, scalar_name};
use crate::catalog::Function;
use crate::element::Element;
use crate::interface::Batch;
use crate::library::{Library, root};
use half::f16;
use std::collections::BTreeMap;
use std::{fs, io};

const FILE: &str = "ctest/data/digests.tsv";
const HEADER: &str = "function\tlibrvmath\tlibrvmath_cr";

/// For each scalar name, the digests of both libraries with a tab between.
pub type Digests = BTreeMap<String, String>;

/// The row of `function`, if `evaluate` fills in a batch's results for `librvmath` (0) or `librvmath_cr` (1).
pub fn row<T: Element>(
    function: &Function,
    evaluate: impl Fn(usize, &mut Batch<T>),
) -> (String, String) {
    let digests = [0, 1].map(|library| {
        let mut batch = Batch::new(&fixed_arguments::<T>(function));
        evaluate(library, &mut batch);
        let results = (0..batch.results[0].len()).flat_map(|at| batch.result(at));
        let bits = results.map(|y| T::from_f64(if y.is_nan() { f64::NAN } else { y }).to_raw());
        let bytes: Vec<u8> = bits.flat_map(u64::to_le_bytes).collect();
        format!("{:016x}", xxhash_rust::xxh64::xxh64(&bytes, 0))
    });
    (format!("{}{}", function.name, T::SUFFIX), digests.join("\t"))
}

/// Of the chosen functions in the built libraries.
pub fn measure() -> Digests {
    fn native<T: Element>(function: &Function) -> (String, String) {
        row::<T>(function, |library, batch| {
            scalar_name(&Library::both()[library], function).run(batch)
        })
    }
    let formats = [native::<f64>, native::<f32>, native::<f16>];
    chosen_functions().flat_map(|function| formats.map(|row| row(function))).collect()
}

pub fn read() -> io::Result<Digests> {
    let text = fs::read_to_string(root().join(FILE))?;
    let rows = text.lines().skip(1).filter_map(|line| line.split_once('\t'));
    Ok(rows.map(|(name, digests)| (name.into(), digests.into())).collect())
}

pub fn write(digests: &Digests) -> io::Result<()> {
    let rows: String =
        digests.iter().map(|(name, digests)| format!("{name}\t{digests}\n")).collect();
    fs::write(root().join(FILE), format!("{HEADER}\n{rows}"))
}
