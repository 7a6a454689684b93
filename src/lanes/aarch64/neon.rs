//! 128-bit lanes with Advanced SIMD, which every AArch64 CPU has.

use super::{Fused, neon_tables};
use crate::lanes::intrinsic::*;
use crate::lanes::{Direction, Float, Input, Lanes, Output, Routine, ScalarUnit};
use core::arch::aarch64::*;
use core::marker::PhantomData;

#[derive(Clone, Copy)]
pub struct Neon<T>(PhantomData<T>);

impl<T: Float> Neon<T> {
    #[inline(always)]
    fn integer(value: i64) -> uint32x4_t {
        Self::splat(T::from_raw(value as u64))
    }
}

impl<T: Float> Lanes for Neon<T> {
    in_register! {
        uint32x4_t, Neon<f64>;
        splat = vdupq_n_u32, vdupq_n_u64;
        widen(a) = {
            let low: float32x2_t = call!(vget_low_f32; a);
            [call!(vcvt_f64_f32; low), call!(vcvt_high_f64_f32; a)]
        };
        narrow(low, high) = {
            let low: float32x2_t = call!(vcvt_f32_f64; low);
            call!(vcvt_high_f32_f64; low, high)
        };
        low_words = vuzp1q_u32;
    }
    plain_operands!();

    one_instruction! {
        add(a, b) = vaddq_f32, vaddq_f64;
        sub(a, b) = vsubq_f32, vsubq_f64;
        mul(a, b) = vmulq_f32, vmulq_f64;
        div(a, b) = vdivq_f32, vdivq_f64;
        neg(a) = vnegq_f32, vnegq_f64;
        sqrt(a) = vsqrtq_f32, vsqrtq_f64;
        round(a) = vrndnq_f32, vrndnq_f64;
        min(a, b) = vminq_f32, vminq_f64;
        max(a, b) = vmaxq_f32, vmaxq_f64;
        less(a, b) = vcltq_f32, vcltq_f64;
        equal(a, b) = vceqq_f32, vceqq_f64;
        integer_to_real(a) = vcvtq_f32_s32, vcvtq_f64_s64;
        bits_add(a, b) = vaddq_u32, vaddq_u64;
        bits_sub(a, b) = vsubq_u32, vsubq_u64;
        bits_and(a, b) = vandq_u32, vandq_u64;
        bits_or(a, b) = vorrq_u32, vorrq_u64;
        bits_xor(a, b) = veorq_u32, veorq_u64;
        min_words(a, b) = vminq_s32;
        max_words(a, b) = vmaxq_s32;
        bits_greater(a, b) = vcgtq_s32, vcgtq_s64;
        bits_equal(a, b) = vceqq_u32, vceqq_u64;
        select(mask, yes, no) = vbslq_u32, vbslq_u64;
    }

    operations! {
        fn outlined<R: Routine>(x: Input<R, Self>, direction: Direction) -> Output<R, Self> =
            Fused::outlined_in::<R, Self>(x, direction);
        fn fma(a: uint32x4_t, b: uint32x4_t, c: uint32x4_t) -> uint32x4_t =
            by_format!(vfmaq_f32, vfmaq_f64; c, a, b);
        fn shift_left(a: uint32x4_t, count: u32) -> uint32x4_t =
            by_format!(vshlq_u32, vshlq_u64; a, Self::integer(count.into()));
        fn shift_right(a: uint32x4_t, count: u32) -> uint32x4_t =
            by_format!(vshlq_u32, vshlq_u64; a, Self::integer(-i64::from(count)));
        fn shift_words_signed(a: uint32x4_t, count: u32) -> uint32x4_t =
            call!(vshlq_s32; a, Neon::<f32>::integer(-i64::from(count)));
        fn lookup<E: Float>(index: uint32x4_t, table: &[E]) -> uint32x4_t =
            neon_tables::lookup::<T, E>(index, table);
    }

    #[inline(always)]
    fn bits_mul32(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t {
        if T::SINGLE {
            return call!(vmulq_u32; a, b);
        }
        let low_words: [uint32x2_t; 2] = [call!(vmovn_u64; a), call!(vmovn_u64; b)];
        call!(vmull_u32; low_words[0], low_words[1])
    }
    #[inline(always)]
    fn mask_flags(a: uint32x4_t) -> u64 {
        let weights: [u32; 4] = if T::SINGLE { [1, 2, 4, 8] } else { [1, 0, 2, 0] };
        let weighted: uint32x4_t = call!(vandq_u32; a, weights);
        let flags: u32 = call!(vaddvq_u32; weighted);
        flags.into()
    }
    /// One pairwise step fits the answer into 64 bits, and is faster than a whole reduction.
    #[inline(always)]
    fn any(a: uint32x4_t) -> bool {
        let [folded, _]: [u64; 2] = call!(vpmaxq_u32; a, a);
        folded != 0
    }
    #[inline(always)]
    fn all(a: uint32x4_t) -> bool {
        let [folded, _]: [u64; 2] = call!(vpminq_u32; a, a);
        folded == u64::MAX
    }
    #[inline(always)]
    unsafe fn rows<E: Float, const N: usize>(
        offsets: uint32x4_t,
        table: *const [E; N],
    ) -> [uint32x4_t; N] {
        // SAFETY: passed on from the caller.
        unsafe { neon_tables::rows::<T, E, N>(offsets, table) }
    }
}
