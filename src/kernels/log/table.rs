//! Logarithms of doubles: log x = k log 2 + log c + log(1 + r), where x = 2^k c (1 + r).
//!
//! 1 / c has so few bits that r is exact, and |r| <= 1.5 * 2^-9. The result is t + v, where t, the
//! high words of k log 2 + log c, is exact. The table's generator checks that the exponent of v is
//! never above the result's. Where they are equal the sum is exact. Error, in ULP:
//!
//! | Rounding v and t + v | Polynomial | Roundings in the tail | Total |
//! |---|---|---|---|
//! | 0.75 | 0.04 | 0.01 | 0.80 |

use super::Base;
use super::argument::{FRACTION, LEAST_EXPONENT, OFFSET, unbiased};
use super::tables::START;
use crate::kernels::prelude::*;

#[derive(Clone, Copy)]
pub struct Reduced<L: Lanes> {
    pub k: Real<L>,
    pub r: Real<L>,
    pub log_c: DoubleWord<L>,
    /// log c in one word.
    pub rounded_log_c: Real<L>,
}

/// `low` plus r^2 times a polynomial, by Estrin's scheme.
#[inline(always)]
pub fn plus_tail<L: Lanes>(r: Real<L>, coefficients: &[Number], low: Real<L>) -> Real<L> {
    let (square, (first, rest)) = (r * r, coefficients.split_at(2));
    (square * square).fma(r.estrin(rest), square.fma(r.horner(first), low))
}

impl<L: Lanes> Reduced<L> {
    #[inline(always)]
    pub fn new<B: Base>(x: Bits<L>) -> Self {
        const BIAS: Number = number!(1.5 * pow2(52) + (2048 - LEAST_EXPONENT) as f64);
        let shifted = x + OFFSET;
        let z = ((shifted & FRACTION) + number!(START)).as_real();
        let [inverse, hi, lo, rounded_log_c] = (shifted >> 44).rows(B::TABLE);
        let k = unbiased(shifted >> 52, BIAS);
        Self { k, r: z.fms(inverse, 1.0), log_c: DoubleWord { hi, lo }, rounded_log_c }
    }

    /// For 1 + x, given as `sum`: the reduction, and what to add to the natural logarithm, which is
    /// `sum.lo / divisor`. Next to 1, r is x itself, so that nothing cancels for tiny x.
    #[inline(always)]
    pub fn of_one_plus<B: Base>(
        x: Real<L>,
        sum: DoubleWord<L>,
        divisor: Real<L>,
    ) -> (Self, Real<L>) {
        let reduced = Self::new::<B>(sum.hi.bits());
        let is_far = x.abs().greater(number!(pow2(-11)));
        (Self { r: is_far.select(reduced.r, x), ..reduced }, is_far.keep(sum.lo / divisor))
    }

    /// k log 2 + log c. The high word is exact; the low word errs by less than 2^-94 (1 + |k|).
    #[inline(always)]
    pub fn leading<B: Base>(self) -> DoubleWord<L> {
        let Self { k, log_c, .. } = self;
        let lo = if B::IS_BINARY { log_c.lo } else { k.fma(B::STEP.lo, log_c.lo) };
        DoubleWord { hi: B::plus_steps(k, log_c.hi), lo }
    }

    /// The logarithm, plus `small`.
    #[inline(always)]
    pub fn log<B: Base>(self, small: Option<Real<L>>) -> Real<L> {
        let (r, leading) = (self.r, self.leading::<B>());
        let low = if B::IS_NATURAL { leading.lo } else { r.fma(B::SLOPE.lo, leading.lo) };
        let low = match small {
            None => low,
            Some(small) if B::IS_NATURAL => low + small,
            Some(small) => small.fma(B::SLOPE.hi, low),
        };
        let tail = plus_tail(r, B::TAIL.1, low);
        leading.hi + if B::IS_NATURAL { r + tail } else { r.fma(B::SLOPE.hi, tail) }
    }
}
