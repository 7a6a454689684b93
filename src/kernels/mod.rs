//! The mathematics: safe code that knows no instruction set, in one folder per family.
#![allow(clippy::module_inception, reason = "a family is named after its first function")]

mod close;
mod estimate;
mod fast;
mod kernel;
pub mod known;
mod near_zero;
mod rounded;
pub mod rounding;
pub mod slow_path;

// The Rust crate has neither these functions nor these formats, and reports no faults.
#[cfg(feature = "capi")]
pub mod exact;
#[cfg(feature = "capi")]
pub mod fault;
#[cfg(feature = "capi")]
pub mod storage;

pub use estimate::{Estimate, Estimator, Scaled};
pub use fast::Fast;
pub use kernel::{Evaluation, Kernel};
pub use known::Known;
pub use rounded::Rounded;
pub use slow_path::{SlowPath, WideForm};

/// What nearly every kernel file imports.
mod prelude {
    pub(super) use super::close;
    pub use super::near_zero::NearZero;
    pub use super::{Estimate, Estimator, Kernel, Known, Scaled, WideForm};
    pub use crate::lanes::{
        Bits, ByFormat, Constant, Exponent, Float, Lanes, Mask, Number, One, ROUNDER, Real, Two,
        pow2,
    };
    pub(crate) use crate::lanes::{number, pattern};
    pub use crate::numeric::{DoubleWord, Format, Long, Series, Split, Wide, hex};
    pub use core::cmp::Ordering::{self, Equal, Greater, Less};
    pub use core::marker::PhantomData;
}

pub mod erf;
pub mod exp;
pub mod gamma;
pub mod hyperbolic;
pub mod inverse_hyperbolic;
pub mod inverse_trig;
pub mod log;
pub mod pow;
pub mod roots;
pub mod trig;
