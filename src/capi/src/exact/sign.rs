//! `fabs`, `copysign` and `nan`.

use super::{magnitude, sign_bit};
use crate::lanes::Float;
use core::ffi::c_char;

#[inline(always)]
pub fn fabs<T: Float>(x: T) -> T {
    T::from_raw(magnitude(x))
}

#[inline(always)]
pub fn copysign<T: Float>(x: T, y: T) -> T {
    T::from_raw(magnitude(x) | sign_bit(y))
}

/// A tag that is a whole number, as C writes them, becomes the payload.
///
/// # Safety
/// `tag` points to a string that ends in a NUL.
#[inline(always)]
pub unsafe fn nan<T: Float>(tag: *const c_char) -> T {
    let mut payload = 0;
    // SAFETY: `strtoull` stops at the NUL at the latest.
    unsafe {
        if tag.cast::<u8>().read().is_ascii_digit() {
            let mut end = core::ptr::null_mut();
            let number = libc::strtoull(tag, &mut end, 0);
            payload = if *end == 0 { number } else { 0 };
        }
    }
    T::from_raw(T::EXPONENT_MASK | T::QUIET_BIT | payload & T::FRACTION_MASK)
}
