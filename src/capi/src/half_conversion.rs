//! Converts arrays between half and single precision, in hardware where there is any.

use crate::numeric::half;

#[cfg(target_arch = "x86_64")]
mod hardware {
    use crate::lanes::x86::cpu::{Level, level};
    use core::arch::x86_64::*;

    pub const LANES: usize = 8;

    pub fn is_present() -> bool {
        level() >= Level::Avx2
    }

    #[target_feature(enable = "f16c")]
    pub unsafe fn widen(registers: usize, source: *const u16, target: *mut f32) {
        for at in (0..registers).map(|register| register * LANES) {
            // SAFETY: the caller's arrays hold this many registers.
            unsafe {
                _mm256_storeu_ps(
                    target.add(at),
                    _mm256_cvtph_ps(_mm_loadu_si128(source.add(at).cast())),
                )
            };
        }
    }

    #[target_feature(enable = "f16c")]
    pub unsafe fn narrow(registers: usize, source: *const f32, target: *mut u16) {
        for at in (0..registers).map(|register| register * LANES) {
            // SAFETY: as in `widen`.
            unsafe {
                let halves =
                    _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(_mm256_loadu_ps(source.add(at)));
                _mm_storeu_si128(target.add(at).cast(), halves);
            }
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod hardware {
    use core::arch::aarch64::*;
    // `vreinterpret` would require FEAT_FP16, and so not be inlined.
    use core::mem::transmute;

    pub const LANES: usize = 4;

    pub fn is_present() -> bool {
        true
    }

    pub unsafe fn widen(registers: usize, source: *const u16, target: *mut f32) {
        for at in (0..registers).map(|register| register * LANES) {
            // SAFETY: the caller's arrays hold this many registers.
            unsafe {
                vst1q_f32(
                    target.add(at),
                    vcvt_f32_f16(transmute::<uint16x4_t, float16x4_t>(vld1_u16(source.add(at)))),
                )
            };
        }
    }

    pub unsafe fn narrow(registers: usize, source: *const f32, target: *mut u16) {
        for at in (0..registers).map(|register| register * LANES) {
            // SAFETY: as in `widen`.
            unsafe {
                vst1_u16(
                    target.add(at),
                    transmute::<float16x4_t, uint16x4_t>(vcvt_f16_f32(vld1q_f32(source.add(at)))),
                )
            };
        }
    }
}

/// Whole registers in hardware, and the rest in software.
#[inline(always)]
unsafe fn convert<X: Copy, Y>(
    count: usize,
    source: *const X,
    target: *mut Y,
    in_hardware: unsafe fn(usize, *const X, *mut Y),
    in_software: impl Fn(X) -> Y,
) {
    let registers = if hardware::is_present() { count / hardware::LANES } else { 0 };
    // SAFETY: both arrays hold `count` elements, and the hardware runs only where it is present.
    unsafe {
        if registers > 0 {
            in_hardware(registers, source, target);
        }
        (registers * hardware::LANES..count)
            .for_each(|at| target.add(at).write(in_software(*source.add(at))));
    }
}

/// # Safety
/// Both arrays hold `count` elements.
#[inline(never)]
pub unsafe fn widen_block(count: usize, source: *const u16, target: *mut f32) {
    // SAFETY: passed on from the caller.
    unsafe { convert(count, source, target, hardware::widen, half::widen) }
}

/// # Safety
/// Both arrays hold `count` elements.
#[inline(never)]
pub unsafe fn narrow_block(count: usize, source: *const f32, target: *mut u16) {
    // SAFETY: passed on from the caller.
    unsafe { convert(count, source, target, hardware::narrow, |y| half::narrow(y.into())) }
}
