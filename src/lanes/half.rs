//! IEEE binary16, for which Rust has no stable type, and its conversions to and from `f32`.

use super::pow2;
use core::cell::Cell;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Half(pub u16);

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7c00;
const QUIET: u16 = 0x200;

impl Half {
    #[inline(always)]
    pub fn is_signalling(self) -> bool {
        (self.0 & !SIGN) ^ QUIET > INFINITY | QUIET
    }

    /// Exact; a signalling NaN stays one.
    #[inline]
    pub fn to_f32(self) -> f32 {
        let magnitude = u32::from(self.0 & !SIGN);
        let bits = match self.0 & INFINITY {
            0 => (magnitude as f32 * pow2(-24) as f32).to_bits(),
            INFINITY => magnitude << 13 | f32::INFINITY.to_bits(),
            _ => (magnitude << 13) + ((127 - 15) << 23),
        };
        f32::from_bits(bits | u32::from(self.0 & SIGN) << 16)
    }

    /// Rounds to nearest, in integer arithmetic: it raises no flag.
    #[inline]
    pub fn from_f32(value: f32) -> Self {
        let (sign, magnitude) = ((value.to_bits() >> 16) as u16 & SIGN, value.abs().to_bits());
        if magnitude > f32::INFINITY.to_bits() {
            return Self(sign | (magnitude >> 13) as u16 & !SIGN | QUIET);
        }
        let exponent = (magnitude >> 23) as i32 - 127;
        let significand = magnitude & ((1 << 23) - 1) | 1 << 23;
        let dropped = (13 + (-14 - exponent).max(0)).min(30);
        let rounded =
            (significand + (1 << (dropped - 1)) - 1 + (significand >> dropped & 1)) >> dropped;
        Self(sign | ((exponent + 14).max(0) as u32 * 1024 + rounded).min(INFINITY.into()) as u16)
    }
}

/// Converts whole registers in hardware, and returns how many elements that were. `convert` has
/// room for `LANES` elements at each pointer.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
fn by_registers<X, Y, const LANES: usize>(
    source: &[Cell<X>],
    target: &[Cell<Y>],
    convert: impl Fn(*const X, *mut Y),
) -> usize {
    let pairs = source.as_chunks::<LANES>().0.iter().zip(target.as_chunks::<LANES>().0);
    let count = pairs.len() * LANES;
    pairs.for_each(|(x, y)| convert(x.as_ptr().cast(), y.as_ptr().cast_mut().cast()));
    count
}

#[cfg(target_arch = "x86_64")]
mod hardware {
    use super::{Cell, Half, by_registers};
    use crate::lanes::x86::cpu::{Level, level};
    use core::arch::x86_64::*;

    pub fn is_present() -> bool {
        level() >= Level::Avx2
    }

    #[target_feature(enable = "f16c")]
    pub unsafe fn widen(source: &[Cell<Half>], target: &[Cell<f32>]) -> usize {
        // SAFETY: there is room for eight elements.
        by_registers::<_, _, 8>(source, target, |x, y| unsafe {
            _mm256_storeu_ps(y, _mm256_cvtph_ps(_mm_loadu_si128(x.cast())))
        })
    }

    #[target_feature(enable = "f16c")]
    pub unsafe fn narrow(source: &[Cell<f32>], target: &[Cell<Half>]) -> usize {
        // SAFETY: there is room for eight elements.
        by_registers::<_, _, 8>(source, target, |x, y| unsafe {
            let halves = _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(_mm256_loadu_ps(x));
            _mm_storeu_si128(y.cast(), halves)
        })
    }
}

#[cfg(target_arch = "aarch64")]
mod hardware {
    use super::{Cell, Half, by_registers};
    use core::arch::aarch64::*;
    // `vreinterpret` would require FEAT_FP16, and so not be inlined.
    use core::mem::transmute;

    pub fn is_present() -> bool {
        true
    }

    pub unsafe fn widen(source: &[Cell<Half>], target: &[Cell<f32>]) -> usize {
        // SAFETY: there is room for four elements.
        by_registers::<_, _, 4>(source, target, |x, y| unsafe {
            vst1q_f32(y, vcvt_f32_f16(transmute::<uint16x4_t, float16x4_t>(vld1_u16(x.cast()))))
        })
    }

    pub unsafe fn narrow(source: &[Cell<f32>], target: &[Cell<Half>]) -> usize {
        // SAFETY: there is room for four elements.
        by_registers::<_, _, 4>(source, target, |x, y| unsafe {
            vst1_u16(y.cast(), transmute::<float16x4_t, uint16x4_t>(vcvt_f16_f32(vld1q_f32(x))))
        })
    }
}

/// Defines a conversion of slices: in hardware as far as that goes, and the rest in software.
macro_rules! conversion {
    ($name:ident: $from:ty => $to:ty, $in_software:expr) => {
        #[inline(never)]
        pub fn $name(source: &[Cell<$from>], target: &[Cell<$to>]) {
            #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
            let done = 0;
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            // SAFETY: the CPU is tested first.
            let done =
                if hardware::is_present() { unsafe { hardware::$name(source, target) } } else { 0 };
            source.iter().zip(target).skip(done).for_each(|(x, y)| y.set($in_software(x.get())));
        }
    };
}
conversion!(widen: Half => f32, Half::to_f32);
conversion!(narrow: f32 => Half, Half::from_f32);
