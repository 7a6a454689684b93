//! Hyperbolic functions, by their addition theorems around multiples of ln 2.

mod addition;
mod constants;
mod cosh;
mod sinh;
mod tanh;

pub use cosh::Cosh;
pub use sinh::Sinh;
pub use tanh::Tanh;

use crate::kernels::prelude::*;

/// Below this magnitude, sinh x and tanh x round to x, and cosh x to 1.
const TINY: Number = number!(pow2(-13), pow2(-27));
