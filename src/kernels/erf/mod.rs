//! The error function and its complement: a table of values and slopes, and one series between rows.

mod erf;
mod erfc;
mod estimates;
mod fast;
mod generated;
mod wide;

pub use erf::Erf;
pub use erfc::Erfc;
