//! One digest for each function, format and library, of its results on the fixed examples.

use super::{Subject, subjects};
use crate::library::{Library, root};
use std::collections::BTreeMap;
use std::{fs, io};

const FILE: &str = "ctest/data/digests.tsv";
const HEADER: &str = "function\tlibrvmath\tlibrvmath_cr";

/// For each scalar name, the digests of both libraries with a tab between.
pub type Digests = BTreeMap<String, String>;

fn digest(subject: &Subject) -> String {
    let numbers = subject.fixed_examples().iter().flat_map(|example| example.results);
    let bytes: Vec<u8> = numbers.flat_map(u64::to_le_bytes).collect();
    format!("{:016x}", xxhash_rust::xxh64::xxh64(&bytes, 0))
}

/// Of the chosen functions in the built libraries.
pub fn measure() -> Digests {
    let [fast, rounded] = Library::both().map(|library| subjects(&library));
    let row = |(fast, rounded): (&Subject, &Subject)| {
        (fast.name.clone(), format!("{}\t{}", digest(fast), digest(rounded)))
    };
    fast.iter().zip(&rounded).map(row).collect()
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
