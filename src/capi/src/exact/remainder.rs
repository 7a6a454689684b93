//! `fmod`, `remainder` and `remquo`.

use super::{is_finite, is_nan, magnitude, sum};
use crate::kernels::Fault;
use crate::kernels::exact::remainder::{nearest, truncated};
use crate::lanes::Float;
use crate::report::{raise_invalid, report};
use core::ffi::c_int;

#[inline(always)]
fn is_defined<T: Float>(x: T, y: T) -> bool {
    is_finite(x) && magnitude(y).wrapping_sub(1) < T::EXPONENT_MASK
}

#[cold]
#[inline(never)]
fn undefined<T: Float>(x: T, y: T, sets_errno: bool) -> T {
    if is_nan(x) || is_nan(y) {
        return sum(x, y);
    }
    raise_invalid();
    report(if sets_errno { Fault::Domain } else { Fault::None }, T::from_f64(f64::NAN))
}

#[inline(always)]
pub fn fmod<T: Float>(x: T, y: T) -> T {
    if is_defined(x, y) { truncated(x, y) } else { undefined(x, y, true) }
}

#[inline(always)]
pub fn remainder<T: Float>(x: T, y: T) -> T {
    if is_defined(x, y) { nearest(x, y).0 } else { undefined(x, y, true) }
}

/// # Safety
/// `quotient` is valid for a write.
#[inline(always)]
pub unsafe fn remquo<T: Float>(x: T, y: T, quotient: *mut c_int) -> T {
    if !is_defined(x, y) {
        return undefined(x, y, false);
    }
    let (rest, low_bits) = nearest(x, y);
    // SAFETY: the caller's promise.
    unsafe { quotient.write(low_bits) };
    rest
}
