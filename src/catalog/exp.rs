use super::Spread::Uniform;
use super::*;
use core::f64::consts::{LN_2, LOG10_2};

/// For `f32` and then `f64`: saturation at -1, the end of the common path, the least normal result,
/// overflow, and the last results that are not zero.
const BASE_E: &[f64] = &[
    17.32868, 18.0, 87.0, 87.33654, 88.72284, 103.27893, 103.97208, 37.42994775023705, 38.0, 600.0,
    708.0, 708.3964185322641, 709.782712893384, 745.1332191019412,
];
const BASE_2: &[f64] = &[
    25.0, 26.0, 125.0, 126.0, 128.0, 149.0, 150.0, 54.0, 55.0, 865.0, 1021.0, 1022.0, 1024.0,
    1074.0, 1075.0,
];
const BASE_10: &[f64] = &[
    7.52575, 8.0, 37.5, 37.92978, 38.53184, 44.85347, 45.1545, 16.255619765854984, 17.0, 260.0,
    307.0, 307.6526555685888, 308.25471555991675, 323.60724533877976,
];

const fn power(function: Function, reach: f64, step: f64, thresholds: &'static [f64]) -> Function {
    function
        .typical(Uniform(-reach, reach))
        .range(0.0, f64::INFINITY)
        .step(step)
        .thresholds(thresholds)
        .custom("RangeErrorBelowLeastFloat")
}

const fn minus_one(function: Function, step: f64, thresholds: &'static [f64]) -> Function {
    power(function, 5.0, step, thresholds).range(-1.0, f64::INFINITY).custom("Usual")
}

pub const FUNCTIONS: &[Function] = &[
    power(Function::new("exp", "exp::Exp", "e^x"), 20.0, LN_2, BASE_E).libmvec().bound(1.0, 0.866),
    power(Function::new("exp2", "exp::Exp2", "2^x"), 30.0, 1.0, BASE_2).libmvec(),
    power(Function::new("exp10", "exp::Exp10", "10^x"), 10.0, LOG10_2, BASE_10)
        .libmvec()
        .c23(&[])
        .glibc(&[2, 39], &[2, 32]),
    minus_one(Function::new("expm1", "exp::Expm1", "e^x - 1"), LN_2, BASE_E).libmvec(),
    minus_one(Function::new("exp2m1", "exp::Exp2m1", "2^x - 1"), 1.0, BASE_2).c23(&[40]),
    minus_one(Function::new("exp10m1", "exp::Exp10m1", "10^x - 1"), LOG10_2, BASE_10).c23(&[40]),
];
