//! Logarithms: k log 2 plus the logarithm of a number near 1.
//!
//! Floats take a polynomial, and doubles a table first. Other families build on [`accurate`], which
//! gives doubles' logarithms in two words, on [`precise_log2`], which does so for floats, and on
//! [`wide`], which gives floats' in `f64` lanes.

pub(crate) mod accurate;
mod argument;
mod base;
mod constants;
mod estimators;
#[allow(clippy::module_inception)]
mod log;
mod log1p;
mod single;
mod table;
mod tables;
pub(crate) mod wide;

pub(crate) use argument::{normalized, not_ordinary};
pub(crate) use base::{Base, Binary, Decimal, Natural};
pub(crate) use log::ln_plus;
pub(crate) use single::precise_log2;

pub type Log = log::Logarithm<Natural>;
pub type Log2 = log::Logarithm<Binary>;
pub type Log10 = log::Logarithm<Decimal>;
pub type Log1p = log1p::LogarithmOfOnePlus<Natural>;
pub type Log2p1 = log1p::LogarithmOfOnePlus<Binary>;
pub type Log10p1 = log1p::LogarithmOfOnePlus<Decimal>;
