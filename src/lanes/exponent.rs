//! Taking a power of two out of a number, and putting one in.

use super::{Bits, Lanes, Number, ROUNDER, Real};

/// An integer n in both forms that instruction sets scale by. The optimiser drops the unused one.
#[derive(Clone, Copy)]
pub struct Exponent<L: Lanes> {
    pub value: Real<L>,
    /// The bits of `n + ROUNDER`.
    low_bits: Bits<L>,
}

impl<L: Lanes> Exponent<L> {
    #[inline(always)]
    pub fn nearest(x: Real<L>) -> Self {
        Self { value: x.round(), low_bits: x.to_integer() }
    }

    /// From `n + ROUNDER`.
    #[inline(always)]
    pub fn of_sum(sum: Real<L>) -> Self {
        Self { value: sum - ROUNDER, low_bits: sum.bits() }
    }
}

impl<L: Lanes> Real<L> {
    operations! {
        /// floor(log2 `self`), for a positive normal number.
        pub fn exponent(self) -> Self = Self(L::exponent(self.0));
        /// `self * 2^n`, for a normal `self` and result.
        pub fn scale(self, n: Exponent<L>) -> Self =
            Self(L::scale(self.0, n.value.0, n.low_bits.0));
        /// [`Self::scale`], for an n that is known only in the low bits of an integer.
        pub fn add_to_exponent(self, n: Bits<L>) -> Self = Self(L::add_to_exponent(self.0, n.0));
        /// `self * 2^exponent`, rounded once, which may overflow or underflow. `exponent` is an
        /// integer, and both 2^(exponent/2) and `self` times that are normal.
        pub fn ldexp(self, exponent: Self) -> Self = Self(L::ldexp(self.0, exponent.0));
    }

    /// m and n, where `self` = m 2^n and 1 <= |m| < 2, for a finite number other than zero.
    #[inline(always)]
    pub fn split_exponent(self) -> (Self, Self) {
        let [significand, exponent] = L::split_exponent(self.0);
        (Self(significand), Self(exponent))
    }

    /// log2 |`self` / `other`| within 0.09, in fixed point with its unit in the exponent field.
    #[inline(always)]
    pub fn rough_log_ratio(self, other: Self) -> Bits<L> {
        self.abs().bits() - other.abs().bits()
    }

    /// 1 to 1.125 times 2^n / `self`, and exact for a power of two. `origin` is the sum of the bits
    /// of 2^n and of 1.
    #[inline(always)]
    pub fn rough_inverse(self, origin: Number) -> Self {
        (Bits::splat(origin) - self.bits()).as_real()
    }
}
