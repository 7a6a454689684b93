//! Sums, products, quotients and square roots.

use super::{U256, Wide};
use core::ops::{Add, Div, Mul, Neg, Sub};

impl Wide {
    /// Within a relative 2^-247.
    pub fn reciprocal(self) -> Self {
        // 62 bits from the leading word, which each of Newton's steps doubles.
        let leading = (self.significand.high >> 64) as u64 | 1 << 63;
        let seed = U256 { high: 0, low: u128::MAX / u128::from(leading) };
        let step = |inverse: Self| inverse + inverse * (Self::ONE - self * inverse);
        step(step(Self::normalized(self.negative, 192 - self.exponent, seed)))
    }

    /// Of a positive number, within a relative 2^-240.
    pub fn reciprocal_sqrt(self) -> Self {
        let odd = self.exponent & 1;
        let leading = (self.significand.high >> odd).isqrt() as u64 | 1 << 63;
        let seed = U256 { high: 0, low: u128::MAX / u128::from(leading) };
        let step = |root: Self| root + root.scaled(-1) * (Self::ONE - self * root * root);
        step(step(Self::normalized(false, 192 - (self.exponent + odd) / 2, seed)))
    }

    /// Of a number that is not negative, within a relative 2^-239.
    pub fn sqrt(self) -> Self {
        if self.is_zero() { Self::ZERO } else { self * self.reciprocal_sqrt() }
    }

    /// A polynomial, whose coefficients start with the constant term.
    pub fn horner(self, coefficients: &[Self]) -> Self {
        coefficients.iter().rfold(Self::ZERO, |sum, &coefficient| sum * self + coefficient)
    }
}

impl Neg for Wide {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self.negated_if(true)
    }
}

/// Within 2^-253 of the larger operand, and exact if operands and sum fit one window of 256 bits.
/// Operands that cancel give +0.
impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) =
            if self.magnitude_below(other) { (other, self) } else { (self, other) };
        let aligned = small.significand >> large.exponent.abs_diff(small.exponent);
        if large.negative != small.negative {
            let difference = large.significand.wrapping_sub(aligned);
            let negative = large.negative && difference != U256::ZERO;
            return Self::normalized(negative, large.exponent, difference);
        }
        match large.significand.overflowing_add(aligned) {
            (significand, false) => Self { significand, ..large },
            (wrapped, true) => {
                let U256 { high, low } = wrapped >> 1;
                Self::new(large.negative, large.exponent + 1, high | 1 << 127, low)
            }
        }
    }
}

impl Sub for Wide {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

/// Within a relative 2^-251, and exact if the operands have 256 significant bits between them.
impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let product = self.significand.high_product(other.significand);
        let (negative, exponent) =
            (self.negative != other.negative, self.exponent + other.exponent);
        if product.top_bit() {
            Self { significand: product, exponent, negative }
        } else if product == U256::ZERO {
            Self::ZERO.with_sign(negative)
        } else {
            // Both operands are at least 2^255, and truncation keeps the product of those bits.
            Self { significand: product << 1, exponent: exponent - 1, negative }
        }
    }
}

/// Within a relative 2^-246. A divisor of zero counts as a tiny number.
impl Div for Wide {
    type Output = Self;

    #[allow(clippy::suspicious_arithmetic_impl)]
    fn div(self, divisor: Self) -> Self {
        self * divisor.reciprocal()
    }
}
