//! Table look-ups for AVX2. Its gathers are slower than permutes and than transposed loads.

use super::Avx2;
use super::intrinsic::call;
use crate::lanes::backend::{column_by_lane, lookup_in_memory, offsets_by_lane};
use crate::lanes::{Bits, Float, Lanes};
use core::arch::x86_64::*;

type Words = Avx2<f32>;

/// A register of 32 bits, from bit `shift` up, of each of 8 entries. A short table repeats.
#[inline(always)]
fn words<T: Float, E: Float>(table: &[E], first: usize, shift: u32) -> [u32; 8] {
    let mut words = [0; 8];
    for (index, word) in words.iter_mut().enumerate() {
        let entry = T::from_f64(table[(first + index) % table.len()].to_f64());
        *word = (entry.to_raw() >> shift) as u32;
    }
    words
}

/// Looks up, in each 32-bit word of `index`, 32 bits of one of at most 16 entries.
#[inline(always)]
fn lookup_words<T: Float, E: Float>(index: __m256i, table: &[E], shift: u32) -> __m256i {
    let first = words::<T, E>(table, 0, shift);
    if table.len() <= 4 {
        return call!(_mm256_permutevar_ps; first, index);
    }
    let low = call!(_mm256_permutevar8x32_ps; first, index);
    if table.len() == 8 {
        return low;
    }
    let high = call!(_mm256_permutevar8x32_ps; words::<T, E>(table, 8, shift), index);
    Words::select(Words::shift_left(index, 28), high, low)
}

#[inline(always)]
pub fn lookup<T: Float, E: Float>(index: __m256i, table: &[E]) -> __m256i {
    if table.len() > 16 {
        return lookup_in_memory::<Avx2<T>, E>(index, table);
    }
    if T::SINGLE {
        return lookup_words::<T, E>(index, table, 0);
    }
    if table.len() == 2 {
        let pair = [table[0].to_f64(), table[1].to_f64()];
        return call!(_mm256_permutevar_pd; [pair, pair], Avx2::<T>::shift_left(index, 1));
    }
    // Entries of at most 21 bits save the second permute.
    let any_low_bits = table.iter().fold(0, |bits, entry| bits | entry.to_f64().to_bits() as u32);
    // An entry of zero among them can supply every low word.
    if any_low_bits == 0
        && let Some(zero) = table.iter().position(|entry| entry.to_raw() == 0)
    {
        let indices = (Bits::<Avx2<T>>(index) << 32) | zero as u64;
        return lookup_words::<T, E>(indices.0, table, 32);
    }
    let in_both_words: __m256i = call!(_mm256_shuffle_epi32::<0b10_10_00_00>; index);
    let high = lookup_words::<T, E>(in_both_words, table, 32);
    let low = match any_low_bits {
        0 => Words::splat(0.0),
        _ => lookup_words::<T, E>(index, table, 0),
    };
    call!(_mm256_blend_epi32::<0b1010_1010>; low, high)
}

/// # Safety
/// As for [`Lanes::rows`].
#[inline(always)]
pub unsafe fn rows<T: Float, E: Float, const N: usize>(
    offsets: __m256i,
    table: *const [E; N],
) -> [__m256i; N] {
    let by_lane = offsets_by_lane::<Avx2<T>>(offsets);
    // As many columns as fill 128 bits are loaded together and transposed.
    let group = Avx2::<T>::COUNT / 2;
    let grouped = if T::SINGLE == E::SINGLE { N - N % group } else { 0 };
    let mut columns = [offsets; N];
    // SAFETY: every load lies within one row.
    unsafe {
        for index in 0..grouped / group {
            let first = table.cast::<E>().add(index * group);
            let mut loaded = [offsets; 4];
            for (lane, register) in loaded.iter_mut().enumerate().take(group) {
                let (low, high) =
                    (first.byte_add(by_lane[lane]), first.byte_add(by_lane[lane + group]));
                *register = _mm256_loadu2_m128i(high.cast(), low.cast());
            }
            let transposed = transpose::<T>(loaded);
            columns[index * group..][..group].copy_from_slice(&transposed[..group]);
        }
        let mut done = grouped;
        if T::SINGLE && E::SINGLE && N - done >= 2 {
            let first = table.cast::<E>().add(done);
            let pair = |lane: usize| first.byte_add(by_lane[lane]).cast::<i64>().read_unaligned();
            let a = _mm256_setr_epi64x(pair(0), pair(1), pair(4), pair(5));
            let b = _mm256_setr_epi64x(pair(2), pair(3), pair(6), pair(7));
            columns[done] = call!(_mm256_shuffle_ps::<0b10_00_10_00>; a, b);
            columns[done + 1] = call!(_mm256_shuffle_ps::<0b11_01_11_01>; a, b);
            done += 2;
        }
        for (index, column) in columns.iter_mut().enumerate().skip(done) {
            *column = column_by_lane::<Avx2<T>, E>(offsets, table.cast::<E>().add(index));
        }
    }
    columns
}

/// Transposes the 2 x 2 (`f32`: 4 x 4) matrix in each 128-bit half.
#[inline(always)]
fn transpose<T: Float>([a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
    if !T::SINGLE {
        return [call!(_mm256_unpacklo_pd; a, b), call!(_mm256_unpackhi_pd; a, b), c, d];
    }
    let ab: [__m256i; 2] = [call!(_mm256_unpacklo_ps; a, b), call!(_mm256_unpackhi_ps; a, b)];
    let cd: [__m256i; 2] = [call!(_mm256_unpacklo_ps; c, d), call!(_mm256_unpackhi_ps; c, d)];
    [
        call!(_mm256_unpacklo_pd; ab[0], cd[0]),
        call!(_mm256_unpackhi_pd; ab[0], cd[0]),
        call!(_mm256_unpacklo_pd; ab[1], cd[1]),
        call!(_mm256_unpackhi_pd; ab[1], cd[1]),
    ]
}
