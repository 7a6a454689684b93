//! One row per function. It drives the exports, the header, the Rust API, the tests, the
//! benchmarks and the documentation's tables, which all include this module by path.

mod names;
mod row;
mod types;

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

pub use names::*;
pub use row::*;
pub use types::*;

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
    exact::FUNCTIONS,
];

pub fn functions() -> impl Iterator<Item = &'static Function> + Clone {
    FAMILIES.iter().copied().flatten()
}

/// The functions that have every interface.
pub fn vectorised() -> impl Iterator<Item = &'static Function> + Clone {
    functions().filter(|function| function.interfaces == Interfaces::All)
}

/// The others.
pub fn scalar_only() -> impl Iterator<Item = &'static Function> + Clone {
    functions().filter(|function| function.interfaces != Interfaces::All)
}

/// By its `double` name.
pub fn find(name: &str) -> Option<&'static Function> {
    functions().find(|function| function.name == name)
}
