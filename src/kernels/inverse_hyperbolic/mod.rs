//! Inverse hyperbolic functions: logarithms of a sum with a root, and of a quotient.

mod acosh;
mod asinh;
mod atanh;
mod estimates;
mod fast;
mod generated;

pub use acosh::Acosh;
pub use asinh::Asinh;
pub use atanh::Atanh;
