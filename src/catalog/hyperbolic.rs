use super::Spread::Uniform;
use super::*;
use core::f64::consts::LN_2;

/// For `f32` and then `f64`: where 2^n ± 2^-n first rounds, the end of the common path, overflow.
const GROWING: &[f64] = &[8.0, 8.7, 87.0, 89.41599, 18.4, 600.0, 708.0, 710.475860073944];

pub const FUNCTIONS: &[Function] = &[
    Function::new("sinh", "hyperbolic::Sinh", "The hyperbolic sine of x")
        .libmvec()
        .odd()
        .step(LN_2)
        .thresholds(GROWING),
    Function::new("cosh", "hyperbolic::Cosh", "The hyperbolic cosine of x")
        .libmvec()
        .even()
        .range(1.0, f64::INFINITY)
        .step(LN_2)
        .thresholds(GROWING),
    Function::new("tanh", "hyperbolic::Tanh", "The hyperbolic tangent of x")
        .libmvec()
        .odd()
        .typical(Uniform(-5.0, 5.0))
        .range(-1.0, 1.0)
        .step(LN_2 / 2.0)
        .thresholds(&[9.010913, 19.061547465398498, 32.0]),
];
