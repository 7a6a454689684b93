//! The scalar unit of AArch64 CPUs.

use crate::lanes::backend::outlined_with;
use crate::lanes::intrinsic::call;
use crate::lanes::{Float, ScalarUnit};
use core::arch::aarch64::*;

#[derive(Clone, Copy)]
pub struct Fused;

#[inline(always)]
fn single<T: Float>(a: T) -> f32 {
    f32::from_bits(a.to_raw() as u32)
}

#[inline(always)]
fn from_single<T: Float>(a: f32) -> T {
    T::from_raw(a.to_bits().into())
}

impl ScalarUnit for Fused {
    outlined_with!();

    #[inline(always)]
    fn fma<T: Float>(a: T, b: T, c: T) -> T {
        if T::SINGLE {
            from_single(call!(vfmas_lane_f32::<0>; single(c), single(a), [single(b); 2]))
        } else {
            T::from_f64(call!(vfmad_lane_f64::<0>; c.to_f64(), a.to_f64(), b.to_f64()))
        }
    }
    #[inline(always)]
    fn sqrt<T: Float>(a: T) -> T {
        if T::SINGLE {
            let [root, _]: [f32; 2] = call!(vsqrt_f32; [single(a); 2]);
            from_single(root)
        } else {
            T::from_f64(call!(vsqrt_f64; a.to_f64()))
        }
    }
    #[inline(always)]
    fn round<T: Float>(a: T) -> T {
        if T::SINGLE {
            from_single(call!(vrndns_f32; single(a)))
        } else {
            T::from_f64(call!(vrndn_f64; a.to_f64()))
        }
    }
}
