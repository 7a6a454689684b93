//! The mathematics: safe code that knows no instruction set, in one folder per family.
#![allow(clippy::module_inception, reason = "a family is named after its first function")]

mod estimate;
mod fast;
mod fault;
mod kernel;
mod near_zero;
mod rounded;

pub use estimate::{DoubleEstimator, Estimate, Scaled, SingleEstimator, SlowPath};
pub use fast::Fast;
pub use fault::Fault;
pub use kernel::{Evaluation, Kernel, Known, all_known};
pub use rounded::{Rounded, near_any_tie};

/// What nearly every kernel file imports.
mod prelude {
    pub use super::near_zero::NearZero;
    pub use super::{DoubleEstimator, Estimate, Fault, Kernel, Known, Scaled, SingleEstimator};
    pub use crate::lanes::{
        Bits, ByFormat, Constant, Float, Lanes, Mask, Number, One, ROUNDER, Real, Two, pow2,
    };
    pub use crate::numeric::{DoubleWord, Format, Split, hex};
    pub use crate::{number, pattern};
}

pub mod exp;

pub mod hyperbolic;

pub mod roots;

pub mod log;

pub mod pow;

pub mod inverse_hyperbolic;

pub mod trig;

pub mod inverse_trig;

pub mod erf;

pub mod gamma;

pub mod exact;

pub mod slow;
