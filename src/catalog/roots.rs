use super::Spread::{LogUniform, Uniform};
use super::*;

const SPAN: Spread = Uniform(-1e3, 1e3);

pub const FUNCTIONS: &[Function] = &[
    Function::new("cbrt", "roots::Cbrt", "The cube root of x").libmvec().odd().typical(SPAN),
    Function::new("hypot", "roots::Hypot", "sqrt(x^2 + y^2)")
        .libmvec()
        .even()
        .typical(SPAN)
        .binary(SPAN)
        .range(0.0, f64::INFINITY)
        .thresholds(&[f32::MAX as f64 * 0.8, f64::MAX * 0.8, 3.6e-12, 4.6e18, 3.7e-127, 3.3e153]),
    Function::new("rsqrt", "roots::Rsqrt", "1 / sqrt(x)").c23(&[42]).typical(LogUniform(1e-3, 1e3)),
];
