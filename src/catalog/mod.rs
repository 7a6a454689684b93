//! One row per function. It drives the exports, the header, the Rust API, the tests, the
//! benchmarks and the documentation's tables, which all include this module by path.
#![allow(dead_code, unused_imports, reason = "each user reads its own part")]

mod row;

mod erf;
mod exact;
mod exp;
mod gamma;
mod hyperbolic;
mod inverse_hyperbolic;
mod inverse_trig;
mod log;
mod pow;
mod roots;
mod trig;

pub use exact::{AMD_ROUND, BY_LANE, VECTOR_FUNCTIONS as EXACT_VECTOR_FUNCTIONS};
pub use row::*;

const FAMILIES: &[&[Function]] = &[
    exp::FUNCTIONS,
    hyperbolic::FUNCTIONS,
    roots::FUNCTIONS,
    log::FUNCTIONS,
    pow::FUNCTIONS,
    inverse_hyperbolic::FUNCTIONS,
    trig::FUNCTIONS,
    inverse_trig::FUNCTIONS,
    erf::FUNCTIONS,
    gamma::FUNCTIONS,
];

const SCALAR_FAMILIES: &[&[ScalarFunction]] =
    &[pow::SCALAR_FUNCTIONS, gamma::SCALAR_FUNCTIONS, exact::SCALAR_FUNCTIONS];

pub fn functions() -> impl Iterator<Item = &'static Function> + Clone {
    FAMILIES.iter().copied().flatten()
}

pub fn scalar_functions() -> impl Iterator<Item = &'static ScalarFunction> + Clone {
    SCALAR_FAMILIES.iter().copied().flatten()
}
