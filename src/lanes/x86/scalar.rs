//! The scalar units of x86-64 CPUs with and without FMA.

use super::intrinsic::*;
use super::{SseFused, SseUnfused};
use crate::lanes::backend::outlined_with;
use crate::lanes::one_lane::Truth;
use crate::lanes::{Float, Lanes, Real, ScalarUnit};
use core::arch::x86_64::*;

#[derive(Clone, Copy)]
pub struct Fused;

#[derive(Clone, Copy)]
pub struct Unfused;

/// `a` in every lane. Where only the first is read, this costs nothing.
#[inline(always)]
fn register<T: Float>(a: T) -> __m128i {
    if T::SINGLE {
        call!(_mm_set1_ps; f32::from_bits(a.to_raw() as u32))
    } else {
        call!(_mm_set1_pd; a.to_f64())
    }
}

#[inline(always)]
fn first<T: Float>(a: __m128i) -> T {
    if T::SINGLE {
        let value: f32 = call!(_mm_cvtss_f32; a);
        T::from_raw(value.to_bits().into())
    } else {
        T::from_f64(call!(_mm_cvtsd_f64; a))
    }
}

impl Fused {
    /// The rounding instruction in any of its modes.
    #[inline(always)]
    pub fn round_by<T: Float, const MODE: i32>(a: T) -> T {
        first(by_format!(_mm_round_ss::<MODE>, _mm_round_sd::<MODE>; register(a), register(a)))
    }
}

impl ScalarUnit for Fused {
    outlined_with!("avx2,fma");

    operations! {
        fn fma<T: Float>(a: T, b: T, c: T) -> T =
            first(by_format!(_mm_fmadd_ss, _mm_fmadd_sd; register(a), register(b), register(c)));
        /// Any CPU can run this one.
        fn sqrt<T: Float>(a: T) -> T = Unfused::sqrt(a);
        fn round<T: Float>(a: T) -> T = Self::round_by::<T, NEAREST>(a);
        fn and<T: Float>(a: T, b: T) -> T = first(SseFused::<T>::and(register(a), register(b)));
        fn xor<T: Float>(a: T, b: T) -> T = first(SseFused::<T>::xor(register(a), register(b)));
        /// A blend: for a plain `if` the compiler emits a branch, which random data mispredicts.
        fn select<T: Float>(mask: Truth<T>, yes: T, no: T) -> T =
            first(SseFused::<T>::select(register(mask.in_sign), register(yes), register(no)));
    }

    #[inline(always)]
    fn less_in_sign<T: Float>(a: T, b: T) -> T {
        let (a, b) = (register(a), register(b));
        first(by_format!(_mm_cmp_ss::<_CMP_LT_OQ>, _mm_cmp_sd::<_CMP_LT_OQ>; a, b))
    }
    /// Adding 16-bit words is enough, and keeps the compiler from a detour through the integer
    /// registers.
    #[inline(always)]
    fn add_to_exponent<T: Float>(a: T, exponent: T) -> T {
        let in_place = SseFused::<T>::shift_left(register(exponent), T::FRACTION_BITS);
        first(call!(_mm_add_epi16; register(a), in_place))
    }
}

impl ScalarUnit for Unfused {
    outlined_with!();

    operations! {
        fn fma<T: Float>(a: T, b: T, c: T) -> T =
            first(SseUnfused::<T>::fma(register(a), register(b), register(c)));
        fn round<T: Float>(a: T) -> T =
            first(Real::<SseUnfused<T>>(register(a)).opaque().round().opaque().0);
    }

    #[inline(always)]
    fn sqrt<T: Float>(a: T) -> T {
        let a = register(a);
        first(if T::SINGLE { call!(_mm_sqrt_ss; a) } else { call!(_mm_sqrt_sd; a, a) })
    }
}
