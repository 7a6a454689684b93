//! The back end for architectures that have none of their own: one lane, in plain Rust.

use super::backend::outlined_with;
use super::{Float, ScalarUnit};

#[derive(Clone, Copy)]
pub struct Portable;

impl ScalarUnit for Portable {
    outlined_with!();

    #[inline]
    fn fma<T: Float>(a: T, b: T, c: T) -> T {
        let [a, b, c] = [a.to_f64(), b.to_f64(), c.to_f64()];
        T::from_f64(if T::SINGLE {
            libm::fmaf(a as f32, b as f32, c as f32).into()
        } else {
            libm::fma(a, b, c)
        })
    }

    #[inline]
    fn sqrt<T: Float>(a: T) -> T {
        // Rounding a square root to `f64` first never changes its rounding to `f32`.
        T::from_f64(libm::sqrt(a.to_f64()))
    }

    #[inline]
    fn round<T: Float>(a: T) -> T {
        T::from_f64(libm::roundeven(a.to_f64()))
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use dispatch::*;

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod dispatch {
    use super::Portable;
    use crate::lanes::function::on_one_lane;
    use crate::lanes::{Arity, Buffers, Direction, Float, Function, OneLane, Routine, Whole};

    #[cfg(feature = "capi")]
    pub fn instruction_set() -> &'static core::ffi::CStr {
        c"portable"
    }

    /// Calls `R` on plain numbers. `Unhurried` is for x86-64 CPUs without FMA.
    #[inline(always)]
    pub fn on_this_cpu<R: Routine, Unhurried, T: Float>(
        x: <R::In as Arity>::Of<T>,
        direction: Direction,
    ) -> <R::Out as Arity>::Of<T> {
        on_one_lane::<R, T, Portable>(x, direction)
    }

    /// # Safety
    /// See [`Buffers`].
    #[inline]
    pub unsafe fn array<F: Function, T: Float>(n: usize, buffers: Buffers<F, T>) {
        // SAFETY: passed on from the caller.
        unsafe { buffers.map_elements::<Portable>(n) }
    }

    /// # Safety
    /// See [`Buffers`].
    pub unsafe fn directed_array<F: Function, T: Float>(
        n: usize,
        buffers: Buffers<F, T>,
        direction: Direction,
    ) {
        if n > 0 {
            // SAFETY: passed on from the caller.
            unsafe { buffers.map_by_calls::<Whole<F, true>, OneLane<T, Portable>>(n, direction) }
        }
    }
}
