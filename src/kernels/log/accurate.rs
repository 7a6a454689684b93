//! Natural logarithms of doubles in two words, from the reduction in `table.rs`.
//!
//! ln x = t + r - r^2/2 + r^3 P(r) + low. The first three terms are summed without error: t - hi is
//! exact by the table's condition on exponents, and so is its sum with r, which is short.
//!
//! r^3 P errs by 2^-47.47 of itself, and its roundings and the sums' by 6 * 2^-53, which
//! together are below 2^-48.8 |r|^3. |r| <= 1.5 * 2^-9, and |r|^3 <= 2^-17.9 |ln x|, which is worst
//! beside the row that holds 1. The low words add less than 2^-83 |ln x|.

use super::Natural;
use super::constants::CUBIC_TAIL;
use super::table::Reduced;
use crate::kernels::prelude::*;

/// A logarithm. `value` is not normalised: |lo| < 2^-19 |hi|.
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

    /// With its relative bound.
    #[inline(always)]
    pub fn estimate(self) -> Estimate<L> {
        Estimate::relative(self.value, RELATIVE_ERROR)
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

/// ln x, from the bits of a positive normal x or from [`normalized`](super::normalized).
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
