//! The x86-64 back ends, and the run-time choice between them.

mod avx2;
mod avx2_tables;
mod avx512;
pub mod cpu;
mod intrinsic;
mod scalar;
mod soft_fma;
mod sse;

pub use avx2::Avx2;
pub use avx512::Avx512;
pub use scalar::{Fused, Unfused};
pub use sse::{SseFused, SseUnfused};

use super::function::on_one_lane;
use super::{Arity, Buffers, Direction, Float, Function, General, Lanes, OneLane, Routine, Whole};
use cpu::Level;

/// The widest back end that the array functions use on this CPU.
#[cfg(feature = "capi")]
pub fn instruction_set() -> &'static core::ffi::CStr {
    match cpu::level() {
        Level::Sse2 => c"sse2",
        Level::Avx2 => c"avx2",
        Level::Avx512 => c"avx512f",
    }
}

/// Calls `R` on plain numbers, or `Unhurried` where the CPU has no FMA.
#[inline(always)]
pub fn on_this_cpu<R: Routine, Unhurried: Routine<In = R::In, Out = R::Out>, T: Float>(
    x: <R::In as Arity>::Of<T>,
    direction: Direction,
) -> <R::Out as Arity>::Of<T> {
    if cpu::level() >= Level::Avx2 {
        on_one_lane::<R, T, Fused>(x, direction)
    } else {
        on_one_lane::<Unhurried, T, Unfused>(x, direction)
    }
}

/// `F` on `n` elements, with the best back end for this CPU.
///
/// # Safety
/// See [`Buffers`].
#[inline(always)]
pub unsafe fn array<F: Function, T: Float>(n: usize, buffers: Buffers<F, T>) {
    let (x, y) = F::In::split::<*const T>(buffers.inputs);
    let (out, second_out) = F::Out::split::<*mut T>(buffers.outputs);
    // SAFETY: each loop runs only on a CPU that has its features, and on enough elements.
    unsafe {
        if !cpu::known_to_have_avx2() {
            array_on_any_cpu::<F, T>(n, x, y, out, second_out)
        } else if n < Avx2::<T>::COUNT {
            short_array::<F, T>(n, x, y, out, second_out)
        } else if cpu::known_to_have_avx512() && n >= Avx512::<T>::COUNT {
            array_avx512::<F, T>(n, x, y, out, second_out)
        } else {
            array_avx2::<F, T>(n, x, y, out, second_out)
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
    #[target_feature(enable = "avx512f")]
    unsafe fn with_avx512(run: impl FnOnce()) {
        run()
    }
    #[target_feature(enable = "avx2,fma")]
    unsafe fn with_avx2(run: impl FnOnce()) {
        run()
    }
    // SAFETY: as in `array`.
    unsafe {
        match cpu::level() {
            Level::Sse2 => without_fma(n, buffers, direction),
            _ if n == 0 => {}
            _ if n < Avx2::<T>::COUNT => {
                buffers.map_by_calls::<Whole<F, true>, OneLane<T, Fused>>(n, direction)
            }
            Level::Avx512 if n >= Avx512::<T>::COUNT => with_avx512(
                #[inline(always)]
                || buffers.map_by_calls::<Whole<F, true>, Avx512<T>>(n, direction),
            ),
            _ => with_avx2(
                #[inline(always)]
                || buffers.map_by_calls::<Whole<F, true>, Avx2<T>>(n, direction),
            ),
        }
    }
}

#[inline(never)]
unsafe fn without_fma<F: Function, T: Float>(
    n: usize,
    buffers: Buffers<F, T>,
    direction: Direction,
) {
    // SAFETY: each loop has enough elements.
    unsafe {
        if n >= SseUnfused::<T>::COUNT {
            buffers.map_by_calls::<General<F>, SseUnfused<T>>(n, direction)
        } else if n > 0 {
            buffers.map_by_calls::<General<F>, OneLane<T, Unfused>>(n, direction)
        }
    }
}

/// Defines an array loop that takes its pointers in registers.
macro_rules! array_loop {
    ($(#[$attribute:meta])* fn $name:ident($n:ident, $buffers:ident) $body:block) => {
        $(#[$attribute])*
        #[inline(never)]
        unsafe fn $name<F: Function, T: Float>(
            $n: usize,
            x: *const T,
            y: <F::In as Arity>::Rest<*const T>,
            out: *mut T,
            second_out: <F::Out as Arity>::Rest<*mut T>,
        ) {
            let (inputs, outputs) = (F::In::join(x, y), F::Out::join(out, second_out));
            let $buffers = Buffers::<F, T> { inputs, outputs };
            // SAFETY: passed on from `array`.
            unsafe { $body }
        }
    };
}

array_loop! {
    #[target_feature(enable = "avx512f")]
    fn array_avx512(n, buffers) {
        buffers.map_interleaved::<Avx512<T>>(n)
    }
}

array_loop! {
    #[target_feature(enable = "avx2,fma")]
    fn array_avx2(n, buffers) {
        buffers.map_interleaved::<Avx2<T>>(n)
    }
}

array_loop! {
    #[target_feature(enable = "avx2,fma")]
    fn short_array(n, buffers) {
        if n < SseFused::<T>::COUNT {
            buffers.map_elements::<Fused>(n)
        } else {
            buffers.map_registers::<SseFused<T>>(n)
        }
    }
}

array_loop! {
    #[cold]
    fn array_on_any_cpu(n, buffers) {
        if cpu::level() >= Level::Avx2 {
            array(n, buffers)
        } else {
            without_fma(n, buffers, Direction::Nearest)
        }
    }
}
