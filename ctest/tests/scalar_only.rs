//! `pown`, `rootn`, `compoundn` and `lgamma_r` in both libraries and every direction, against MPFR.
#![cfg(feature = "mpfr")]

use fastrand::Rng;
use rvmath_ctest::catalog::{Oracle, Type};
use rvmath_ctest::contract::promise::*;
use rvmath_ctest::element::{Element, hex, same};
use rvmath_ctest::environment::{
    Direction, Effects, INEXACT, INVALID, effects_in, keeps_flags, with_direction,
};
use rvmath_ctest::inputs::{self, nans, near, special_values};
use rvmath_ctest::interface::Interface;
use rvmath_ctest::library::Library;
use rvmath_ctest::oracle::{Exact, PRECISION, exact, exact_counted};
use rvmath_ctest::{catalog, delicate};
use std::ffi::c_void;

/// A name whose second parameter is a `P`.
fn find<T, P>(library: &Library, name: &str) -> extern "C" fn(T, P) -> T {
    let address = library.symbol(name).expect("the name is exported");
    // SAFETY: this is the C prototype.
    unsafe { std::mem::transmute::<*const c_void, extern "C" fn(T, P) -> T>(address) }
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
            (T::step(1.0, small), rng.i64(-40..40)),
            (2.0, binades as i64),
        ]);
        let n = rng.i32(1..12);
        let root = delicate::short_root::<T>(n, &mut rng);
        let exact = [root, -root, root - 1.0, root.powi(n)];
        cases.extend(exact.into_iter().flat_map(|x| [(x, n.into()), (x, (-n).into())]));
    }
    cases.into_iter().map(|(x, n)| (T::nearest(x), n)).collect()
}

/// What is wrong with `call`, which stands for `name` of `x` and perhaps `n`, in any direction.
fn faults<T: Element>(
    library: &Library,
    (name, x, n): (&str, T, i64),
    exact: &Exact,
    mut call: impl FnMut() -> T,
) -> Vec<String> {
    let arguments = [x.to_f64(), n as f64];
    let fault = |direction| {
        let promise = Promise { correctly_rounded: library.correctly_rounded, direction };
        let (mut result, mut keeps) = (T::default(), false);
        with_direction(direction, || keeps = keeps_flags(|| result = call()));
        let effects = effects_in(direction, || result = call());
        let got = result.to_f64();
        let mut allowed = promise.effects::<T>(name, &arguments, exact, got);
        if is_signalling(x) {
            allowed = vec![Effects { flags: INVALID, ..allowed[0] }];
        }
        let is_right = match is_signalling(x) || (arguments[0].is_nan() && exact.value.is_nan()) {
            true => has_payload(result, &[x]),
            false => promise.allows::<T>(exact, got, Interface::Scalar),
        };
        let free = if is_special::<T>(name, &arguments, exact) { 0 } else { INEXACT };
        (!(is_right && keeps && allowed.contains(&effects.without(free)))).then(|| {
            let call = format!("{name}{}({}, {n})", T::SUFFIX, hex(arguments[0]));
            let wanted = format!("{} with {:?}", hex(exact.rounded_in::<T>(direction)), allowed[0]);
            let got = format!("{} ({:#x}) with {effects:?}", hex(got), result.to_raw());
            let lost = if keeps { "" } else { ", and clears a flag" };
            format!("{}, {direction:?}: {call} = {got}, not {wanted}{lost}", library.name)
        })
    };
    Direction::ALL.into_iter().filter_map(fault).collect()
}

#[track_caller]
fn assert_none(failures: &[String]) {
    let shown: Vec<_> = failures.iter().step_by(failures.len() / 30 + 1).cloned().collect();
    assert!(failures.is_empty(), "{} calls fail, such as:\n{}", failures.len(), shown.join("\n"));
}

fn integer_powers_hold<T: Element>() {
    let numbers = cases::<T>().into_iter().map(|(x, n)| (T::from_f64(x), n));
    let nans = nans::<T>().into_iter().flat_map(|x| [0, 1, 2, -3].map(|n| (x, n)));
    let (cases, mut failures): (Vec<_>, _) = (numbers.chain(nans).collect(), Vec::new());
    let libraries = Library::both();
    let inexact = catalog::scalar_only().filter(|function| function.oracle != Oracle::Glibc);
    for function in inexact.filter(|function| function.name != "lgamma_r") {
        let name = function.name;
        assert!(matches!(function.parameters, [_, (_, Type::LongLong)]), "no test calls {name}");
        let symbol = format!("{name}{}", T::SUFFIX);
        let entries = libraries.each_ref().map(|library| find::<T, i64>(library, &symbol));
        for &(x, n) in &cases {
            let exact = exact_counted(PRECISION, function, x.to_f64(), n);
            for (library, entry) in libraries.iter().zip(entries) {
                failures.extend(faults(library, (name, x, n), &exact, || entry(x, n)));
            }
        }
    }
    assert_none(&failures);
}

#[test]
fn integer_powers() {
    integer_powers_hold::<f32>();
    integer_powers_hold::<f64>();
}

fn lgamma_r_holds<T: Element>() {
    let lgamma = catalog::find("lgamma").unwrap();
    let cases =
        [inputs::cases::<T>(lgamma, 2000, &mut Rng::with_seed(1)), delicate::cases::<T>(lgamma)];
    let arguments = cases.concat().into_iter().map(|[x, _]| T::from_f64(x)).chain(nans());
    let (libraries, mut failures) = (Library::both(), Vec::new());
    let symbol = format!("lgamma{}_r", T::SUFFIX);
    let entries = libraries.each_ref().map(|library| find::<T, *mut i32>(library, &symbol));
    for argument in arguments {
        let x = argument.to_f64();
        let exact = &exact(lgamma, [x, 0.0])[0];
        let is_negative = same(x, -0.0) || (x < 0.0 && x.fract() != 0.0 && x.floor() % 2.0 == -1.0);
        for (library, entry) in libraries.iter().zip(entries) {
            let mut signs = Vec::with_capacity(8);
            failures.extend(faults(library, ("lgamma_r", argument, 1), exact, || {
                signs.push(0);
                entry(argument, signs.last_mut().unwrap())
            }));
            let sign = if is_negative { -1 } else { 1 };
            assert!(signs.iter().all(|&got| got == sign), "{symbol}({}) stores {signs:?}", hex(x));
        }
    }
    assert_none(&failures);
}

#[test]
fn lgamma_r() {
    lgamma_r_holds::<f32>();
    lgamma_r_holds::<f64>();
}
