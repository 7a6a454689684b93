//! On an architecture without a back end of its own, the Rust crate builds and has the same bits.
#![cfg(feature = "toolchains")]

use rvmath_ctest::catalog::{self, Function};
use rvmath_ctest::element::{Element, same};
use rvmath_ctest::environment::{Direction, with_direction};
use rvmath_ctest::inputs::Case;
use rvmath_ctest::interface::{Batch, Entry, Interface};
use rvmath_ctest::library::{Library, root};
use rvmath_ctest::targets::machine::Architecture;
use rvmath_ctest::targets::{digests, fixed_arguments, output_of};
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

/// The results of the catalog's function `number`, for each `rounding` of the module's `evaluate`.
fn evaluate<T: Element>(module: &Path, number: usize, cases: &[Case]) -> Vec<[Vec<T>; 2]> {
    let (mut calls, size) = (String::new(), size_of::<T>());
    for (form, rounding) in [0, 1].into_iter().flat_map(|form| (0..5).map(move |it| (form, it))) {
        for (result, case) in [0, 1].into_iter().flat_map(|at| cases.iter().map(move |it| (at, it)))
        {
            let [x, y] = case.map(|x| T::from_f64(x).to_raw());
            writeln!(calls, "{number} {rounding} {form} {size} {x} {y} {result}").unwrap();
        }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, calls).unwrap();
    let script = root().join("ctest/portable/evaluate.mjs");
    let output = output_of(Command::new("node").args([&script, module, file.path()]));
    let bits: Vec<u64> = output.lines().map(|line| line.parse().unwrap()).collect();
    let (scalar, slice) = bits.split_at(bits.len() / 2);
    assert!(scalar == slice, "function {number} differs in a slice of {size}-byte numbers");
    let mut numbers = scalar.iter().map(|&bits| T::from_raw(bits));
    (0..5).map(|_| [(); 2].map(|()| numbers.by_ref().take(cases.len()).collect())).collect()
}

fn check<T: Element>(module: &Path, number: usize, function: &Function) {
    let cases = fixed_arguments::<T>(function);
    let results = evaluate::<T>(module, number, &cases);
    let (name, row) = digests::row::<T>(function, |at, batch| batch.results = results[at].clone());
    assert_eq!(digests::read().unwrap().get(&name), Some(&row), "{name}");

    let native = Entry::<T>::find(&Library::both()[1], function, Interface::Scalar).unwrap();
    for (direction, results) in Direction::ALL.into_iter().zip(&results[1..]) {
        let mut batch = Batch::new(&cases);
        with_direction(direction, || native.run(&mut batch));
        let mut pairs = results.concat().into_iter().zip(batch.results.concat());
        assert!(pairs.all(|(a, b)| same(a.to_f64(), b.to_f64())), "{name}, {direction:?}");
    }
}

#[test]
fn webassembly_reproduces_the_digests_and_the_directed_results() {
    let module = Architecture::X86.make("portable-check").join("portable_check.wasm");
    for (number, function) in catalog::vectorised().enumerate() {
        check::<f32>(&module, number, function);
        check::<f64>(&module, number, function);
    }
}
