//! Every function of both libraries keeps every clause of the contract, in every format.
#![cfg(feature = "mpfr")]

use fastrand::Rng;
use rvmath_ctest::catalog::Signature;
use rvmath_ctest::contract::{Sample, check};
use rvmath_ctest::element::{Element, same};
use rvmath_ctest::environment::Direction;
use rvmath_ctest::library::Library;
use rvmath_ctest::oracle::exact;
use rvmath_ctest::reference::references;
use rvmath_ctest::targets::chosen_functions;
use rvmath_ctest::{catalog, delicate, inputs};

const DRAWS: usize = 10_000;

fn holds<T: Element>() {
    let libraries = Library::both();
    let mut failures = Vec::new();
    for function in chosen_functions() {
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

/// The families of exact cases would be of no use if they missed.
#[test]
fn the_sample_has_exact_results() {
    fn count<T: Element>(name: &str) -> usize {
        let function = catalog::find(name).unwrap();
        let results =
            delicate::cases::<T>(function).into_iter().map(|case| exact(function, case).remove(0));
        results.filter(|y| y.value.is_normal() && y.is_representable::<T>()).count()
    }
    for (names, least) in [
        ("exp10 exp10m1 log10 log10p1 tgamma", 10),
        ("exp2 exp2m1 log2 log2p1 sinpi cospi tanpi rsqrt", 40),
        ("cbrt pow powr hypot atan2pi", 400),
    ] {
        for name in names.split(' ') {
            let counts = [count::<f32>(name), count::<f64>(name)];
            assert!(counts.iter().all(|&count| count >= least), "{name} has {counts:?}");
        }
    }
}

/// `make exhaustive` trusts CORE-MATH in every direction, and its own use of symmetry and monotonicity.
#[test]
fn the_sweeps_reference_agrees_with_mpfr() {
    const RUN: u32 = 40;
    let rng = &mut Rng::with_seed(1);
    for function in chosen_functions().filter(|function| function.signature() != Signature::Binary)
    {
        let cases =
            [inputs::cases::<f32>(function, 200, rng), delicate::cases::<f32>(function)].concat();
        for [x, _] in rng.choose_multiple(cases, 300) {
            let bits = (x.abs() as f32).to_bits();
            let run = (0..RUN).map(|step| f32::from_bits((bits + step).min(bits | 0x7f_ffff)));
            let x: Vec<f32> = run.clone().chain(run.map(|x| -x)).collect();
            for (index, reference) in references(function).iter().enumerate() {
                let mut rounded = [(); 4].map(|()| x.clone());
                reference.round(&x, &mut rounded);
                for at in [0, 7, RUN, RUN + 23].map(|at| at as usize) {
                    let exact = &exact(function, [x[at].into(), 0.0])[index];
                    for (direction, y) in Direction::ALL.into_iter().zip(&rounded) {
                        let is_right = same(y[at].into(), exact.rounded_in::<f32>(direction));
                        assert!(
                            is_right,
                            "{}f({:e}) is not {:e}, {direction:?}",
                            function.name, x[at], y[at]
                        );
                    }
                }
            }
        }
    }
}
