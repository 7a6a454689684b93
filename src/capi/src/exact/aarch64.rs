//! AArch64's instructions.

use crate::exact::integral::Direction;
use crate::lanes::Float;
use core::arch::aarch64::*;

/// Applies the `f32` or the `f64` form of an instruction to scalars.
macro_rules! apply {
    ($single:ident, $double:ident; $($x:ident),*) => {
        // SAFETY: every AArch64 CPU has these instructions.
        unsafe {
            if T::SINGLE {
                let y = $single($(vdup_n_f32(f32::from_bits($x.to_raw() as u32))),*);
                T::from_raw(vget_lane_f32::<0>(y).to_bits().into())
            } else {
                T::from_f64(vget_lane_f64::<0>($double($(vdup_n_f64($x.to_f64())),*)))
            }
        }
    };
}

#[inline(always)]
pub fn to_integral<T: Float>(x: T, direction: Direction) -> T {
    match direction {
        Direction::Down => apply!(vrndm_f32, vrndm_f64; x),
        Direction::Up => apply!(vrndp_f32, vrndp_f64; x),
        Direction::TowardZero => apply!(vrnd_f32, vrnd_f64; x),
        Direction::TiesToEven => apply!(vrndn_f32, vrndn_f64; x),
        Direction::TiesAway => apply!(vrnda_f32, vrnda_f64; x),
    }
}

#[inline(always)]
pub fn nearbyint<T: Float>(x: T) -> T {
    apply!(vrndi_f32, vrndi_f64; x)
}

#[inline(always)]
pub fn rint<T: Float>(x: T) -> T {
    apply!(vrndx_f32, vrndx_f64; x)
}

#[inline(always)]
pub fn fma<T: Float>(x: T, y: T, z: T) -> T {
    apply!(vfma_f32, vfma_f64; z, x, y)
}

#[inline(always)]
pub fn sqrt<T: Float>(x: T) -> T {
    apply!(vsqrt_f32, vsqrt_f64; x)
}

/// Rounds in the current direction, and raises invalid if the result does not fit.
#[inline(always)]
pub fn to_long<T: Float>(x: T) -> i64 {
    rint(x).to_f64() as i64
}
