//! Table look-ups. No index reads outside its table.

use super::{Bits, Float, Lanes, Real};

impl<L: Lanes> Bits<L> {
    /// `table[self % table.len()]`, for a length that is a power of two. Up to 16 entries come
    /// from register permutes where the instruction set has them.
    #[inline(always)]
    pub fn lookup<T: Float>(self, table: &[T]) -> Real<L> {
        assert!(table.len().is_power_of_two());
        Real(L::lookup(self.0, table))
    }

    /// The columns of row `self`, loaded lane by lane. The index is taken modulo a length that is
    /// a power of two; for any other length its low 31 bits are clamped to the last row.
    #[inline(always)]
    pub fn rows<T: Float, const N: usize>(self, table: &[[T; N]]) -> [Real<L>; N] {
        assert!(!table.is_empty() && size_of_val(table) < 1 << 31);
        let last = table.len() as u64 - 1;
        let index = if table.len().is_power_of_two() {
            self & last
        } else {
            (self & i32::MAX as u64).min_words(last)
        };
        let row_size = size_of::<[T; N]>();
        let offsets = if row_size.is_power_of_two() {
            index << row_size.ilog2()
        } else {
            index.mul32(row_size as u64)
        };
        // SAFETY: every index is at most `last`.
        let raw = unsafe { L::rows(offsets.0, table.as_ptr()) };
        let mut columns = [Real::splat(0.0); N];
        for (column, raw) in columns.iter_mut().zip(&raw) {
            *column = Real(*raw);
        }
        columns
    }
}

/// A table that starts a cache line, so that no row straddles two without need.
#[repr(align(64))]
pub struct Aligned<T>(pub T);
