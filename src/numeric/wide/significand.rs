//! Unsigned integers of 256 bits.

use core::ops::{Shl, Shr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct U256 {
    pub high: u128,
    pub low: u128,
}

impl U256 {
    pub const BITS: i32 = 256;
    pub const ZERO: Self = Self { high: 0, low: 0 };

    #[inline(always)]
    pub fn leading_zeros(self) -> u32 {
        if self.high == 0 { 128 + self.low.leading_zeros() } else { self.high.leading_zeros() }
    }

    #[inline(always)]
    pub fn top_bit(self) -> bool {
        self.high >> 127 == 1
    }

    #[inline(always)]
    pub fn overflowing_add(self, other: Self) -> (Self, bool) {
        let (low, carry) = self.low.overflowing_add(other.low);
        let (high, carry) = self.high.carrying_add(other.high, carry);
        (Self { high, low }, carry)
    }

    #[inline(always)]
    pub fn wrapping_sub(self, other: Self) -> Self {
        let (low, borrow) = self.low.overflowing_sub(other.low);
        Self { high: self.high.borrowing_sub(other.high, borrow).0, low }
    }

    /// The product over 2^256, less than 7 too small. It is exact if it is an integer.
    #[inline(always)]
    pub fn high_product(self, other: Self) -> Self {
        let (low, high) = self.high.carrying_mul(other.high, 0);
        let (low, first) = low.overflowing_add(high_half(self.high, other.low));
        let (low, second) = low.overflowing_add(high_half(self.low, other.high));
        Self { high: high + u128::from(first) + u128::from(second), low }
    }
}

/// `a * b` over 2^128, less than 3 too small.
#[inline(always)]
fn high_half(a: u128, b: u128) -> u128 {
    let halves = |value: u128| (value >> 64, value & u128::from(u64::MAX));
    let ((a_high, a_low), (b_high, b_low)) = (halves(a), halves(b));
    a_high * b_high + ((a_high * b_low) >> 64) + ((a_low * b_high) >> 64)
}

/// By any count.
impl Shl<u32> for U256 {
    type Output = Self;

    #[inline(always)]
    fn shl(self, count: u32) -> Self {
        match count {
            0 => self,
            1..128 => Self {
                high: self.high << count | self.low >> (128 - count),
                low: self.low << count,
            },
            _ => Self { high: self.low.unbounded_shl(count - 128), low: 0 },
        }
    }
}

/// By any count.
impl Shr<u32> for U256 {
    type Output = Self;

    #[inline(always)]
    fn shr(self, count: u32) -> Self {
        match count {
            0 => self,
            1..128 => Self {
                high: self.high >> count,
                low: self.low >> count | self.high << (128 - count),
            },
            _ => Self { high: 0, low: self.high.unbounded_shr(count - 128) },
        }
    }
}
