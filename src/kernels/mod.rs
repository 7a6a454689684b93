//! The mathematics: safe code that knows no instruction set, in one folder per family.
#![allow(clippy::module_inception, reason = "a family is named after its first function")]

mod estimate;
mod fast;
mod fault;
mod kernel;
mod near_zero;
mod rounded;
mod slow_path;

pub use estimate::{DoubleEstimator, Estimate, Scaled, SingleEstimator};
pub use fast::Fast;
pub use fault::Fault;
pub use kernel::{Evaluation, Kernel, Known, all_known};
pub use rounded::{Rounded, near_any_tie};
pub use slow_path::{LOST_BITS, SlowPath, WideForm};

/// What nearly every kernel file imports.
mod prelude {
    pub use super::near_zero::NearZero;
    pub use super::{
        DoubleEstimator, Estimate, Fault, Kernel, Known, Scaled, SingleEstimator, WideForm,
    };
    pub use crate::lanes::{
        Bits, ByFormat, Constant, Exponent, Float, Lanes, Mask, Number, One, ROUNDER, Real, Two,
        pow2,
    };
    pub use crate::numeric::{DoubleWord, Format, Long, Series, Split, Wide, hex};
    pub use crate::{number, pattern};
    pub use core::cmp::Ordering::{self, Equal, Greater, Less};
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
