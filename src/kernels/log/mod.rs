//! Logarithms: k log 2 plus the logarithm of a number near 1.

pub(crate) mod estimates;
pub(crate) mod fast;
mod generated;
mod log;
mod log1p;
pub(crate) mod wide;

use fast::{Binary, Decimal, Natural};

pub type Log = log::Logarithm<Natural>;
pub type Log2 = log::Logarithm<Binary>;
pub type Log10 = log::Logarithm<Decimal>;
pub type Log1p = log1p::LogarithmOfOnePlus<Natural>;
pub type Log2p1 = log1p::LogarithmOfOnePlus<Binary>;
pub type Log10p1 = log1p::LogarithmOfOnePlus<Decimal>;
