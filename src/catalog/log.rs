use super::Spread::{LogUniform, Uniform};
use super::*;
use core::f64::consts::{FRAC_1_SQRT_2, SQRT_2};

/// Where the reductions change their exponent, and the edges of the table's row that holds 1.
const THRESHOLDS: &[f64] =
    &[FRAC_1_SQRT_2, 0.70605659, 0.75, 0.99902534, 1.00195694, 1.41211319, SQRT_2, 1.5, 3.142e-308];

/// The same for 1 + x, and where x counts as small or as tiny.
const THRESHOLDS_OF_ONE_PLUS: &[f64] = &[
    8.271806e-25, 8.673617e-19, 1.110223e-16, 1.862645e-9, 4.8828125e-4, 9.746552e-4, 1.95694e-3,
    0.25, 0.41421356, 0.5, 16777216.0, 9007199254740992.0,
];

const fn logarithm(name: &'static str, kernel: &'static str, summary: &'static str) -> Function {
    Function::new(name, kernel, summary)
        .libmvec()
        .typical(LogUniform(1e-3, 1e3))
        .thresholds(THRESHOLDS)
}

const fn of_one_plus(name: &'static str, kernel: &'static str, summary: &'static str) -> Function {
    Function::new(name, kernel, summary)
        .typical(Uniform(-0.9, 10.0))
        .thresholds(THRESHOLDS_OF_ONE_PLUS)
}

pub const FUNCTIONS: &[Function] = &[
    logarithm("log", "log::Log", "ln x"),
    logarithm("log2", "log::Log2", "log2 x"),
    logarithm("log10", "log::Log10", "log10 x"),
    of_one_plus("log1p", "log::Log1p", "ln(1 + x)").libmvec(),
    of_one_plus("logp1", "log::Log1p", "ln(1 + x)").c23(&[40]).oracle(Oracle::Named(&["log1p"])),
    of_one_plus("log2p1", "log::Log2p1", "log2(1 + x)").c23(&[40]),
    of_one_plus("log10p1", "log::Log10p1", "log10(1 + x)").c23(&[40]),
];
