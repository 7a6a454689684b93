//! A program linked against glibc's libmvec finds every name in both libraries.

use rvmath_ctest::library::Library;
use std::collections::BTreeSet;

/// What `libmvec.so.1` of glibc 2.36 exports on x86-64.
const NAMES: &str = include_str!("../data/libmvec-names.txt");

#[test]
fn every_name_of_libmvec_is_exported() {
    let names: BTreeSet<&str> = NAMES.split_whitespace().collect();
    assert_eq!(names.len(), 216);
    for library in Library::both() {
        let missing: Vec<_> = names.iter().filter(|name| library.symbol(name).is_none()).collect();
        assert!(missing.is_empty(), "{} lacks {missing:?}", library.name);
    }
}
