//! The AArch64 back ends. Every CPU can run them, so nothing is chosen at run time.

mod neon;
mod neon_tables;
mod scalar;

pub use neon::Neon;
pub use scalar::Fused;

use super::function::on_one_lane;
use super::{Arity, Buffers, Direction, Float, Function, Lanes, OneLane, Routine, Whole};

/// The back end that the array functions use.
#[cfg(feature = "capi")]
pub fn instruction_set() -> &'static core::ffi::CStr {
    c"neon"
}

/// Calls `R` on plain numbers. `Unhurried` is for x86-64 CPUs without FMA.
#[inline(always)]
pub fn on_this_cpu<R: Routine, Unhurried, T: Float>(
    x: <R::In as Arity>::Of<T>,
    direction: Direction,
) -> <R::Out as Arity>::Of<T> {
    on_one_lane::<R, T, Fused>(x, direction)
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

/// [`array`] in any direction: one call for each register.
///
/// # Safety
/// See [`Buffers`].
#[inline(never)]
pub unsafe fn directed_array<F: Function, T: Float>(
    n: usize,
    buffers: Buffers<F, T>,
    direction: Direction,
) {
    // SAFETY: as in `array`.
    unsafe {
        if n >= Neon::<T>::COUNT {
            buffers.map_by_calls::<Whole<F, true>, Neon<T>>(n, direction)
        } else if n > 0 {
            buffers.map_by_calls::<Whole<F, true>, OneLane<T, Fused>>(n, direction)
        }
    }
}
