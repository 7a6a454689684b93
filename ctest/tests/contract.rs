//! Every function of both libraries keeps every clause of the contract, in every format.
#![cfg(feature = "mpfr")]

use rvmath_ctest::catalog;
use rvmath_ctest::contract::{Sample, check};
use rvmath_ctest::element::Element;
use rvmath_ctest::library::Library;

const DRAWS: usize = 10_000;

fn holds<T: Element>() {
    let libraries = Library::both();
    let mut failures = Vec::new();
    for function in catalog::vectorised() {
        let sample = Sample::new::<T>(function, DRAWS, 1);
        failures.extend(libraries.iter().flat_map(|library| check::<T>(library, &sample).failures));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn double_precision() {
    holds::<f64>();
}

#[test]
fn single_precision() {
    holds::<f32>();
}

/// On all 65,536 arguments, for the functions of one.
#[test]
fn half_precision() {
    holds::<half::f16>();
}
