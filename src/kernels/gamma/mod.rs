//! The gamma function and its logarithm: one table of polynomials for ln Γ, which the recurrence,
//! the reflection formula and Stirling's series extend to the whole line.

mod estimates;
mod fast;
mod generated;
mod lgamma;
mod tgamma;
mod wide;

pub use lgamma::Lgamma;
pub use tgamma::Tgamma;
