//! `pown`, `rootn` and `compoundn` in both libraries, against MPFR.
#![cfg(feature = "mpfr")]

use fastrand::Rng;
use gmp_mpfr_sys::mpfr::{self, mpfr_t, rnd_t};
use rug::Float;
use rvmath_ctest::contract::expected_effects;
use rvmath_ctest::element::{Element, hex};
use rvmath_ctest::environment::{DIRECTIONS, Effects, INVALID, effects_of, with_direction};
use rvmath_ctest::inputs::{near, special_values};
use rvmath_ctest::library::Library;
use rvmath_ctest::oracle::Exact;
use std::ffi::c_void;

type Oracle = unsafe extern "C" fn(*mut mpfr_t, *const mpfr_t, i64, rnd_t) -> i32;

const FUNCTIONS: [(&str, Oracle); 3] =
    [("pown", mpfr::pow_si), ("rootn", mpfr::rootn_si), ("compoundn", mpfr::compound_si)];

fn find<T: Element>(library: &Library, name: &str) -> extern "C" fn(T, i64) -> T {
    let address = library.symbol(&format!("{name}{}", T::SUFFIX)).expect("the name is exported");
    // SAFETY: this is the C prototype.
    unsafe { std::mem::transmute::<*const c_void, extern "C" fn(T, i64) -> T>(address) }
}

/// Special values, exact powers down to the subnormal numbers, and results all over the range.
fn cases<T: Element>() -> Vec<(f64, i64)> {
    let mut rng = Rng::with_seed(1);
    let counts = [0, 1, -1, 2, -2, 3, -3, (1 << 53) + 1, i64::MAX, i64::MIN, i64::MIN + 1];
    let mut cases: Vec<_> =
        special_values::<T>().iter().flat_map(|&x| counts.map(|n| (x, n))).collect();
    let range = f64::from(T::MAX_EXPONENT) + f64::from(T::PRECISION) + 2.0;
    for _ in 0..3000 {
        let (small, large) = (rng.i64(-6..7), rng.i64(..) >> rng.u32(0..64));
        let binades = range * (2.0 * rng.f64() - 1.0);
        let growth = (binades / large as f64 * std::f64::consts::LN_2).exp_m1();
        let short = f64::from(rng.i8(..) >> 3) * (binades / small as f64).round().exp2();
        cases.extend([
            (growth, large),
            (1.0 + growth, large),
            (-1.0 - growth, large),
            (near::<T>(1.0, &mut rng), large),
            (binades.exp2(), large),
            (binades.exp2(), small),
            (short, small),
            (short.powi(small as i32), small),
            (f64::from(rng.u8(0..8)) / 4.0 - 1.0, binades as i64),
        ]);
    }
    cases.into_iter().map(|(x, n)| (T::nearest(x), n)).collect()
}

fn check<T: Element>(libraries: &[Library]) {
    for (name, oracle) in FUNCTIONS {
        let entries: Vec<_> = libraries.iter().map(|library| find::<T>(library, name)).collect();
        for (x, n) in cases::<T>() {
            let base = Float::with_val(53, x);
            // SAFETY: both numbers are initialised.
            let exact = Exact::compute(|y, mode| unsafe { oracle(y, base.as_raw(), n, mode) });
            for (library, entry) in libraries.iter().zip(&entries) {
                let call = || format!("{}: {name}{}({}, {n})", library.name, T::SUFFIX, hex(x));
                let (argument, mut result) = (T::from_f64(x), T::default());
                let effects = effects_of(|| result = entry(argument, n));
                let got = result.to_f64();
                let error = exact.error::<T>(got);
                let holds = if library.correctly_rounded { error <= 0.5 } else { error < 1.0 };
                assert!(holds, "{} = {}: {error} ULP", call(), hex(got));

                // The zeroth root is a domain error even of a NaN.
                let argument_for_faults = if name == "rootn" && n == 0 { 1.0 } else { x };
                // C lets tininess be detected before or after rounding.
                if got.abs() != T::min_normal() {
                    let wanted = expected_effects::<T>(&[argument_for_faults], &exact, got);
                    assert_eq!(effects, wanted, "{}", call());
                }

                for (_, direction) in DIRECTIONS.into_iter().filter(|_| got.is_finite()) {
                    with_direction(direction, || result = entry(argument, n));
                    assert!(exact.distance::<T>(result.to_f64()) < 2.0, "{}, directed", call());
                }
            }
        }
    }
}

#[test]
fn results_and_faults_follow_from_the_exact_result() {
    let libraries = Library::both();
    check::<f32>(&libraries);
    check::<f64>(&libraries);
}

#[test]
fn a_signalling_nan_raises_invalid_whatever_the_exponent() {
    for library in Library::both() {
        for (name, n) in [("pown", 0), ("pown", 3), ("rootn", 3), ("compoundn", 0)] {
            let (single, double) = (find::<f32>(&library, name), find::<f64>(&library, name));
            let mut results = (0.0, 0.0);
            let effects = [
                effects_of(|| results.0 = single(f32::from_bits(0x7f80_0001), n)),
                effects_of(|| results.1 = double(f64::from_bits(0x7ff0 << 48 | 1), n)),
            ];
            assert_eq!(effects, [Effects { errno: 0, flags: INVALID }; 2], "{name}, {n}");
            assert!(results.0.is_nan() && results.1.is_nan(), "{name}, {n}");
        }
    }
}
