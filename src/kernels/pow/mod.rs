//! Powers: the exponential of y times a logarithm that has some ten more bits than the format.

mod constants;
mod double;
mod estimators;
mod fault;
pub mod integer;
mod power;
mod single;
mod special;

pub type Pow = power::Power<true>;
pub type Powr = power::Power<false>;
