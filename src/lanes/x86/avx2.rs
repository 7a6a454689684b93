//! 256-bit lanes with AVX2 and FMA.

use super::{Fused, avx2_tables, intrinsic::*};
use crate::lanes::backend::integer_to_real_by_rounder;
use crate::lanes::{Direction, Float, Input, Lanes, Output, Routine, ScalarUnit};
use core::arch::x86_64::*;
use core::marker::PhantomData;

#[derive(Clone, Copy)]
pub struct Avx2<T>(PhantomData<T>);

impl<T: Float> Lanes for Avx2<T> {
    in_register! {
        __m256i, Avx2<f64>;
        splat = _mm256_set1_epi32, _mm256_set1_epi64x;
        widen(a) = {
            let low: __m128 = call!(_mm256_castps256_ps128; a);
            let high: __m128 = call!(_mm256_extractf128_ps::<1>; a);
            [call!(_mm256_cvtps_pd; low), call!(_mm256_cvtps_pd; high)]
        };
        narrow(low, high) = {
            let halves: [__m128; 2] = [call!(_mm256_cvtpd_ps; low), call!(_mm256_cvtpd_ps; high)];
            call!(_mm256_set_m128; halves[1], halves[0])
        };
        low_words = _mm256_shuffle_ps::<0b10_00_10_00>;
    }
    plain_operands!();

    one_instruction! {
        add(a, b) = _mm256_add_ps, _mm256_add_pd;
        sub(a, b) = _mm256_sub_ps, _mm256_sub_pd;
        mul(a, b) = _mm256_mul_ps, _mm256_mul_pd;
        div(a, b) = _mm256_div_ps, _mm256_div_pd;
        fma(a, b, c) = _mm256_fmadd_ps, _mm256_fmadd_pd;
        sqrt(a) = _mm256_sqrt_ps, _mm256_sqrt_pd;
        round(a) = _mm256_round_ps::<NEAREST>, _mm256_round_pd::<NEAREST>;
        min(a, b) = _mm256_min_ps, _mm256_min_pd;
        max(a, b) = _mm256_max_ps, _mm256_max_pd;
        less(a, b) = _mm256_cmp_ps::<_CMP_LT_OQ>, _mm256_cmp_pd::<_CMP_LT_OQ>;
        equal(a, b) = _mm256_cmp_ps::<_CMP_EQ_OQ>, _mm256_cmp_pd::<_CMP_EQ_OQ>;
        integer_to_real(a) = _mm256_cvtepi32_ps, integer_to_real_by_rounder::<Self>;
        bits_add(a, b) = _mm256_add_epi32, _mm256_add_epi64;
        bits_sub(a, b) = _mm256_sub_epi32, _mm256_sub_epi64;
        bits_mul32(a, b) = _mm256_mullo_epi32, _mm256_mul_epu32;
        bits_and(a, b) = _mm256_and_ps, _mm256_and_pd;
        bits_or(a, b) = _mm256_or_ps, _mm256_or_pd;
        bits_xor(a, b) = _mm256_xor_ps, _mm256_xor_pd;
        min_words(a, b) = _mm256_min_epi32;
        max_words(a, b) = _mm256_max_epi32;
        bits_greater(a, b) = _mm256_cmpgt_epi32, _mm256_cmpgt_epi64;
        bits_equal(a, b) = _mm256_cmpeq_epi32, _mm256_cmpeq_epi64;
    }

    shifts! {
        shift_left = _mm256_sll_epi32, _mm256_sll_epi64;
        shift_right = _mm256_srl_epi32, _mm256_srl_epi64;
        shift_words_signed = _mm256_sra_epi32;
    }

    operations! {
        fn outlined<R: Routine>(x: Input<R, Self>, direction: Direction) -> Output<R, Self> =
            Fused::outlined_in::<R, Self>(x, direction);
        fn select(mask: __m256i, yes: __m256i, no: __m256i) -> __m256i =
            by_format!(_mm256_blendv_ps, _mm256_blendv_pd; no, yes, mask);
        fn lookup<E: Float>(index: __m256i, table: &[E]) -> __m256i =
            avx2_tables::lookup::<T, E>(index, table);
    }

    #[inline(always)]
    fn mask_flags(a: __m256i) -> u64 {
        let flags: i32 = by_format!(_mm256_movemask_ps, _mm256_movemask_pd; a);
        flags as u32 as u64
    }
    #[inline(always)]
    unsafe fn stream(target: *mut T, a: __m256i) {
        // SAFETY: passed on from the caller.
        unsafe { _mm256_stream_si256(target.cast(), a) }
    }
    #[inline(always)]
    unsafe fn rows<E: Float, const N: usize>(
        offsets: __m256i,
        table: *const [E; N],
    ) -> [__m256i; N] {
        // SAFETY: passed on from the caller.
        unsafe { avx2_tables::rows::<T, E, N>(offsets, table) }
    }
}
