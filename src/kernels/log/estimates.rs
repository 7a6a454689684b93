//! Logarithms beyond the format's precision: of floats in `f64` lanes, and of doubles in two words.

use super::{fast::*, generated::*};
use crate::kernels::prelude::*;
use core::f64::consts::FRAC_1_SQRT_2;

/// [`short_log`] and [`short_log_1p`] have a relative error below 2^-37.7.
pub const SHORT_LOG_BITS: u32 = 37;

/// x = 2^k (1 + s) / (1 - s) in `f64` lanes, for logarithms to the accuracy that floats need.
///
/// Vectors use log x = k log 2 + log((1 + s) / (1 - s)), where s = (x - 2^k) / (x + 2^k) and
/// |s| < 0.1716. The second term is never the larger, so the sum has no more relative error than
/// its polynomial; the roundings add less than 2^-50. One lane is faster with the doubles' table.
#[derive(Clone, Copy)]
pub struct Quotient<D: Lanes> {
    pub k: Real<D>,
    pub s: Real<D>,
}

/// k and 2^k.
#[inline(always)]
fn nearest_power<D: Lanes>(x: Real<D>) -> (Real<D>, Real<D>) {
    let shifted = x.bits() + pattern!(1f64.to_bits() - FRAC_1_SQRT_2.to_bits());
    (shifted.as_real().exponent(), (shifted & number!(f64::INFINITY)).as_real())
}

impl<D: Lanes> Quotient<D> {
    /// For a positive normal `x` below 2^1022.
    #[inline(always)]
    pub fn new(x: Real<D>) -> Self {
        let (k, power) = nearest_power(x);
        Self { k, s: (x - power) / (x + power) }
    }

    #[inline(always)]
    fn of_one_plus(x: Real<D>) -> Self {
        let (k, power) = nearest_power(x + 1.0);
        Self { k, s: (x - (power - 1.0)) / (x + 1.0 + power) }
    }

    #[inline(always)]
    pub fn log<B: Base>(self) -> Real<D> {
        let Self { k, s } = self;
        s.fma((s * s).pairwise(B::OF_QUOTIENT), if B::IS_BINARY { k } else { k * B::ROUNDED_STEP })
    }
}

/// log x, for a positive normal `x` below 2^1022. One lane and vectors differ in the last bits.
#[inline(always)]
pub fn short_log<B: Base, D: Lanes>(x: Real<D>) -> Real<D> {
    if D::CHEAP_ROWS { by_table::<B, D>(x, B::SHORT) } else { Quotient::new(x).log::<B>() }
}

/// log x, with the relative error of `coefficients`, which give log(1 + r) / r, and 2^-50 more.
#[inline(always)]
pub fn by_table<B: Base, D: Lanes>(x: Real<D>, coefficients: &[Number]) -> Real<D> {
    // |log(1 + r)| is at most 1.01 times the result.
    let Reduced { k, r, rounded_log_c, .. } = Reduced::new::<B>(x.bits());
    let leading =
        if B::IS_BINARY { k + rounded_log_c } else { k.fma(B::ROUNDED_STEP, rounded_log_c) };
    r.fma(r.estrin(coefficients), leading)
}

/// log(1 + x), for a float `x` above -1, with the same bits at every width. Zeros come out as +0.
#[inline(always)]
pub fn short_log_1p<B: Base, D: Lanes>(x: Real<D>) -> Real<D> {
    Quotient::of_one_plus(x).log::<B>()
}

/// Natural logarithms of doubles in two words, from the reduction of [`Reduced`].
///
/// ln x = t + r - r^2/2 + r^3 P(r) + low. The first three terms are summed without error: t - hi is
/// exact by the table's condition on exponents, and so is its sum with r, which is short.
///
/// r^3 P errs by 2^-47.47 of itself, and its roundings and the sums' by 6 * 2^-53, which
/// together are below 2^-48.8 |r|^3. |r| <= 1.5 * 2^-9, and |r|^3 <= 2^-17.9 |ln x|, which is worst
/// beside the row that holds 1. The low words add less than 2^-83 |ln x|.
///
/// `value` is not normalised: |lo| < 2^-19 |hi|.
#[derive(Clone, Copy)]
pub struct Ln<L: Lanes> {
    pub value: DoubleWord<L>,
    /// r^3.
    pub cube: Real<L>,
}

/// The absolute error is below this times |r^3|, plus 2^-83 |ln x|.
pub const CUBIC_ERROR: Number = number!(1.25 * pow2(-49));

/// Bounds the relative error, with room for a product with a constant and for the rounding test.
pub const RELATIVE_ERROR: Number = number!(pow2(-66));

impl<L: Lanes> Ln<L> {
    /// A bound on the absolute error: below 2^-73 + 2^-83 |ln x|, and within `RELATIVE_ERROR`.
    #[inline(always)]
    pub fn error(self) -> Real<L> {
        self.cube.abs().fma(CUBIC_ERROR, self.value.hi.abs() * number!(pow2(-83)))
    }

    /// Adds a correction below 2^-20 of the logarithm.
    #[inline(always)]
    pub fn plus(self, small: Real<L>) -> Self {
        Self { value: self.value.plus_low(small), ..self }
    }
}

#[inline(always)]
fn evaluate<L: Lanes>(reduced: Reduced<L>) -> Ln<L> {
    let (r, leading) = (reduced.r, reduced.leading::<Natural>());
    let (half, cube) = (r * 0.5, r * r * r);
    let hi = r.fnma(half, leading.hi + r);
    let lo = r.fnma(half, (leading.hi - hi) + r) + cube.fma(r.pairwise(CUBIC_TAIL), leading.lo);
    Ln { value: DoubleWord { hi, lo }, cube }
}

/// ln x, from the bits of a positive normal x or from [`normalized`].
#[inline(always)]
pub fn ln<L: Lanes>(x: Bits<L>) -> Ln<L> {
    evaluate(Reduced::new::<Natural>(x))
}

/// ln(1 + x), for a finite x above -1. Below 2^-300 in magnitude, x^3 underflows harmlessly.
#[inline(always)]
pub fn ln_1p<L: Lanes>(x: Real<L>) -> Ln<L> {
    let sum = DoubleWord::ordered_sum(x.max(1.0), x.min(1.0));
    // The limit keeps the quotient from underflowing.
    let (reduced, small) = Reduced::of_one_plus::<Natural>(x, sum, sum.hi.min(number!(pow2(120))));
    evaluate(reduced).plus(small)
}

/// A natural logarithm in base `B`. The product adds a relative error below 2^-70.
#[inline(always)]
pub fn in_base<B: Base, L: Lanes>(ln: DoubleWord<L>) -> Estimate<L> {
    let value = if B::IS_NATURAL { ln } else { DoubleWord::splat(B::SLOPE) * ln };
    Estimate::relative(value, RELATIVE_ERROR)
}

/// ln(1 + d), where d is small.
#[inline(always)]
pub fn near_one<B: Base, L: Lanes>(d: Real<L>) -> Known<L> {
    if B::IS_NATURAL {
        close::taylor(d, &[0.0, 1.0, -0.5], &[1.0 / 3.0, -0.25, 0.2])
    } else {
        Known::none()
    }
}

/// The logarithms of a positive `x` that are integers.
#[inline(always)]
pub fn integral<B: Base, L: Lanes>(x: Real<L>) -> Known<L> {
    if B::IS_NATURAL {
        return Known::none();
    }
    if B::IS_BINARY {
        return Known::new(close::has_no_fraction(x), x.exponent());
    }
    let n = x.exponent().fma(B::STEP.hi, 0.15).round();
    let power = close::small_power(!Mask::none(), Real::splat(10.0), n);
    Known::new(power.lanes & power.value.equals(x) & power.excess.equals(0.0), n)
}
