//! Seeded arguments, aimed at where functions go wrong.

use crate::catalog::{Function, Signature, Spread};
use crate::element::{Element, parse, power_of_two};
use crate::regressions;
use fastrand::Rng;
use std::path::Path;
use std::{env, fs};

/// The arguments of one call. A function of one argument ignores the second.
pub type Case = [f64; 2];

pub fn draw(spread: Spread, rng: &mut Rng) -> f64 {
    match spread {
        Spread::Uniform(low, high) => (high - low).mul_add(rng.f64(), low),
        Spread::LogUniform(low, high) => {
            // The second factor keeps it from being the rounded image of a short number.
            low * (high / low).powf(rng.f64()) * (1.0 + rng.f64() * 1e-9)
        }
    }
}

fn either_sign(value: f64, rng: &mut Rng) -> f64 {
    if rng.bool() { value } else { -value }
}

/// A number whose distance from `center` is log-uniform, from one step to a binade.
pub fn near<T: Element>(center: f64, rng: &mut Rng) -> f64 {
    let reach = 1i64 << rng.u32(0..T::PRECISION);
    T::step(center, rng.i64(-reach..=reach))
}

/// Zeros, infinities, NaN, the ends of the format and simple numbers, with both signs.
pub fn special_values<T: Element>() -> Vec<f64> {
    let (tiny, normal, integers) =
        (T::step(0.0, 1), T::min_normal(), 2f64.powi(T::PRECISION as i32));
    let simple = [0.0, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 8.0, 10.0, 27.0, 100.0, 1e4];
    let extreme =
        [tiny, 3.0 * tiny, T::step(normal, -1), normal, normal.sqrt(), T::max().sqrt(), T::max()];
    let awkward =
        [T::step(1.0, -1), T::step(1.0, 1), integers / 2.0 - 0.5, integers - 1.0, integers];
    let all = simple.into_iter().chain(extreme).chain(awkward).chain([f64::INFINITY, f64::NAN]);
    all.map(T::nearest).flat_map(|value| [value, -value]).collect()
}

/// Quiet and signalling NaNs of both signs, with payloads at both ends. 1954 marks a missing value in R.
pub fn nans<T: Element>() -> Vec<T> {
    let sign = T::from_f64(-0.0).to_raw();
    let payloads = [1, 1954, u64::MAX, 1 << (T::PRECISION - 3)].into_iter().zip([0, 0, sign, sign]);
    let nans = |quiet| payloads.clone().map(move |(bits, sign)| T::nan_bits(quiet, bits) | sign);
    nans(true).chain(nans(false)).map(T::from_raw).collect()
}

/// Each of [`nans`] as each argument, beside each of `others` and beside another NaN.
pub fn with_nans<T: Element>(function: &Function, others: &[f64]) -> Vec<[T; 2]> {
    if function.signature() != Signature::Binary {
        return nans().into_iter().map(|nan| [nan, T::default()]).collect();
    }
    let beside =
        |nan| others.iter().flat_map(move |&x| [[nan, T::from_f64(x)], [T::from_f64(x), nan]]);
    let pairs = nans().into_iter().zip(nans().into_iter().cycle().skip(1)).map(|(x, y)| [x, y]);
    nans().into_iter().flat_map(beside).chain(pairs).collect()
}

/// Every special value, or pair of them, and the neighbours of every threshold.
pub fn edges<T: Element>(function: &Function) -> Vec<Case> {
    let mut firsts = special_values::<T>();
    for &threshold in function.thresholds {
        let neighbours = (-3..=3).map(|steps| T::step(threshold, steps));
        firsts.extend(neighbours.flat_map(|value| [value, -value]));
    }
    if function.signature() != Signature::Binary {
        let powers = T::exponents().map(power_of_two);
        let halves = (1..360).map(|count| f64::from(count) / 2.0);
        firsts.extend(powers.chain(halves).map(T::nearest).flat_map(|value| [value, -value]));
        return firsts.into_iter().map(|x| [x, 0.0]).collect();
    }
    let seconds = special_values::<T>();
    firsts.into_iter().flat_map(|x| seconds.iter().map(move |&y| [x, y])).collect()
}

pub fn typical<T: Element>(function: &Function, rng: &mut Rng) -> Case {
    function.typical.map(|spread| T::nearest(draw(spread, rng)))
}

fn aimed_first<T: Element>(function: &Function, rng: &mut Rng) -> f64 {
    let magnitude = match rng.u32(0..10) {
        0 => T::from_raw(rng.u64(..)).to_f64(),
        1 | 2 => draw(Spread::LogUniform(2f64.powi(-(T::PRECISION as i32) - 4), 2000.0), rng),
        3 => draw(Spread::LogUniform(0.05, 2f64.powi(T::PRECISION as i32 + 4)), rng),
        4 => near::<T>(2f64.powi(rng.i32(-2..=2)), rng),
        5 if !function.thresholds.is_empty() => {
            near::<T>(function.thresholds[rng.usize(..function.thresholds.len())], rng)
        }
        6 if function.step != 0.0 => {
            let halves = draw(Spread::LogUniform(1.0, if rng.bool() { 30.0 } else { 3e3 }), rng);
            near::<T>(halves.round() * function.step / 2.0, rng)
        }
        _ => return draw(function.typical[0], rng),
    };
    either_sign(magnitude, rng)
}

/// A draw from a mix of typical, wide and arbitrary arguments, and of those near reduction
/// boundaries and thresholds.
pub fn aimed<T: Element>(function: &Function, rng: &mut Rng) -> Case {
    let x = T::nearest(aimed_first::<T>(function, rng));
    if function.signature() != Signature::Binary {
        return [x, 0.0];
    }
    // A power of x with this exponent lies anywhere in the format's range, or just outside.
    let spanning =
        f64::from(T::MAX_EXPONENT + T::PRECISION as i32 + 4) * rng.f64() / x.abs().log2();
    let y = match rng.u32(0..8) {
        0 => aimed_first::<T>(function, rng),
        1 => x * draw(Spread::LogUniform(0.1, 10.0), rng),
        2 => x * draw(Spread::LogUniform(1e-18, 1e18), rng),
        3 | 4 => spanning,
        5 => spanning.round(),
        _ => draw(function.typical[1], rng),
    };
    [x, T::nearest(either_sign(y, rng))]
}

/// The cases, with both signs of the first argument, in `NAME.txt` in the folder that
/// `RVMATH_HARD_CASES` names. Lines hold arguments as `strtod` reads them, or start with `#`.
pub fn hard_cases<T: Element>(function: &Function) -> Vec<Case> {
    let Some(folder) = env::var_os("RVMATH_HARD_CASES").filter(|folder| !folder.is_empty()) else {
        return Vec::new();
    };
    let folder = crate::library::root().join(Path::new(&folder));
    assert!(folder.is_dir(), "RVMATH_HARD_CASES: {} is no folder", folder.display());
    let names = if function.name == "powr" { vec!["pow"] } else { function.oracles() };
    let files = names.iter().map(|name| folder.join(format!("{name}{}.txt", T::SUFFIX)));
    let text: String =
        files.filter(|file| file.exists()).map(|file| fs::read_to_string(file).unwrap()).collect();
    let lines = text.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty());
    let cases = lines.flat_map(|line| {
        let read = |word| T::nearest(parse(word).unwrap_or_else(|| panic!("not a number: {line}")));
        let mut numbers = line.split_whitespace().map(read);
        let (x, y) =
            (numbers.next().expect("the line is not blank"), numbers.next().unwrap_or(0.0));
        [[x, y], [-x, y]]
    });
    cases.collect()
}

/// Edges, regressions, hard cases and `count` aimed draws. For a function of one half-precision argument, all.
pub fn cases<T: Element>(function: &Function, count: usize, rng: &mut Rng) -> Vec<Case> {
    let mut cases = edges::<T>(function);
    cases.extend(regressions::cases(function.name).map(|case| case.map(T::nearest)));
    if size_of::<T>() == 2 && function.signature() != Signature::Binary {
        cases.extend((0..1 << 16).map(|bits| [T::from_raw(bits).to_f64(), 0.0]));
    } else {
        cases.extend(hard_cases::<T>(function));
        cases.extend((0..count).map(|_| aimed::<T>(function, rng)));
    }
    // A signalling NaN has a test of its own.
    cases
        .iter()
        .map(|case| case.map(|x| if x.is_nan() { f64::NAN.copysign(x) } else { x }))
        .collect()
}
