//! The AArch64 back ends. Every CPU can run them, so nothing is chosen at run time.

mod neon;
mod neon_tables;
mod scalar;

pub use neon::Neon;
pub use scalar::Fused;

use super::{Arguments, Buffers, Float, Function, Lanes, Results, Whole, on_one_lane};
use core::ffi::CStr;

/// The back end that the array functions use.
pub fn instruction_set() -> &'static CStr {
    c"neon"
}

/// `F` on plain numbers.
#[inline]
pub fn scalar<F: Function, T: Float>(x: Arguments<F, T>) -> Results<F, T> {
    on_one_lane::<Whole<F>, T, Fused>(x)
}

/// `F` on `n` elements.
///
/// # Safety
/// See [`Buffers`].
#[inline]
pub unsafe fn array<F: Function, T: Float>(n: usize, buffers: Buffers<F, T>) {
    // SAFETY: passed on from the caller, with enough elements for each loop.
    unsafe {
        if n < Neon::<T>::COUNT {
            buffers.map_elements::<Fused>(n)
        } else {
            buffers.map_interleaved::<Neon<T>>(n)
        }
    }
}
