//! Hyperbolic functions, by their addition theorems around multiples of ln 2.

mod estimates;
mod fast;
mod generated;
mod sinh;
mod tanh;

pub type Sinh = sinh::Hyperbolic<true>;
pub type Cosh = sinh::Hyperbolic<false>;
pub use tanh::Tanh;
