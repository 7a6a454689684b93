//! Sine, cosine and tangent, of radians and of half turns.

mod constants;
mod double;
mod estimate_constants;
mod half_turns;
mod near_zero;
mod quadrant;
mod radians;
mod reduction;
mod single;
mod tangent;

pub(crate) use double::sinpi_double_word;
pub use half_turns::{Cospi, Sinpi, Tanpi};
pub(crate) use near_zero::NearZero;
pub use radians::{Cos, Sin, SinCos, Tan};
pub(crate) use reduction::cancelling_sum;
pub(crate) use single::sinpi_near_zero;
