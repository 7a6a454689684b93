//! Sums, products, quotients, roots and series.

use super::{Fraction, LONGEST, Wide, inline_if_short};
use core::ops::{Add, Div, Mul, Neg, Sub};

/// A power series whose coefficients are positive, and whose sum is below 2.
pub struct Series<const TERMS: usize> {
    /// How many terms each length needs for 2^13 u: an even number.
    pub counts: [usize; LONGEST],
    /// Half of each coefficient, in fixed point.
    pub halves: [[u64; LONGEST]; TERMS],
}

impl<const TERMS: usize> Series<TERMS> {
    pub fn terms<const N: usize>(&self) -> &[[u64; LONGEST]] {
        &self.halves[..self.counts[N - 1].min(TERMS)]
    }

    /// `factor` times the sum at |x| < 1, which is within 2^14 u. Even and odd terms are summed
    /// apart, so that neither sum has a sign or waits for the other.
    #[inline(always)]
    fn unnormalized<const N: usize>(&self, factor: Wide<N>, x: Wide<N>) -> Wide<N> {
        let [rest @ .., [even, odd]] = self.terms::<N>().as_chunks().0 else { return Wide::ZERO };
        let (mut even, mut odd) = (Fraction::of(even), Fraction::of(odd));
        let magnitude = x.fraction();
        let square = magnitude * magnitude;
        for [next_even, next_odd] in rest.iter().rev() {
            even = (even * square).plus(Fraction::of(next_even));
            odd = (odd * square).plus(Fraction::of(next_odd));
        }
        let product = factor.significand * even.plus_or_minus(odd * magnitude, x.negative);
        Wide::new(factor.negative, factor.exponent + 1, product.0)
    }

    /// `factor` times the sum at `x`.
    #[inline(always)]
    pub fn times<const N: usize>(&self, factor: Wide<N>, x: Wide<N>) -> Wide<N> {
        let product = self.unnormalized(factor, x);
        Wide::normalized(false, product.exponent, product.significand).with_sign(factor.negative)
    }

    /// `head` plus `factor` times the sum at `x`.
    #[inline(always)]
    pub fn added_to<const N: usize>(&self, head: Wide<N>, factor: Wide<N>, x: Wide<N>) -> Wide<N> {
        head + self.unnormalized(factor, x)
    }
}

/// d^(-1/K) / 4 in one limb and barely too small, for 2^-K <= d < 1.
#[inline(always)]
fn quarter_of_seed<const K: i32>(d: u64) -> u64 {
    if K == 1 {
        return ((1 << 126) / u128::from(d | 1 << 63)) as u64 - 1;
    }
    // The line 17/8 - 39d/32 is within a tenth of the root, and each of Newton's steps squares that.
    let (d, line) = (Fraction([d]), Fraction([(17 << 59) - 39 * (d >> 7)]));
    (0..4).fold(line, |q, _| (q * Fraction([3 << 62]).minus((d * q * q) << 2)) << 1).0[0]
        .wrapping_sub(64)
}

impl<const N: usize> Wide<N> {
    /// |x|^(-1/K) for a K of 1 or 2, within a relative 2^10 u. For x = 2^n d and a seed s,
    /// d^(-1/K) = s (1 - e)^(-1/K), where e = 1 - d s^K is below 2^-60 or 2^-44.
    #[inline(always)]
    pub fn inverse_root<const K: i32>(self) -> Self {
        let odd = self.exponent & (K - 1);
        let d = self.significand >> odd as u32;
        let quarter = Fraction::of(&[quarter_of_seed::<K>(d.0[0])]);
        let power = if K == 1 { quarter } else { quarter * quarter };
        let e = Fraction::ZERO.minus((d * power) << (2 * K as u32));
        let (mut sum, mut term, mut binomial) = (quarter, quarter, 1 << 63);
        for k in 1..=(Self::BITS as u64 - 10) / if K == 1 { 60 } else { 44 } {
            term = term * e;
            sum = sum.plus(if K == 1 { term } else { term * Fraction::of(&[binomial]) });
            binomial = binomial / (2 * k + 2) * (2 * k + 1);
        }
        Self::normalized(false, 2 - (self.exponent + odd) / K, sum)
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        self * self.inverse_root::<2>()
    }

    /// An integer within 1/2 + 2^-20 of the magnitude of a quotient that is below 2^10.
    #[inline(always)]
    pub fn rough_quotient(self, divisor: Self) -> i64 {
        let shift = (32 + divisor.exponent - self.exponent) as u32;
        let divisor = divisor.significand.0[0] >> 32 | 1 << 31;
        (self.significand.0[0].unbounded_shr(shift).wrapping_add(divisor / 2) / divisor) as i64
    }

    /// |x|^y, if that is a power of two times an integer below 2^63, and y is moderate.
    pub fn exact_power(self, mut y: Self) -> Option<Self> {
        let zeros = self.significand.0[0].trailing_zeros();
        let mut odd = self.significand.0[0].checked_shr(zeros)?;
        let mut power = self.exponent + zeros as i32 - 64;
        (self.significand << 64 == Fraction::ZERO && y.exponent < 16).then_some(())?;
        while !y.is_integer() {
            let root = odd.isqrt();
            (root * root == odd && power & 1 == 0).then_some(())?;
            (odd, power, y) = (root, power / 2, y.scaled(1));
        }
        let n = i16::try_from(y.split_integer().0).ok()?;
        let integer = if odd == 1 { 1 } else { odd.checked_pow(n.try_into().ok()?)? };
        Some(Self::from(i64::try_from(integer).ok()?).scaled(power * i32::from(n)))
    }
}

impl<const N: usize> Neg for Wide<N> {
    type Output = Self;

    fn neg(self) -> Self {
        self.negated_if(true)
    }
}

/// Within 16 u of the larger operand, and exact if both fit one window of 64N - 2 bits.
impl<const N: usize> Add for Wide<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        inline_if_short::<N, _>(
            #[inline(always)]
            move || {
                let exponent = self.exponent.max(other.exponent) + 2;
                let (a, b) = (
                    self.significand >> (exponent - self.exponent) as u32,
                    other.significand >> (exponent - other.exponent) as u32,
                );
                let sum = a.plus_or_minus(b, self.negative != other.negative);
                let flips = sum.0[0] >> 63 == 1;
                Self::normalized(
                    self.negative != flips,
                    exponent,
                    Fraction::ZERO.plus_or_minus(sum, flips),
                )
            },
        )
    }
}

impl<const N: usize> Sub for Wide<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

/// Within a relative 8N u, and exact if the operands have 64N significant bits between them.
impl<const N: usize> Mul for Wide<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        inline_if_short::<N, _>(
            #[inline(always)]
            move || {
                let (product, negative) =
                    (self.significand * other.significand, self.negative != other.negative);
                if product.0[0] == 0 {
                    return Self::ZERO.with_sign(negative);
                }
                let is_small = product.0[0] >> 63 == 0;
                let significand = Fraction::select(is_small, product.plus(product), product);
                Self {
                    significand,
                    exponent: self.exponent + other.exponent - i32::from(is_small),
                    negative,
                }
            },
        )
    }
}

impl<const N: usize> Div for Wide<N> {
    type Output = Self;

    #[allow(clippy::suspicious_arithmetic_impl)]
    #[inline(always)]
    fn div(self, divisor: Self) -> Self {
        self * divisor.inverse_root::<1>().with_sign(divisor.negative)
    }
}
