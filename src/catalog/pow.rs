use super::Spread::{LogUniform, Uniform};
use super::*;
use core::f64::consts::{FRAC_1_SQRT_2, SQRT_2};

const fn power(name: &'static str, kernel: &'static str, summary: &'static str) -> Function {
    Function::new(name, kernel, summary)
        .typical(LogUniform(1e-2, 1e2))
        .binary(Uniform(-8.0, 8.0))
        .thresholds(&[FRAC_1_SQRT_2, 0.70605659, 0.99902534, 1.0, 1.00195694, SQRT_2, 3.142e-308])
}

pub const FUNCTIONS: &[Function] = &[
    power("pow", "pow::Pow", "x^y").libmvec(),
    power("powr", "pow::Powr", "e^(y ln x)").standard(Standard::C23),
];

const fn integer_power(
    names: [&'static str; 2],
    body: &'static str,
    summary: &'static str,
) -> ScalarFunction {
    let parameters = &[("x", "T"), ("n", "c_longlong")];
    ScalarFunction { names, parameters, result: "T", body, summary, standard: Standard::C23 }
}

pub const SCALAR_FUNCTIONS: &[ScalarFunction] = &[
    integer_power(["pown", "pownf"], "integer_powers::pown", "x^n"),
    integer_power(["rootn", "rootnf"], "integer_powers::rootn", "x^(1/n)"),
    integer_power(["compoundn", "compoundnf"], "integer_powers::compoundn", "(1 + x)^n"),
];
