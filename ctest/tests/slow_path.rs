//! The slow path alone, against MPFR. Through the libraries it sees too few arguments to be tested.
//!
//! Run with `--nocapture` to see how many bits each length loses.
#![cfg(feature = "mpfr")]

use fastrand::Rng;
use half::f16;
use rug::Float;
use rvmath_ctest::catalog::{self, Function};
use rvmath_ctest::element::{Element, hex, power_of_two, same};
use rvmath_ctest::environment::{self, Effects, effects_of, with_direction, with_flush_to_zero};
use rvmath_ctest::inputs::{self, Case};
use rvmath_ctest::oracle::{self, Exact};
use rvmath_internals::kernels::pow::{Compoundn, Pown, Rootn};
use rvmath_internals::kernels::slow_path::{LOST_BITS, SlowPath, WideForm};
use rvmath_internals::lanes::{Arity, One, Two, WithCount};
use rvmath_internals::numeric::{Direction, Format, LONGEST, Long, Rounding, SHORT, Wide};
use std::hint::black_box;

const DRAWS: usize = 2000;
const ORACLE_BITS: u32 = 64 * LONGEST as u32 + 32;

/// Rounded with an unbounded exponent, and then an infinity if that is out of range.
fn expected<T: Element>(exact: &Float, direction: Direction) -> f64 {
    let exponent = exact.get_exp().unwrap_or(0).clamp(2 - T::MAX_EXPONENT, T::MAX_EXPONENT + 2);
    let place = exponent - T::PRECISION as i32;
    let units = exact.clone() >> place;
    let whole = match direction {
        Direction::Nearest => units.round_even(),
        Direction::Down => units.floor(),
        Direction::Up => units.ceil(),
        Direction::TowardZero => units.trunc(),
    };
    let rounded = (whole << place).to_f64();
    if rounded.abs() > T::max() { f64::INFINITY.copysign(rounded) } else { rounded }
}

/// Runs `rounded` on any case, in a random state of the CPU, and compares it if the case is in the
/// domain and no pole.
fn check<T: Element>(
    what: &str,
    case: Case,
    exact: &Float,
    rng: &mut Rng,
    rounded: &dyn Fn(Rounding) -> f64,
) {
    let format = Format { precision: T::PRECISION, max_exponent: T::MAX_EXPONENT };
    for direction in [Direction::Nearest, Direction::Down, Direction::Up, Direction::TowardZero] {
        let mut got = f64::NAN;
        let mut run = || got = black_box(rounded(black_box(Rounding { format, direction })));
        let effects = effects_of(|| match rng.usize(..5) {
            0 => run(),
            1 => with_flush_to_zero(run),
            mode => with_direction(environment::Direction::ALL[mode - 1], run),
        });
        let call =
            || format!("{what}{}({}, {}) {direction:?}", T::SUFFIX, hex(case[0]), hex(case[1]));
        assert_eq!(effects, Effects::default(), "{}", call());
        if case.iter().all(|x| x.is_finite()) && exact.is_finite() {
            let expected = expected::<T>(exact, direction);
            assert!(same(got, expected), "{} is {}, not {}", call(), hex(got), hex(expected));
        }
    }
}

/// How many of its bits the wide form of `N` limbs loses, on the scale of [`LOST_BITS`].
fn lost_bits<K: WideForm<In>, In: Arity, const N: usize>(x: In::Of<f64>, exact: &Float) -> f64 {
    let y = K::wide::<N>(In::map::<f64, _>(x, Wide::from));
    let limbs = y.significand.0.iter();
    let magnitude =
        limbs.rfold(Float::new(ORACLE_BITS), |sum, &limb| (sum + limb) >> 64) << y.exponent;
    let error = (if y.negative { -magnitude } else { magnitude } - exact) >> K::error(y);
    error.to_f64().abs().log2() + f64::from(LOST_BITS)
}

/// Whether `N` limbs settle the result in double precision, beside ties and beside doubles.
fn decides<K: WideForm<In>, In: Arity, const N: usize>(x: In::Of<f64>) -> bool {
    let y = K::wide::<N>(In::map::<f64, _>(x, Wide::from));
    [Direction::Nearest, Direction::Up].into_iter().all(|direction| {
        K::decide(
            In::map::<f64, _>(x, Long::from),
            y,
            Rounding { format: Format::DOUBLE, direction },
        )
        .is_some()
    })
}

/// The most bits that each length has lost.
#[derive(Default)]
struct Losses([f64; 3]);

impl Losses {
    fn measure<K: WideForm<In>, In: Arity>(
        &mut self,
        x: In::Of<f64>,
        Exact { value: exact, is_exact }: &Exact,
    ) {
        let is_finite = !In::any(x, |x: f64| !x.is_finite());
        if is_finite && exact.get_exp().is_some_and(|exponent| exponent.abs() < 1100) {
            assert!(decides::<K, In, LONGEST>(x), "no length decides {exact}");
            let is_boundary = *is_exact && Float::with_val(54, exact) == *exact;
            assert!(
                !is_boundary || decides::<K, In, SHORT>(x),
                "{exact} is exact, and needs a retry"
            );
            let lengths = [lost_bits::<K, In, 2>, lost_bits::<K, In, 3>, lost_bits::<K, In, 4>];
            for (most, lost_bits) in self.0.iter_mut().zip(lengths) {
                *most = most.max(lost_bits(x, exact));
                assert!(
                    *most < f64::from(LOST_BITS),
                    "{most:.1} bits are lost at {}",
                    hex(In::get::<f64>(x, 0))
                );
            }
        }
    }

    fn report(&self, name: &str) {
        println!("{name:10} 2, 3 and 4 limbs lose {:.1?} bits", self.0);
        assert!(self.0.iter().all(|&most| most > 0.0), "nothing was measured");
    }
}

fn least_exponent<T: Element>() -> i32 {
    2 - T::MAX_EXPONENT - T::PRECISION as i32
}

/// An odd number whose `n`-th power has about as many bits as `T` holds, or one more.
fn root_of_a_boundary<T: Element>(n: u32, rng: &mut Rng) -> f64 {
    let root = ((f64::from(T::PRECISION) + 2.0 * rng.f64() - 1.0) / f64::from(n)).exp2();
    (root as u64 | 1) as f64
}

/// A number of few bits, of any size and sign.
fn short<T: Element>(rng: &mut Rng) -> f64 {
    f64::from(rng.i8(-9..10)) * power_of_two(rng.i32(least_exponent::<T>()..=T::MAX_EXPONENT))
}

/// Arguments whose results are numbers of `T` or ties, or all but so.
fn structured<T: Element>(name: &str, rng: &mut Rng) -> Vec<Case> {
    let least = least_exponent::<T>();
    let mut draws =
        |draw: &dyn Fn(&mut Rng) -> [Case; 4]| (0..DRAWS).flat_map(|_| draw(rng)).collect();
    let cases: Vec<Case> = match name {
        "pow" | "powr" => draws(&|rng| {
            let (n, roots) = (rng.u32(1..36), 1 << rng.u32(0..6));
            let subnormal = (least - 1) / n as i32;
            let scale = power_of_two(if rng.bool() { subnormal } else { rng.i32(-9..0) });
            let base =
                if rng.bool() { root_of_a_boundary::<T>(n, rng) } else { rng.u8(1..9).into() };
            let eighths = f64::from(rng.i8(..)) / 8.0;
            [
                [(base * scale).powi(roots), f64::from(n) / f64::from(roots)],
                [-base * scale, n.into()],
                [short::<T>(rng), if rng.bool() { eighths } else { short::<T>(rng) }],
                [T::step(1.0, rng.i64(-4..5)), if rng.bool() { eighths } else { short::<T>(rng) }],
            ]
        }),
        "hypot" | "atan2" | "atan2pi" => draws(&|rng| {
            let m = root_of_a_boundary::<T>(2, rng) as u64 * 3 / 4;
            let (n, scale) = (rng.u64(m / 3..m), power_of_two(rng.i32(least..0)));
            let (factor, shift) = (f64::from(rng.u8(1..8)), rng.i32(1..T::MAX_EXPONENT - 3));
            let (odd, x) = (f64::from(rng.u8(..) | 1), short::<T>(rng));
            [
                [(m * m - n * n) as f64 * scale, (2 * m * n) as f64 * scale],
                [odd * factor * power_of_two(least - 1 + shift), factor * power_of_two(shift)],
                [x, short::<T>(rng)],
                [x, T::step(if rng.bool() { x } else { -x }, rng.i64(-1..2))],
            ]
        }),
        _ => {
            let integers = (least - 3..T::MAX_EXPONENT + 3).map(f64::from);
            let tens = (0..23).flat_map(|n| [10f64.powi(n), 10f64.powi(n) - 1.0]);
            let twos = (-54..55).map(|n| power_of_two(n) - 1.0);
            let cubes = (1..300).map(|n| f64::from(n).powi(3));
            let quarters = (-40..40).map(|n| f64::from(n) / 4.0);
            let neighbours = quarters.flat_map(|x| [-1, 0, 1].map(|steps| T::step(x, steps)));
            let all = integers.chain(tens).chain(twos).chain(cubes).chain(neighbours);
            all.chain((0..DRAWS).map(|_| short::<T>(rng))).map(|x| [x, 0.0]).collect()
        }
    };
    cases.into_iter().map(|case| case.map(T::nearest)).collect()
}

/// Checks every result on every case, and shows `visit` each case with its first exact result.
fn check_format<T: Element, K: SlowPath<In, Out>, In: Arity, Out: Arity>(
    function: &Function,
    visit: &mut dyn FnMut(Case, &Exact),
) {
    let (name, rng) = (function.name, &mut Rng::with_seed(1));
    for case in [inputs::cases::<T>(function, DRAWS, rng), structured::<T>(name, rng)].concat() {
        let results =
            oracle::exact_to(if size_of::<T>() == 8 { ORACLE_BITS } else { 64 }, function, case);
        for (index, exact) in results.iter().enumerate() {
            let rounded = |to| Out::get::<f64>(K::rounded(In::build(|at| case[at]), to), index);
            check::<T>(name, case, &exact.value, rng, &rounded);
        }
        visit(case, &results[0]);
    }
}

fn check_formats<K: SlowPath<In, Out>, In: Arity, Out: Arity>(
    name: &str,
    visit: &mut dyn FnMut(Case, &Exact),
) {
    let function = catalog::vectorised().find(|function| function.name == name).unwrap();
    check_format::<f16, K, In, Out>(function, &mut |_, _| ());
    check_format::<f32, K, In, Out>(function, &mut |_, _| ());
    check_format::<f64, K, In, Out>(function, visit);
}

macro_rules! test {
    ($name:ident, $kernel:ty, $in:ty, One) => {
        #[test]
        fn $name() {
            let mut losses = Losses::default();
            check_formats::<$kernel, $in, One>(stringify!($name), &mut |case, exact| {
                losses.measure::<$kernel, $in>(<$in>::build(|index| case[index]), exact)
            });
            losses.report(stringify!($name));
        }
    };
    // Each of the two results has a wide form under a name of its own.
    ($name:ident, $kernel:ty, $in:ty, Two) => {
        #[test]
        fn $name() {
            check_formats::<$kernel, $in, Two>(stringify!($name), &mut |_, _| ());
        }
    };
}
rvmath_internals::for_each_kernel!(test);

fn integer_cases<T: Element>(rng: &mut Rng) -> Vec<(f64, i64)> {
    let counts = [0, 1, -1, 2, -2, 3, -3, 5, -5, i64::MAX, i64::MIN];
    let specials = inputs::special_values::<T>();
    let mut cases: Vec<_> = specials.iter().flat_map(|&x| counts.map(|n| (x, n))).collect();
    let function = Function::new("", "", "");
    for _ in 0..DRAWS {
        let ([x, _], n) = (inputs::aimed::<T>(&function, rng), rng.u32(2..8));
        let root = root_of_a_boundary::<T>(n, rng);
        let large = root * power_of_two(rng.i32(0..T::MAX_EXPONENT / n as i32));
        for x in [x, T::nearest(short::<T>(rng)), inputs::near::<T>(1.0, rng)] {
            cases.extend([(x, rng.i64(-6..7)), (x, rng.i64(..) >> rng.u32(0..64))]);
        }
        let exact = [root, -root, root - 1.0, large, f64::from(rng.u8(..)).powi(n as i32)];
        cases.extend(exact.map(|x| (T::nearest(x), n.into())));
    }
    cases
}

fn check_integer_power<T: Element, P: WideForm<WithCount>>(name: &str, losses: &mut Losses) {
    let rng = &mut Rng::with_seed(1);
    for (x, n) in integer_cases::<T>(rng) {
        let exact = oracle::exact_counted(ORACLE_BITS, catalog::find(name).unwrap(), x, n);
        check::<T>(name, [x, n as f64], &exact.value, rng, &|to| P::rounded((x, n), to));
        losses.measure::<P, WithCount>((x, n), &exact);
    }
}

macro_rules! integer_tests {
    ($($name:ident: $power:ty;)*) => {$(
        #[test]
        fn $name() {
            let (name, losses) = (stringify!($name), &mut Losses::default());
            check_integer_power::<f16, $power>(name, losses);
            check_integer_power::<f32, $power>(name, losses);
            check_integer_power::<f64, $power>(name, losses);
            losses.report(name);
        }
    )*};
}

integer_tests! {
    pown: Pown;
    rootn: Rootn;
    compoundn: Compoundn;
}
