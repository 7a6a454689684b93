//! What the slow path costs for `double`, in calls of the system's `exp`.

use fastrand::Rng;
use rvmath_ctest::catalog;
use rvmath_ctest::inputs::{self, Case};
use rvmath_internals::kernels::{exp, log, pow, slow_path::SlowPath};
use rvmath_internals::lanes::{Arity, One, Two, WithCount};
use rvmath_internals::numeric::{Direction, Format, Rounding};
use std::hint::black_box;
use std::time::Instant;

/// More than a branch predictor memorises.
const CASES: usize = 8192;
const ROUNDS: usize = 40;
const TO: Rounding = Rounding { format: Format::DOUBLE, direction: Direction::Nearest };

fn nanoseconds<Y>(cases: &[Case], call: impl Fn(Case) -> Y) -> f64 {
    let start = Instant::now();
    for &case in cases {
        black_box(call(black_box(case)));
    }
    start.elapsed().as_secs_f64() * 1e9 / cases.len() as f64
}

fn report<Y>(name: &str, mut draw: impl FnMut(&mut Rng) -> Case, call: impl Fn(Case) -> Y) {
    let rng = &mut Rng::with_seed(1);
    let cases: Vec<Case> = (0..CASES).map(|_| draw(rng)).collect();
    let moderate: Vec<Case> = (0..CASES).map(|_| [20.0 * rng.f64() - 10.0, 0.0]).collect();
    let (mut ours, mut unit) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..ROUNDS {
        ours = ours.min(nanoseconds(&cases, &call));
        unit = unit.min(nanoseconds(&moderate, |[x, _]| x.exp()));
    }
    println!("{name:28} {ours:6.0} ns {:6.1} calls of exp", ours / unit);
}

fn rounded<K: SlowPath<In, Out>, In: Arity, Out: Arity>(case: Case) -> Out::Of<f64> {
    K::rounded(In::build(|index| case[index]), black_box(TO))
}

fn integer_power<P: SlowPath<WithCount>>(name: &str) {
    let draw = |rng: &mut Rng| [0.1 + 9.9 * rng.f64(), rng.i32(2..20).into()];
    report(name, draw, |[x, n]| P::rounded((x, n as i64), black_box(TO)));
}

macro_rules! typical {
    ($name:ident, $kernel:ty, $in:ty, $out:ty) => {
        let name = stringify!($name);
        let function = catalog::vectorised().find(|function| function.name == name).unwrap();
        report(name, |rng| inputs::typical::<f64>(function, rng), rounded::<$kernel, $in, $out>);
    };
}

fn main() {
    rvmath_internals::for_each_kernel!(typical);
    integer_power::<pow::Pown>("pown");
    integer_power::<pow::Rootn>("rootn");
    integer_power::<pow::Compoundn>("compoundn");

    let pow = rounded::<pow::Pow, Two, One>;
    report("pow(n, 2), ties", |rng| [(rng.u32(95_000_000..1 << 27) | 1).into(), 2.0], pow);
    report("pow(10, 23)", |_| [10.0, 23.0], pow);
    report("pow(1 + 2^-52, 1.5)", |_| [1f64.next_up(), 1.5], pow);
    let exp = rounded::<exp::Exp, One, One>;
    report("exp(-5 2^-54)", |_| [-1.25 * f64::EPSILON, 0.0], exp);
    let up = Rounding { direction: Direction::Up, ..TO };
    report(
        "log(1 + 2^-52) up, retried",
        |_| [1f64.next_up(), 0.0],
        |[x, _]| log::Log::rounded(x, up),
    );
}
