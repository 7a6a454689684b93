//! x86-64's instructions. All but `sqrt` and `to_long` need the AVX2 level.

use crate::exact::integral::{self, Direction};
use crate::lanes::x86::{Fused, Unfused};
use crate::lanes::{Float, ScalarUnit};
use core::arch::x86_64::*;

#[inline(always)]
fn round<T: Float, const MODE: i32>(x: T) -> T {
    // SAFETY: the entries that reach this are guarded by a test of the CPU.
    unsafe {
        if T::SINGLE {
            let x = _mm_set1_ps(f32::from_bits(x.to_raw() as u32));
            T::from_raw(_mm_cvtss_f32(_mm_round_ss::<MODE>(x, x)).to_bits().into())
        } else {
            let x = _mm_set1_pd(x.to_f64());
            T::from_f64(_mm_cvtsd_f64(_mm_round_sd::<MODE>(x, x)))
        }
    }
}

#[inline(always)]
pub fn to_integral<T: Float>(x: T, direction: Direction) -> T {
    match direction {
        Direction::Down => round::<T, { _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC }>(x),
        Direction::Up => round::<T, { _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC }>(x),
        Direction::TowardZero => round::<T, { _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC }>(x),
        Direction::TiesToEven => round::<T, { _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC }>(x),
        Direction::TiesAway => integral::to_integral(x, direction),
    }
}

#[inline(always)]
pub fn nearbyint<T: Float>(x: T) -> T {
    round::<T, _MM_FROUND_NEARBYINT>(x)
}

#[inline(always)]
pub fn rint<T: Float>(x: T) -> T {
    round::<T, _MM_FROUND_RINT>(x)
}

#[inline(always)]
pub fn fma<T: Float>(x: T, y: T, z: T) -> T {
    Fused::fma(x, y, z)
}

#[inline(always)]
pub fn sqrt<T: Float>(x: T) -> T {
    Unfused::sqrt(x)
}

/// Rounds in the current direction, and raises invalid if the result does not fit.
#[inline(always)]
pub fn to_long<T: Float>(x: T) -> i64 {
    // SAFETY: every x86-64 CPU has SSE2.
    unsafe {
        if T::SINGLE {
            _mm_cvtss_si64(_mm_set1_ps(f32::from_bits(x.to_raw() as u32)))
        } else {
            _mm_cvtsd_si64(_mm_set1_pd(x.to_f64()))
        }
    }
}
