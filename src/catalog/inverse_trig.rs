use super::Spread::Uniform;
use super::*;
use core::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_2, PI};

const TINY: [f64; 2] = [9.313225746154785e-10, 8.673617379884035e-19];
const HUGE: [f64; 2] = [1.0 / TINY[0], 1.0 / TINY[1]];
const SLOPES: &[f64] =
    &[TINY[0], TINY[1], 1.0 / 256.0, 33.0 / 512.0, 15.5, 0.546, 0.6, 1.0, 2.0, HUGE[0], HUGE[1]];

const fn of_sine(name: &'static str, kernel: &'static str, summary: &'static str) -> Function {
    Function::new(name, kernel, summary)
        .typical(Uniform(-1.0, 1.0))
        .step(1.0 / 128.0)
        .thresholds(&[TINY[0], TINY[1], 0.5, FRAC_1_SQRT_2, 1.0])
}

const fn of_tangent(name: &'static str, kernel: &'static str, summary: &'static str) -> Function {
    Function::new(name, kernel, summary).odd().thresholds(SLOPES)
}

const fn of_point(name: &'static str, kernel: &'static str, summary: &'static str) -> Function {
    Function::new(name, kernel, summary).takes(&[("y", Type::Real), ("x", Type::Real)]).odd()
}

pub const FUNCTIONS: &[Function] = &[
    of_sine("asin", "inverse_trig::Asin", "arcsin x").libmvec().odd().range(-FRAC_PI_2, FRAC_PI_2),
    of_sine("acos", "inverse_trig::Acos", "arccos x").libmvec().range(0.0, PI),
    of_tangent("atan", "inverse_trig::Atan", "arctan x").libmvec().range(-FRAC_PI_2, FRAC_PI_2),
    of_point("atan2", "inverse_trig::Atan2", "the angle of the point (x, y)")
        .libmvec()
        .range(-PI, PI),
    of_sine("asinpi", "inverse_trig::Asinpi", "arcsin(x) / π").c23(&[41]).odd().range(-0.5, 0.5),
    of_sine("acospi", "inverse_trig::Acospi", "arccos(x) / π").c23(&[41]).range(0.0, 1.0),
    of_tangent("atanpi", "inverse_trig::Atanpi", "arctan(x) / π").c23(&[41]).range(-0.5, 0.5),
    of_point("atan2pi", "inverse_trig::Atan2pi", "the angle of the point (x, y), over π")
        .c23(&[41])
        .range(-1.0, 1.0),
];
