//! The slow path alone, against MPFR. Through the libraries it sees too few arguments to be tested.
#![cfg(feature = "mpfr")]

use fastrand::Rng;
use gmp_mpfr_sys::mpfr;
use half::f16;
use rug::Float;
use rvmath::kernels::{SlowPath, slow};
use rvmath::kernels::{erf::*, exp::*, gamma::*, hyperbolic::*, inverse_hyperbolic::*};
use rvmath::kernels::{inverse_trig::*, log::*, pow::*, roots::*, trig::*};
use rvmath::numeric::{Format, Rounding};
use rvmath_ctest::catalog::{Function, Spread};
use rvmath_ctest::element::{Element, hex, same};
use rvmath_ctest::environment::{Effects, effects_of};
use rvmath_ctest::inputs::{self, Case};
use rvmath_ctest::oracle::{self, Exact};

const DRAWS: usize = 2000;

fn format<T: Element>() -> Rounding {
    Rounding::nearest(Format { precision: T::PRECISION, max_exponent: T::MAX_EXPONENT })
}

/// Runs `evaluate` on any case, and compares it if the case is in the domain and no pole.
fn check<T: Element>(what: &str, case: Case, exact: &Exact, evaluate: impl Fn() -> f64) {
    let mut got = f64::NAN;
    let effects = effects_of(|| got = evaluate());
    let call = || format!("{what}{}({}, {})", T::SUFFIX, hex(case[0]), hex(case[1]));
    assert_eq!(effects, Effects::default(), "{}", call());
    if case.iter().all(|x| x.is_finite()) && exact.value.is_finite() {
        let expected = exact.rounded::<T>();
        assert!(same(got, expected), "{} is {}, not {}", call(), hex(got), hex(expected));
    }
}

fn power_of_two(exponent: i32) -> f64 {
    2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2)
}

/// An odd number whose `n`-th power has about one bit more than `T` holds.
fn root_of_a_tie<T: Element>(n: u32, rng: &mut Rng) -> f64 {
    let root = ((f64::from(T::PRECISION) + rng.f64()) / f64::from(n)).exp2();
    (root as u64 | 1) as f64
}

/// Arguments whose results are exact, ties, or all but ties.
fn structured<T: Element>(name: &str, rng: &mut Rng) -> Vec<Case> {
    let least = 2 - T::MAX_EXPONENT - T::PRECISION as i32;
    let mut draws = |draw: &dyn Fn(&mut Rng) -> Case| (0..DRAWS).map(|_| draw(rng)).collect();
    let cases: Vec<Case> = match name {
        "pow" | "powr" => draws(&|rng| {
            let (n, roots) = (rng.u32(2..12), 1 << rng.u32(0..3));
            let subnormal = (least - 1) / n as i32;
            let scale = power_of_two(if rng.bool() { subnormal } else { rng.i32(-9..0) });
            let base = if rng.bool() { root_of_a_tie::<T>(n, rng) } else { rng.u8(1..9).into() };
            [(base * scale).powi(roots), f64::from(n) / f64::from(roots)]
        }),
        "hypot" => draws(&|rng| {
            let m = root_of_a_tie::<T>(2, rng) as u64 * 3 / 4;
            let n = rng.u64(m / 3..m);
            let scale = power_of_two(rng.i32(least..0));
            [(m * m - n * n) as f64 * scale, (2 * m * n) as f64 * scale]
        }),
        "atan2" => draws(&|rng| {
            let (factor, shift) = (f64::from(rng.u8(1..8)), rng.i32(1..T::MAX_EXPONENT - 3));
            let odd = f64::from(rng.u8(..) | 1);
            [odd * factor * power_of_two(least - 1 + shift), factor * power_of_two(shift)]
        }),
        _ => {
            let integers = (least - 3..T::MAX_EXPONENT + 3).map(f64::from);
            let tens = (0..23).flat_map(|n| [10f64.powi(n), 10f64.powi(n) - 1.0]);
            let cubes = (1..300).map(|n| f64::from(n).powi(3));
            integers.chain(tens).chain(cubes).map(|x| [x, 0.0]).collect()
        }
    };
    cases.into_iter().map(|case| case.map(T::nearest)).collect()
}

fn check_format<T: Element>(name: &'static str, evaluate: impl Fn(Case, Rounding) -> Vec<f64>) {
    let mut function = Function::new(name, "", "").step(std::f64::consts::FRAC_PI_2);
    if ["pow", "powr", "atan2", "atan2pi", "hypot"].contains(&name) {
        function = function.binary(Spread::Uniform(-10.0, 10.0));
    }
    let rng = &mut Rng::with_seed(1);
    for case in [inputs::cases::<T>(&function, DRAWS, rng), structured::<T>(name, rng)].concat() {
        for (index, exact) in oracle::exact(&function, case).iter().enumerate() {
            check::<T>(name, case, exact, || evaluate(case, format::<T>())[index]);
        }
    }
}

macro_rules! tests {
    (|$x:ident, $y:pat_param| $arguments:expr, $results:expr; $($name:ident $slow:ident),*) => {$(
        #[test]
        fn $name() {
            let evaluate = |[$x, $y]: Case, format| $results($slow::rounded($arguments, format));
            check_format::<f16>(stringify!($name), evaluate);
            check_format::<f32>(stringify!($name), evaluate);
            check_format::<f64>(stringify!($name), evaluate);
        }
    )*};
}

tests!(|x, _| x, |y| vec![y];
    exp Exp, exp2 Exp2, exp10 Exp10, expm1 Expm1, exp2m1 Exp2m1, exp10m1 Exp10m1,
    log Log, log2 Log2, log10 Log10, log1p Log1p, log2p1 Log2p1, log10p1 Log10p1,
    sinh Sinh, cosh Cosh, tanh Tanh, asinh Asinh, acosh Acosh, atanh Atanh,
    sin Sin, cos Cos, tan Tan, sinpi Sinpi, cospi Cospi, tanpi Tanpi,
    asin Asin, acos Acos, atan Atan, asinpi Asinpi, acospi Acospi, atanpi Atanpi,
    cbrt Cbrt, rsqrt Rsqrt, erf Erf, erfc Erfc, lgamma Lgamma, tgamma Tgamma
);
tests!(|x, _| x, |(sin, cos)| vec![sin, cos]; sincos SinCos);
tests!(|x, y| (x, y), |z| vec![z]; pow Pow, powr Powr, atan2 Atan2, atan2pi Atan2pi, hypot Hypot);

type IntegerPower = fn(f64, i64, Rounding) -> f64;
type IntegerOracle =
    unsafe extern "C" fn(*mut mpfr::mpfr_t, *const mpfr::mpfr_t, i64, mpfr::rnd_t) -> i32;

fn integer_cases<T: Element>(rng: &mut Rng) -> Vec<(f64, i64)> {
    let counts = [0, 1, -1, 2, -2, 3, -3, 5, -5, i64::MAX, i64::MIN];
    let specials = inputs::special_values::<T>();
    let mut cases: Vec<_> = specials.iter().flat_map(|&x| counts.map(|n| (x, n))).collect();
    let function = Function::new("", "", "");
    for _ in 0..DRAWS {
        let ([x, _], n) = (inputs::aimed::<T>(&function, rng), rng.u32(2..8));
        let root = root_of_a_tie::<T>(n, rng);
        let large = root * power_of_two(rng.i32(0..T::MAX_EXPONENT / n as i32));
        cases.extend([(x, rng.i64(-40..40)), (x, rng.i64(..) >> rng.u32(0..64))]);
        let exact = [root, -root, root - 1.0, large, f64::from(rng.u8(..)).powi(n as i32)];
        cases.extend(exact.map(|x| (T::nearest(x), n.into())));
    }
    cases
}

fn check_integer_powers<T: Element>() {
    let functions: [(&str, IntegerPower, IntegerOracle); 3] = [
        ("pown", slow::pown, mpfr::pow_si),
        ("rootn", slow::rootn, mpfr::rootn_si),
        ("compoundn", slow::compoundn, mpfr::compound_si),
    ];
    for (x, n) in integer_cases::<T>(&mut Rng::with_seed(1)) {
        let base = Float::with_val(53, x);
        for (name, evaluate, oracle) in functions {
            // SAFETY: both numbers are initialised.
            let exact =
                Exact::compute(|y, direction| unsafe { oracle(y, base.as_raw(), n, direction) });
            check::<T>(name, [x, n as f64], &exact, || evaluate(x, n, format::<T>()));
        }
    }
}

#[test]
fn integer_powers() {
    check_integer_powers::<f16>();
    check_integer_powers::<f32>();
    check_integer_powers::<f64>();
}
