//! x86-64's instructions, and what stands in for them on a CPU below the AVX2 level.

use crate::exact::integral::{self, Direction};
use crate::exact::{magnitude, sign, unrounded};
use crate::lanes::x86::{Fused, Unfused, cpu};
use crate::lanes::{Float, ScalarUnit, pow2};
use core::arch::x86_64::*;
use core::hint::black_box;

/// Runs the instruction, or else `$fallback`, in a function that is compiled for any CPU.
macro_rules! dispatch {
    (($($x:ident),*) $instruction:expr, or $fallback:expr) => {{
        #[cold]
        #[inline(never)]
        extern "C" fn fallback<T: Float>($($x: T),*) -> T {
            cpu::level();
            $fallback
        }
        if cpu::known_to_have_avx2() { $instruction } else { fallback($($x),*) }
    }};
}

#[inline(always)]
fn round<T: Float, const MODE: i32>(x: T) -> T {
    // SAFETY: only `dispatch!` calls this, after its test of the CPU.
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
    macro_rules! toward {
        ($direction:ident, $mode:expr) => {
            dispatch!((x) round::<T, { $mode | _MM_FROUND_NO_EXC }>(x), or integral::to_integral(x, Direction::$direction))
        };
    }
    match direction {
        Direction::Down => toward!(Down, _MM_FROUND_TO_NEG_INF),
        Direction::Up => toward!(Up, _MM_FROUND_TO_POS_INF),
        Direction::TowardZero => toward!(TowardZero, _MM_FROUND_TO_ZERO),
        Direction::TiesToEven => toward!(TiesToEven, _MM_FROUND_TO_NEAREST_INT),
        Direction::TiesAway => integral::round(x),
    }
}

#[inline(always)]
pub fn nearbyint<T: Float>(x: T) -> T {
    dispatch!((x) round::<T, _MM_FROUND_NEARBYINT>(x), or {
        let directions = [Direction::TiesToEven, Direction::Down, Direction::Up, Direction::TowardZero];
        integral::to_integral(x, directions[crate::rounding_mode::direction_field() % 4])
    })
}

#[inline(always)]
pub fn rint<T: Float>(x: T) -> T {
    dispatch!((x) round::<T, _MM_FROUND_RINT>(x), or {
        if magnitude(x) >= T::from_f64(pow2(T::FRACTION_BITS as i32)).to_raw() {
            return integral::round(x);
        }
        sign::copysign(T::from_f64(to_long(black_box(x)) as f64), x)
    })
}

#[inline(always)]
pub fn fma<T: Float>(x: T, y: T, z: T) -> T {
    dispatch!((x, y, z) Fused::fma(x, y, z), or unrounded::fma(x, y, z))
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
