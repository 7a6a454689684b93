//! The error function and its complement: a table of values and slopes, and one series between rows.

mod constants;
#[allow(clippy::module_inception)]
mod erf;
mod erfc;
mod erfc_rows;
mod series;

pub use erf::Erf;
pub use erfc::Erfc;
