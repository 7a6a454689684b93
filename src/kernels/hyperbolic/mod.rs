//! Hyperbolic functions, by their addition theorems around multiples of ln 2.

mod cosh;
mod estimates;
mod fast;
mod generated;
mod sinh;
mod tanh;

pub use cosh::Cosh;
pub use sinh::Sinh;
pub use tanh::Tanh;
