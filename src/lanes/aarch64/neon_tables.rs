//! Table look-ups for Advanced SIMD: byte permutes for short tables, and transposed loads.

use super::Neon;
use crate::lanes::backend::{column_by_lane, entries, lookup_in_memory, offsets_by_lane};
use crate::lanes::intrinsic::{by_format, call};
use crate::lanes::{Bits, Float, Lanes};
use core::arch::aarch64::*;

#[inline(always)]
pub fn lookup<T: Float, E: Float>(index: uint32x4_t, table: &[E]) -> uint32x4_t {
    // Two loads of an `f64` cost less than loading and permuting a table.
    if !T::SINGLE || table.len() > 16 {
        return lookup_in_memory::<Neon<T>, E>(index, table);
    }
    let index = Bits::<Neon<T>>(index) & (table.len() as u64 - 1);
    let bytes = (index.mul32(0x0404_0404) + 0x0302_0100).0;
    let [a, b] = [entries::<Neon<T>, E>(table, 0), entries::<Neon<T>, E>(table, 4)];
    let [c, d] = [entries::<Neon<T>, E>(table, 8), entries::<Neon<T>, E>(table, 12)];
    match table.len() {
        ..=4 => call!(vqtbl1q_u8; a, bytes),
        8 => call!(vqtbl2q_u8; [a, b], bytes),
        _ => call!(vqtbl4q_u8; [a, b, c, d], bytes),
    }
}

/// # Safety
/// As for [`Lanes::rows`].
#[inline(always)]
pub unsafe fn rows<T: Float, E: Float, const N: usize>(
    offsets: uint32x4_t,
    table: *const [E; N],
) -> [uint32x4_t; N] {
    let by_lane = offsets_by_lane::<Neon<T>>(offsets);
    let count = Neon::<T>::COUNT;
    let in_squares = if T::SINGLE == E::SINGLE { N - N % count } else { 0 };
    let mut columns = [offsets; N];
    // SAFETY: every load lies within one row.
    unsafe {
        for (index, square) in columns[..in_squares].chunks_exact_mut(count).enumerate() {
            let first = table.cast::<T>().add(index * count);
            for (register, &offset) in square.iter_mut().zip(&by_lane) {
                *register = Neon::<T>::load(first.byte_add(offset));
            }
            transpose::<T>(square);
        }
        for (index, column) in columns.iter_mut().enumerate().skip(in_squares) {
            *column = column_by_lane::<Neon<T>, E>(offsets, table.cast::<E>().add(index));
        }
    }
    columns
}

#[inline(always)]
fn interleave<T: Float>(a: uint32x4_t, b: uint32x4_t) -> (uint32x4_t, uint32x4_t) {
    (by_format!(vzip1q_u32, vzip1q_u64; a, b), by_format!(vzip2q_u32, vzip2q_u64; a, b))
}

/// Transposes as many registers as each has lanes.
#[inline(always)]
fn transpose<T: Float>(square: &mut [uint32x4_t]) {
    if let [a, b] = square {
        (*a, *b) = interleave::<T>(*a, *b);
    } else if let [a, b, c, d] = square {
        let (even, odd) = (interleave::<T>(*a, *c), interleave::<T>(*b, *d));
        ((*a, *b), (*c, *d)) = (interleave::<T>(even.0, odd.0), interleave::<T>(even.1, odd.1));
    }
}
