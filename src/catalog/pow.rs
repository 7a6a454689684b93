use super::Spread::{LogUniform, Uniform};
use super::*;
use core::f64::consts::{FRAC_1_SQRT_2, SQRT_2};

const fn power(name: &'static str, kernel: &'static str, summary: &'static str) -> Function {
    Function::new(name, kernel, summary)
        .typical(LogUniform(1e-2, 1e2))
        .binary(Uniform(-8.0, 8.0))
        .thresholds(&[FRAC_1_SQRT_2, 0.70605659, 0.99902534, 1.0, 1.00195694, SQRT_2, 3.142e-308])
}

const fn with_count(name: &'static str, kernel: &'static str, summary: &'static str) -> Function {
    Function::new(name, kernel, summary)
        .takes(&[("x", Type::Real), ("n", Type::LongLong)])
        .scalar_only()
        .c23(&[42])
}

pub const FUNCTIONS: &[Function] = &[
    power("pow", "pow::Pow", "x^y").libmvec().custom("RangeErrorBelowLeastFloat"),
    power("powr", "pow::Powr", "e^(y ln x)").c23(&[42]).custom("RejectsNegativeBase"),
    with_count("pown", "pow::Pown", "x^n"),
    with_count("rootn", "pow::Rootn", "x^(1/n)").custom("RejectsZeroCount"),
    with_count("compoundn", "pow::Compoundn", "(1 + x)^n"),
];
