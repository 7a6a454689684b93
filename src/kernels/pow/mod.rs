//! Powers: the exponential of y times a logarithm that has some ten more bits than the format.

mod close;
mod estimates;
mod fast;
mod generated;
mod integer;
mod pow;
pub(crate) mod wide;

pub type Pow = pow::Power<true>;
pub type Powr = pow::Power<false>;
pub use integer::{Compoundn, Pown, Rootn};
