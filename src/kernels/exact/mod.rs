//! The exact functions, which match glibc in results and flags.
//!
//! The scalar ones run in the caller's rounding direction, and pass their faults to `report`.
//! Three also have kernels, for the vector names that Clang calls.

mod compare;
mod exponent;
mod integral;
mod neighbour;
mod remainder;
mod unrounded;
#[allow(dead_code, reason = "each architecture has names for its own part")]
pub mod vector;

#[cfg(not(target_arch = "aarch64"))]
pub use unrounded::fma;
pub use {compare::*, exponent::*, integral::*, neighbour::*, remainder::*};

use super::fault::Fault;
use crate::lanes::Float;
use core::hint::black_box;

pub trait Report: Fn(Fault) + Copy {}

impl<F: Fn(Fault) + Copy> Report for F {}

#[inline(always)]
pub fn fabs<T: Float>(x: T) -> T {
    T::from_raw(magnitude(x))
}

#[inline(always)]
pub fn copysign<T: Float>(x: T, y: T) -> T {
    T::from_raw(magnitude(x) | sign_bit(y))
}

/// The result where the function is not defined.
#[cold]
#[inline(never)]
pub fn undefined<T: Float>(report: impl Report) -> T {
    report(Fault::Domain);
    T::from_f64(f64::NAN)
}

#[inline(always)]
pub fn magnitude<T: Float>(x: T) -> u64 {
    x.to_raw() & !T::SIGN_BIT
}

#[inline(always)]
fn sign_bit<T: Float>(x: T) -> u64 {
    x.to_raw() & T::SIGN_BIT
}

#[inline(always)]
pub fn is_finite<T: Float>(x: T) -> bool {
    magnitude(x) < T::EXPONENT_MASK
}

#[inline(always)]
pub fn is_nan<T: Float>(x: T) -> bool {
    magnitude(x) > T::EXPONENT_MASK
}

/// `x + y`, which the compiler cannot fold: it makes a NaN quiet, raising invalid if it was not.
#[cold]
#[inline(never)]
fn sum<T: Float>(x: T, y: T) -> T {
    black_box(x) + y
}

#[inline(always)]
fn biased_exponent<T: Float>(x: T) -> i64 {
    (magnitude(x) >> T::FRACTION_BITS) as i64
}
