//! Inverse hyperbolic functions: logarithms of a sum with a root, and of a quotient.

mod acosh;
mod asinh;
mod atanh;
mod constants;
mod root_sum;

pub use acosh::Acosh;
pub use asinh::Asinh;
pub use atanh::Atanh;

use crate::kernels::prelude::*;

/// Below this, asinh x and atanh x round to x.
const TINY: Number = number!(pow2(-12), pow2(-27));
