//! 512-bit lanes with AVX-512F, and none of the later subsets: the `e` names may assume no more.

use super::{avx2_tables, intrinsic::*};
use crate::lanes::backend::{entries, integer_to_real_by_rounder, lookup_in_memory, outlined_with};
use crate::lanes::{Bits, Direction, Float, Input, Lanes, Output, Routine};
use core::arch::x86_64::*;
use core::marker::PhantomData;

#[derive(Clone, Copy)]
pub struct Avx512<T>(PhantomData<T>);

/// Defines comparisons, whose result is in a mask register.
macro_rules! comparisons {
    ($($name:ident = $single:expr, $double:expr;)*) => {$(
        #[inline(always)]
        fn $name(a: __m512i, b: __m512i) -> __mmask16 {
            if T::SINGLE {
                return call!($single; a, b);
            }
            let mask: __mmask8 = call!($double; a, b);
            mask.into()
        }
    )*};
}

#[inline(always)]
fn halves(a: __m512i) -> [__m256i; 2] {
    [call!(_mm512_castsi512_si256; a), call!(_mm512_extracti64x4_epi64::<1>; a)]
}

#[inline(always)]
fn joined(low: __m256i, high: __m256i) -> __m512i {
    let low: __m512i = call!(_mm512_castsi256_si512; low);
    call!(_mm512_inserti64x4::<1>; low, high)
}

impl<T: Float> Avx512<T> {
    outlined_with!("avx512f");

    /// Looks up among the two registers' worth of entries from `first` on.
    #[inline(always)]
    fn permute_two<E: Float>(index: __m512i, table: &[E], first: usize) -> __m512i {
        let (low, high) =
            (entries::<Self, E>(table, first), entries::<Self, E>(table, first + Self::COUNT));
        by_format!(_mm512_permutex2var_ps, _mm512_permutex2var_pd; low, index, high)
    }
}

impl<T: Float> Lanes for Avx512<T> {
    /// For `f64`, the high 8 bits are zero.
    type Mask = __mmask16;

    in_register! {
        __m512i, Avx512<f64>;
        splat = _mm512_set1_epi32, _mm512_set1_epi64;
        widen(a) = [call!(_mm512_cvtps_pd; halves(a)[0]), call!(_mm512_cvtps_pd; halves(a)[1])];
        narrow(low, high) = joined(call!(_mm512_cvtpd_ps; low), call!(_mm512_cvtpd_ps; high));
        low_words = _mm512_shuffle_ps::<0b10_00_10_00>;
    }

    one_instruction! {
        add(a, b) = _mm512_add_ps, _mm512_add_pd;
        sub(a, b) = _mm512_sub_ps, _mm512_sub_pd;
        mul(a, b) = _mm512_mul_ps, _mm512_mul_pd;
        div(a, b) = _mm512_div_ps, _mm512_div_pd;
        fma(a, b, c) = _mm512_fmadd_ps, _mm512_fmadd_pd;
        sqrt(a) = _mm512_sqrt_ps, _mm512_sqrt_pd;
        round(a) = _mm512_roundscale_ps::<NEAREST>, _mm512_roundscale_pd::<NEAREST>;
        min(a, b) = _mm512_min_ps, _mm512_min_pd;
        max(a, b) = _mm512_max_ps, _mm512_max_pd;
        ldexp(a, exponent) = _mm512_scalef_ps, _mm512_scalef_pd;
        exponent(a) = _mm512_getexp_ps, _mm512_getexp_pd;
        integer_to_real(a) = _mm512_cvtepi32_ps, integer_to_real_by_rounder::<Self>;
        bits_add(a, b) = _mm512_add_epi32, _mm512_add_epi64;
        bits_sub(a, b) = _mm512_sub_epi32, _mm512_sub_epi64;
        bits_mul32(a, b) = _mm512_mullo_epi32, _mm512_mul_epu32;
        bits_and(a, b) = _mm512_and_epi32, _mm512_and_epi64;
        bits_or(a, b) = _mm512_or_epi32, _mm512_or_epi64;
        bits_xor(a, b) = _mm512_xor_epi32, _mm512_xor_epi64;
        min_words(a, b) = _mm512_min_epi32;
        max_words(a, b) = _mm512_max_epi32;
    }

    shifts! {
        shift_left = _mm512_sll_epi32, _mm512_sll_epi64;
        shift_right = _mm512_srl_epi32, _mm512_srl_epi64;
        shift_words_signed = _mm512_sra_epi32;
    }

    comparisons! {
        less = _mm512_cmp_ps_mask::<_CMP_LT_OQ>, _mm512_cmp_pd_mask::<_CMP_LT_OQ>;
        equal = _mm512_cmp_ps_mask::<_CMP_EQ_OQ>, _mm512_cmp_pd_mask::<_CMP_EQ_OQ>;
        bits_greater = _mm512_cmpgt_epi32_mask, _mm512_cmpgt_epi64_mask;
        bits_equal = _mm512_cmpeq_epi32_mask, _mm512_cmpeq_epi64_mask;
    }

    operations! {
        fn outlined<R: Routine>(x: Input<R, Self>, direction: Direction) -> Output<R, Self> =
            Self::outlined_in::<R, Self>(x, direction);
        fn scale(a: __m512i, exponent: __m512i, _: __m512i) -> __m512i = Self::ldexp(a, exponent);
        fn mask_and(a: __mmask16, b: __mmask16) -> __mmask16 = a & b;
        fn mask_or(a: __mmask16, b: __mmask16) -> __mmask16 = a | b;
        fn mask_xor(a: __mmask16, b: __mmask16) -> __mmask16 = a ^ b;
        fn mask_not(a: __mmask16) -> __mmask16 = a ^ (__mmask16::MAX >> (16 - Self::COUNT));
        fn mask_flags(a: __mmask16) -> u64 = a.into();
    }

    /// `getmant` would save an instruction, but fails the test under Bochs for subnormal doubles.
    #[inline(always)]
    fn split_exponent(a: __m512i) -> [__m512i; 2] {
        let exponent = Self::exponent(a);
        [Self::ldexp(a, Self::neg(exponent)), exponent]
    }
    #[inline(always)]
    fn select(mask: __mmask16, yes: __m512i, no: __m512i) -> __m512i {
        if T::SINGLE {
            call!(_mm512_mask_blend_ps; mask, no, yes)
        } else {
            call!(_mm512_mask_blend_pd; mask as __mmask8, no, yes)
        }
    }
    #[inline(always)]
    unsafe fn stream(target: *mut T, a: __m512i) {
        // SAFETY: passed on from the caller.
        unsafe { _mm512_stream_si512(target.cast(), a) }
    }
    #[inline(always)]
    fn lookup<E: Float>(index: __m512i, table: &[E]) -> __m512i {
        match table.len() / Self::COUNT {
            0 | 1 => {
                let entries = entries::<Self, E>(table, 0);
                by_format!(_mm512_permutexvar_ps, _mm512_permutexvar_pd; index, entries)
            }
            2 => Self::permute_two(index, table, 0),
            4 => {
                let in_first_half = (Bits::<Self>(index) & (2 * Self::COUNT as u64)).equals(0);
                let second_half = Self::permute_two(index, table, 2 * Self::COUNT);
                Self::select(in_first_half.0, Self::permute_two(index, table, 0), second_half)
            }
            _ => lookup_in_memory::<Self, E>(index, table),
        }
    }
    /// Transposed loads, as for AVX2: gathers are microcoded on Zen, and on patched Intel cores.
    #[inline(always)]
    unsafe fn rows<E: Float, const N: usize>(
        offsets: __m512i,
        table: *const [E; N],
    ) -> [__m512i; N] {
        let [low, high] = halves(offsets);
        // SAFETY: passed on from the caller.
        let (low, high) = unsafe {
            (avx2_tables::rows::<T, E, N>(low, table), avx2_tables::rows::<T, E, N>(high, table))
        };
        let mut columns = [offsets; N];
        for (index, column) in columns.iter_mut().enumerate() {
            *column = joined(low[index], high[index]);
        }
        columns
    }
}
