//! Fixed-point numbers.
#![allow(clippy::suspicious_arithmetic_impl, reason = "a shift divides its count by a limb's")]

use core::array::from_fn;
use core::hint::select_unpredictable as select;
use core::ops::{Mul, Shl, Shr};

/// A number in [0, 1), most significant limb first. Sums wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fraction<const N: usize>(pub [u64; N]);

impl<const N: usize> Fraction<N> {
    pub const ZERO: Self = Self([0; N]);

    /// Truncated, or filled with zeros.
    #[inline(always)]
    pub fn of(limbs: &[u64]) -> Self {
        Self(from_fn(|index| limbs.get(index).copied().unwrap_or(0)))
    }

    pub fn select(condition: bool, yes: Self, no: Self) -> Self {
        Self(from_fn(|at| select(condition, yes.0[at], no.0[at])))
    }

    #[inline(always)]
    pub fn plus_or_minus(mut self, other: Self, minus: bool) -> Self {
        let (flip, mut carry) = (u64::from(minus).wrapping_neg(), minus);
        for index in (0..N).rev() {
            (self.0[index], carry) = self.0[index].carrying_add(other.0[index] ^ flip, carry);
        }
        self
    }

    pub fn plus(self, other: Self) -> Self {
        self.plus_or_minus(other, false)
    }

    #[inline(always)]
    pub fn minus(mut self, other: Self) -> Self {
        let mut borrow = false;
        for index in (0..N).rev() {
            (self.0[index], borrow) = self.0[index].borrowing_sub(other.0[index], borrow);
        }
        self
    }

    /// The limb at `index` and the next, which are zero beyond either end.
    #[inline(always)]
    fn pair(self, index: usize) -> u128 {
        let limb = |index: usize| u128::from(self.0.get(index).copied().unwrap_or(0));
        limb(index) << 64 | limb(index.wrapping_add(1))
    }
}

/// Less than 2N last bits too small, and exact if the product fits.
impl<const N: usize> Mul for Fraction<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, Self(other): Self) -> Self {
        let mut product = [0; N];
        for row in (0..N).rev() {
            let mut carry = self.0[row].carrying_mul(other[N - 1 - row], 0).1;
            for at in (row + 1..N).rev() {
                (product[at], carry) =
                    self.0[row].carrying_mul_add(other[at - row - 1], product[at], carry);
            }
            product[row] = carry;
        }
        Self(product)
    }
}

/// By any count.
impl<const N: usize> Shl<u32> for Fraction<N> {
    type Output = Self;

    #[inline(always)]
    fn shl(mut self, count: u32) -> Self {
        for _ in 0..(count / 64).min(N as u32) {
            self.0 = from_fn(|at| self.pair(at) as u64);
        }
        Self(from_fn(|at| (self.pair(at) << (count % 64) >> 64) as u64))
    }
}

/// By any count.
impl<const N: usize> Shr<u32> for Fraction<N> {
    type Output = Self;

    #[inline(always)]
    fn shr(mut self, count: u32) -> Self {
        for _ in 0..(count / 64).min(N as u32) {
            self.0 = from_fn(|at| self.pair(at.wrapping_sub(2)) as u64);
        }
        Self(from_fn(|at| (self.pair(at.wrapping_sub(1)) >> (count % 64)) as u64))
    }
}
