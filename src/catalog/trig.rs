use super::*;
use core::f64::consts::{FRAC_PI_2, FRAC_PI_4};

/// Where tiny arguments end, and where each method of reduction does.
const RADIAN_THRESHOLDS: &[f64] = &[
    7.888609052210118e-31, 9.313225746154785e-10, 131072.0, 16777216.0, 4294967296.0,
    274877906944.0,
];

/// Where tiny arguments end, where large ones begin, and from where all are integers.
const HALF_TURN_THRESHOLDS: &[f64] = &[
    8.673617379884035e-19, 9.313225746154785e-10, 524288.0, 4194304.0, 8388608.0, 1099511627776.0,
    4503599627370496.0,
];

const fn of_radians(name: &'static str, kernel: &'static str, summary: &'static str) -> Function {
    Function::new(name, kernel, summary).libmvec().step(FRAC_PI_2).thresholds(RADIAN_THRESHOLDS)
}

const fn half_turns(name: &'static str, kernel: &'static str, summary: &'static str) -> Function {
    Function::new(name, kernel, summary).c23(&[41]).step(0.5).thresholds(HALF_TURN_THRESHOLDS)
}

pub const FUNCTIONS: &[Function] = &[
    of_radians("sin", "trig::Sin", "sin x").odd().range(-1.0, 1.0),
    of_radians("cos", "trig::Cos", "cos x").even().range(-1.0, 1.0),
    of_radians("tan", "trig::Tan", "tan x").odd().step(FRAC_PI_4),
    of_radians("sincos", "trig::SinCos", "sin x and cos x")
        .returns(None)
        .stores(&[("first", Type::Real), ("second", Type::Real)])
        .oracle(Oracle::Named(&["sin", "cos"]))
        .extension()
        .range(-1.0, 1.0),
    half_turns("sinpi", "trig::Sinpi", "sin(πx)").odd().range(-1.0, 1.0),
    half_turns("cospi", "trig::Cospi", "cos(πx)").even().range(-1.0, 1.0),
    half_turns("tanpi", "trig::Tanpi", "tan(πx)").odd().step(0.25),
];
