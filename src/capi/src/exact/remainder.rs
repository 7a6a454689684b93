//! `fmod`, `remainder` and `remquo`.

use super::{is_finite, is_nan, magnitude, sum};
use crate::kernels::exact::remainder::{self as exact, are_ordinary};
use crate::lanes::Float;
use crate::report::{raise_invalid, set_errno};
use core::ffi::c_int;

/// For arguments that are tiny or not finite. As in glibc, only a call without a `quotient` sets
/// `errno`.
#[cold]
#[inline(never)]
fn unusual<T: Float, const NEAREST: bool>(x: T, y: T, quotient: Option<&mut c_int>) -> T {
    if is_nan(x) || is_nan(y) {
        return sum(x, y);
    }
    if !is_finite(x) || magnitude(y) == 0 {
        raise_invalid();
        if quotient.is_none() {
            set_errno(libc::EDOM);
        }
        return T::from_f64(f64::NAN);
    }
    store(exact::remainder::<T, NEAREST, false>(x, y), quotient)
}

#[inline(always)]
fn store<T>((rest, low_bits): (T, c_int), quotient: Option<&mut c_int>) -> T {
    if let Some(quotient) = quotient {
        *quotient = low_bits;
    }
    rest
}

#[inline(always)]
fn divide<T: Float, const NEAREST: bool>(x: T, y: T, quotient: Option<&mut c_int>) -> T {
    if !are_ordinary(x, y) {
        return unusual::<T, NEAREST>(x, y, quotient);
    }
    store(exact::remainder::<T, NEAREST, true>(x, y), quotient)
}

#[inline(always)]
pub fn fmod<T: Float>(x: T, y: T) -> T {
    divide::<T, false>(x, y, None)
}

#[inline(always)]
pub fn remainder<T: Float>(x: T, y: T) -> T {
    divide::<T, true>(x, y, None)
}

/// # Safety
/// `quotient` is valid for a write.
#[inline(always)]
pub unsafe fn remquo<T: Float>(x: T, y: T, quotient: *mut c_int) -> T {
    // SAFETY: the caller's promise.
    divide::<T, true>(x, y, Some(unsafe { &mut *quotient }))
}
