//! 128-bit lanes: with AVX2 and FMA, or with nothing beyond SSE2.

use super::{Fused, Unfused, intrinsic::*, soft_fma};
use crate::lanes::backend::{integer_to_real_by_rounder, lookup_in_memory};
use crate::lanes::*;
use core::arch::x86_64::*;
use core::marker::PhantomData;

#[derive(Clone, Copy)]
pub struct Sse<T, const FUSED: bool>(PhantomData<T>);

pub type SseFused<T> = Sse<T, true>;
pub type SseUnfused<T> = Sse<T, false>;

/// Defines integer operations that SSE2 lacks, and does lane by lane.
macro_rules! beyond_sse2 {
    ($($name:ident = $($intrinsic:expr),+;)*) => {$(
        #[inline(always)]
        fn $name(a: __m128i, b: __m128i) -> __m128i {
            if FUSED {
                return by_format!($($intrinsic),+; a, b);
            }
            let (mut a, b) = (Real::<Self>(a), Real::<Self>(b));
            for lane in 0..Self::COUNT {
                let word = |x: Real<Self>| Scalar::<T>::to_bits(x.lane(lane));
                a.set_lane(lane, Scalar::<T>::from_bits(Scalar::<T>::$name(word(a), word(b))));
            }
            a.0
        }
    )*};
}

type Scalar<T> = OneLane<T, Portable>;

impl<T: Float, const FUSED: bool> Lanes for Sse<T, FUSED> {
    in_register! {
        __m128i, Sse<f64, FUSED>;
        splat = _mm_set1_epi32, _mm_set1_epi64x;
        widen(a) = {
            let high: __m128 = call!(_mm_movehl_ps; a, a);
            [call!(_mm_cvtps_pd; a), call!(_mm_cvtps_pd; high)]
        };
        narrow(low, high) = {
            let halves: [__m128; 2] = [call!(_mm_cvtpd_ps; low), call!(_mm_cvtpd_ps; high)];
            call!(_mm_movelh_ps; halves[0], halves[1])
        };
        low_words = _mm_shuffle_ps::<0b10_00_10_00>;
    }
    plain_operands!();

    one_instruction! {
        add(a, b) = _mm_add_ps, _mm_add_pd;
        sub(a, b) = _mm_sub_ps, _mm_sub_pd;
        mul(a, b) = _mm_mul_ps, _mm_mul_pd;
        div(a, b) = _mm_div_ps, _mm_div_pd;
        sqrt(a) = _mm_sqrt_ps, _mm_sqrt_pd;
        min(a, b) = _mm_min_ps, _mm_min_pd;
        max(a, b) = _mm_max_ps, _mm_max_pd;
        less(a, b) = _mm_cmplt_ps, _mm_cmplt_pd;
        equal(a, b) = _mm_cmpeq_ps, _mm_cmpeq_pd;
        integer_to_real(a) = _mm_cvtepi32_ps, integer_to_real_by_rounder::<Self>;
        bits_add(a, b) = _mm_add_epi32, _mm_add_epi64;
        bits_sub(a, b) = _mm_sub_epi32, _mm_sub_epi64;
        bits_and(a, b) = _mm_and_ps, _mm_and_pd;
        bits_or(a, b) = _mm_or_ps, _mm_or_pd;
        bits_xor(a, b) = _mm_xor_ps, _mm_xor_pd;
    }

    shifts! {
        shift_left = _mm_sll_epi32, _mm_sll_epi64;
        shift_right = _mm_srl_epi32, _mm_srl_epi64;
        shift_words_signed = _mm_sra_epi32;
    }

    beyond_sse2! {
        bits_mul32 = _mm_mullo_epi32, _mm_mul_epu32;
        min_words = _mm_min_epi32;
        max_words = _mm_max_epi32;
    }

    #[inline(always)]
    fn outlined<R: Routine>(x: Input<R, Self>, direction: Direction) -> Output<R, Self> {
        if FUSED {
            Fused::outlined_in::<R, Self>(x, direction)
        } else {
            Unfused::outlined_in::<R, Self>(x, direction)
        }
    }
    #[inline(always)]
    fn fma(a: __m128i, b: __m128i, c: __m128i) -> __m128i {
        if FUSED {
            by_format!(_mm_fmadd_ps, _mm_fmadd_pd; a, b, c)
        } else {
            by_format!(soft_fma::single, soft_fma::double; a, b, c)
        }
    }
    #[inline(always)]
    fn round(a: __m128i) -> __m128i {
        if FUSED {
            return by_format!(_mm_round_ps::<NEAREST>, _mm_round_pd::<NEAREST>; a);
        }
        // In integers, since no inexact flag may be raised. `unit` is what 1 adds to the bits.
        let (sign, a) = (Real::<Self>(a).sign(), Real::<Self>(a).abs());
        let is_mixed = !a.outside(1.0, ByFormat(pow2(23), pow2(52)));
        let binade = is_mixed.keep(a.and_bits(T::EXPONENT_MASK)).opaque();
        let unit = (binade + 1.0).bits() - binade.bits();
        let is_even = (a.bits() & unit).equals(0).keep(Bits::splat(1).as_real()).bits();
        let rounded = (a.bits() + (unit >> 1) - is_even) & (Bits::splat(0) - unit);
        let other = a.magnitude_below(1.0).select(a.above(0.5).keep(1.0), a);
        is_mixed.select(rounded.as_real(), other).xor(sign).0
    }
    #[inline(always)]
    fn bits_greater(a: __m128i, b: __m128i) -> __m128i {
        if T::SINGLE || FUSED {
            return by_format!(_mm_cmpgt_epi32, _mm_cmpgt_epi64; a, b);
        }
        // Where the high words are equal, the borrow from the low words decides.
        let equal: __m128i = call!(_mm_cmpeq_epi32; a, b);
        let greater: __m128i = call!(_mm_cmpgt_epi32; a, b);
        let in_high_word = Self::bits_or(greater, Self::bits_and(equal, Self::bits_sub(b, a)));
        call!(_mm_shuffle_epi32::<0b11_11_01_01>; in_high_word)
    }
    #[inline(always)]
    fn high_word_greater(a: __m128i, b: __m128i) -> __m128i {
        if T::SINGLE || FUSED {
            return Self::bits_greater(a, b);
        }
        let greater: __m128i = call!(_mm_cmpgt_epi32; a, b);
        call!(_mm_shuffle_epi32::<0b11_11_01_01>; greater)
    }
    #[inline(always)]
    fn bits_equal(a: __m128i, b: __m128i) -> __m128i {
        if T::SINGLE || FUSED {
            return by_format!(_mm_cmpeq_epi32, _mm_cmpeq_epi64; a, b);
        }
        let equal: __m128i = call!(_mm_cmpeq_epi32; a, b);
        Self::bits_and(equal, call!(_mm_shuffle_epi32::<0b10_11_00_01>; equal))
    }
    #[inline(always)]
    fn mask_flags(a: __m128i) -> u64 {
        let flags: i32 = by_format!(_mm_movemask_ps, _mm_movemask_pd; a);
        flags as u32 as u64
    }
    #[inline(always)]
    fn select(mask: __m128i, yes: __m128i, no: __m128i) -> __m128i {
        if FUSED {
            return by_format!(_mm_blendv_ps, _mm_blendv_pd; no, yes, mask);
        }
        Self::bits_or(Self::keep(mask, yes), Self::keep(Self::mask_not(mask), no))
    }
    #[inline(always)]
    fn lookup<E: Float>(index: __m128i, table: &[E]) -> __m128i {
        if FUSED && !T::SINGLE && table.len() == 2 {
            let pair = [table[0].to_f64(), table[1].to_f64()];
            return call!(_mm_permutevar_pd; pair, Self::shift_left(index, 1));
        }
        if !(FUSED && T::SINGLE && table.len() <= 8) {
            return lookup_in_memory::<Self, E>(index, table);
        }
        let entry = |index: usize| table[index % table.len()].to_f64() as f32;
        let low = call!(_mm_permutevar_ps; [entry(0), entry(1), entry(2), entry(3)], index);
        let high = call!(_mm_permutevar_ps; [entry(4), entry(5), entry(6), entry(7)], index);
        Self::select(Self::shift_left(index, 29), high, low)
    }
}
