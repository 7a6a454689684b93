//! No function of the catalog lacks a part, and no digest outlives its function.

use rvmath_ctest::catalog::{self, Interfaces};
use rvmath_ctest::library::{Library, root};
use rvmath_ctest::records;
use rvmath_ctest::targets::digests;
use std::collections::BTreeSet;
use std::fs;

#[test]
fn every_function_has_every_part() {
    let header = fs::read_to_string(root().join("include/rvmath.h")).unwrap();
    let words: BTreeSet<_> = header.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let (libraries, mut digests) = (Library::both(), digests::read().unwrap());
    let records = [false, true].map(|correctly_rounded| records::read(correctly_rounded).unwrap());
    let mut missing = Vec::new();
    let mut require = |is_there: bool, name: &str, part: &str| {
        missing.extend((!is_there).then(|| format!("{name} lacks {part}")));
    };
    for function in catalog::functions() {
        let is_vectorised = function.interfaces == Interfaces::All;
        for (name, _) in function.scalar_names() {
            if is_vectorised {
                require(digests.remove(&name).is_some(), &name, "a digest: run `make digests`");
                let is_recorded = records.iter().all(|rows| rows.contains_key(&name));
                require(is_recorded, &name, "its worst error: run `make accuracy exhaustive`");
            }
            let array = is_vectorised.then(|| format!("rvmath_{name}_array"));
            for name in array.iter().chain([&name]) {
                require(words.contains(name.as_str()), name, "a declaration: run `make generated`");
                require(libraries.iter().all(|it| it.symbol(name).is_some()), name, "an export");
            }
        }
    }
    digests.keys().for_each(|name| require(false, name, "a row in the catalog"));
    assert!(missing.is_empty(), "{}", missing.join("\n"));
}
