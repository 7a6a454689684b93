//! Numbers held as the unevaluated sum of two floating-point numbers.
//!
//! Below, u is the unit roundoff (2^-24 or 2^-53), and bounds assume no underflow and operands with
//! |lo| <= u |hi|. Results are not normalised: their `lo` may be a few times that.

use crate::lanes::{Lanes, Mask, Number, Operand, Real};
use core::ops::{Div, Mul, Neg};

#[derive(Clone, Copy)]
pub struct DoubleWord<L: Lanes> {
    pub hi: Real<L>,
    pub lo: Real<L>,
}

/// A constant in two words, for each format.
#[derive(Clone, Copy)]
pub struct Split {
    pub hi: Number,
    pub lo: Number,
}

impl<L: Lanes> DoubleWord<L> {
    #[inline(always)]
    pub fn new(hi: impl Operand<L>, lo: impl Operand<L>) -> Self {
        Self { hi: hi.real(), lo: lo.real() }
    }

    #[inline(always)]
    pub fn splat(constant: Split) -> Self {
        Self::new(constant.hi, constant.lo)
    }

    /// `a + b` exactly, in 6 operations.
    #[inline(always)]
    pub fn sum(a: impl Operand<L>, b: impl Operand<L>) -> Self {
        let (hi, lo) = a.real().two_sum(b.real());
        Self { hi, lo }
    }

    /// `large + small` exactly, in 3 operations. `large` is zero or has no smaller exponent.
    #[inline(always)]
    pub fn ordered_sum(large: impl Operand<L>, small: impl Operand<L>) -> Self {
        let (large, small) = (large.real(), small.real());
        let hi = large + small;
        Self { hi, lo: (large - hi) + small }
    }

    /// `a * b` exactly, in 2 operations.
    #[inline(always)]
    pub fn product(a: Real<L>, b: impl Operand<L>) -> Self {
        let hi = a * b;
        Self { hi, lo: a.fms(b, hi) }
    }

    /// `a * b + large` within u^2 |hi|, in 3 operations, where `large - hi` is exact: it is if
    /// `|a * b| <= |large| / 2`.
    #[inline(always)]
    pub fn product_plus(a: Real<L>, b: impl Operand<L>, large: impl Operand<L>) -> Self {
        let hi = a.fma(b, large);
        Self { hi, lo: a.fma(b, large.real() - hi) }
    }

    /// `a * b + c`, where the last place of `c` is no finer than the product's. The only rounding
    /// is that of the low word, even if the terms cancel.
    #[inline(always)]
    pub fn cancelling_sum(a: Real<L>, b: Real<L>, c: Real<L>) -> Self {
        let hi = c + a * b;
        Self { hi, lo: a.fma(b, c - hi) }
    }

    /// The square root of a positive `self`, within 4 u^2.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        let hi = self.hi.sqrt();
        Self { hi, lo: (hi.fnma(hi, self.hi) + self.lo) / (hi + hi) }
    }

    /// Adds to the low word, with one rounding there.
    #[inline(always)]
    pub fn plus_low(self, small: impl Operand<L>) -> Self {
        Self { hi: self.hi, lo: self.lo + small }
    }

    /// The same value with `|lo| <= u |hi|`, given that `lo` is the smaller word.
    #[inline(always)]
    pub fn normalized(self) -> Self {
        Self::ordered_sum(self.hi, self.lo)
    }

    /// `yes` where `mask` holds, and `no` elsewhere.
    #[inline(always)]
    pub fn select(mask: Mask<L>, yes: Self, no: Self) -> Self {
        Self { hi: mask.select(yes.hi, no.hi), lo: mask.select(yes.lo, no.lo) }
    }

    /// Negated where `sign` is -0.
    #[inline(always)]
    pub fn xor(self, sign: Real<L>) -> Self {
        Self { hi: self.hi.xor(sign), lo: self.lo.xor(sign) }
    }

    #[inline(always)]
    pub fn rounded(self) -> Real<L> {
        self.hi + self.lo
    }
}

impl<L: Lanes> Neg for DoubleWord<L> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { hi: -self.hi, lo: -self.lo }
    }
}

/// Within 2 u^2.
impl<L: Lanes> Mul<Real<L>> for DoubleWord<L> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: Real<L>) -> Self {
        let product = Self::product(self.hi, factor);
        Self { hi: product.hi, lo: self.lo.fma(factor, product.lo) }
    }
}

/// Within 6 u^2. The product of the low words is dropped.
impl<L: Lanes> Mul for DoubleWord<L> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: Self) -> Self {
        let product = self * factor.hi;
        Self { hi: product.hi, lo: self.hi.fma(factor.lo, product.lo) }
    }
}

/// Within 24 u^2, with one division. Only the divisor need be normalised.
impl<L: Lanes> Div for DoubleWord<L> {
    type Output = Self;

    #[inline(always)]
    fn div(self, divisor: Self) -> Self {
        let inverse = 1.0 / divisor.hi;
        let hi = self.hi * inverse;
        let remainder = hi.fnma(divisor.hi, self.hi) + hi.fnma(divisor.lo, self.lo);
        Self { hi, lo: remainder * inverse }
    }
}
