//! The vector abstraction. A scalar is one lane.
//!
//! Kernels compute with [`Real`], [`Bits`] and [`Mask`] over any [`Lanes`]. Every operation has one
//! definition, so every back end returns the same bits.
//!
//! A back end's methods are safe although they use optional instructions. That is sound because
//! its type is only instantiated after a check of the CPU, or by an `unsafe` caller.
#![allow(unsafe_code)]
#![cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64")),
    allow(dead_code, reason = "some helpers serve only vector back ends")
)]

/// Defines a table of operations: functions that are one expression each, and always inlined.
macro_rules! operations {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident $(<$($generic:ident: $bound:path),*>)? ($($parameter:tt)*)
            -> $result:ty = $value:expr;
    )*) => {$(
        $(#[$attribute])*
        #[inline(always)]
        $visibility fn $name $(<$($generic: $bound),*>)? ($($parameter)*) -> $result {
            $value
        }
    )*};
}

mod arity;
mod array;
mod backend;
mod bits;
mod direction;
mod exponent;
mod format;
mod function;
#[cfg(feature = "capi")]
pub mod half;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod intrinsic;
mod mask;
mod number;
mod one_lane;
mod pair;
#[cfg(any(not(target_arch = "aarch64"), feature = "capi"))]
pub mod portable;
mod real;
pub mod slices;
mod table;

#[cfg(target_arch = "aarch64")]
pub mod aarch64;
#[cfg(target_arch = "x86_64")]
pub mod x86;

#[cfg(target_arch = "aarch64")]
pub use aarch64 as native;
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use portable as native;
#[cfg(target_arch = "x86_64")]
pub use x86 as native;

pub use arity::{Arity, One, Two, WithCount};
pub use array::Buffers;
use backend::{Input, Output};
pub use backend::{Lanes, Routine};
pub use bits::Bits;
pub use direction::Direction;
pub use exponent::Exponent;
pub use format::{ByFormat, Constant, Float, pow2};
pub use function::{Arguments, Function, General, Results, Whole, evaluate, scalar, unlikely};
pub use mask::Mask;
pub use number::{Broadcast, Number, ROUNDER};
pub(crate) use number::{number, pattern};
pub use one_lane::{OneLane, ScalarUnit};
pub use pair::Pair;
#[cfg(any(target_arch = "x86_64", feature = "capi"))]
pub use portable::Portable;
pub use real::{Operand, Real};
pub use table::Aligned;
