//! The exact functions. Unlike kernels they run in the caller's rounding direction, and match
//! glibc in results, `errno` and flags.

pub mod compare;
#[cfg(target_arch = "x86_64")]
pub mod emulated;
pub mod exponent;
pub mod instruction;
pub mod integral;
pub mod neighbour;
pub mod remainder;
pub mod root;
pub mod sign;
mod unrounded;

use crate::lanes::Float;
use core::hint::black_box;

#[inline(always)]
fn magnitude<T: Float>(x: T) -> u64 {
    x.to_raw() & !T::SIGN_BIT
}

#[inline(always)]
fn sign_bit<T: Float>(x: T) -> u64 {
    x.to_raw() & T::SIGN_BIT
}

#[inline(always)]
fn is_finite<T: Float>(x: T) -> bool {
    magnitude(x) < T::EXPONENT_MASK
}

#[inline(always)]
fn is_nan<T: Float>(x: T) -> bool {
    magnitude(x) > T::EXPONENT_MASK
}

/// `x + y`, which the compiler cannot fold: it makes a NaN quiet, raising invalid if it was not.
#[cold]
#[inline(never)]
fn sum<T: Float>(x: T, y: T) -> T {
    black_box(x) + y
}
