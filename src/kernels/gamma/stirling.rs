//! Stirling's series, in `f64` lanes, for a >= 1000 and a shift of 0 or 1:
//! ln Γ(a + shift) = a (ln a - 1) + (shift - 1/2) ln a + ln √(2π) + 1 / (12 a) - ...

use super::constants::{LN_SQRT_TWO_PI, STIRLING_SERIES};
use crate::kernels::log::{Natural, accurate::ln, wide::Quotient};
use crate::kernels::prelude::*;

/// Within a relative 2^-36.7: the logarithm's error, times ln a / (ln a - 1).
#[inline(always)]
pub fn short<W: Lanes>(a: Real<W>, shift: Real<W>) -> Real<W> {
    let rest = (STIRLING_SERIES[0] / a + LN_SQRT_TWO_PI.hi) - a;
    Quotient::new(a).log::<Natural>().fma(a + (shift - 0.5), rest)
}

/// Within a relative 2^-70. `factor` is `a`, or if only the first term counts, `a` times a scale.
#[inline(always)]
pub fn accurate<L: Lanes>(a: Real<L>, factor: Real<L>, shift: Real<L>) -> DoubleWord<L> {
    let log = ln(a.bits()).value;
    let inverse = 1.0 / a.min(number!(pow2(100))).opaque();
    let weight = shift - 0.5;
    let rest = inverse.fma((inverse * inverse).horner(STIRLING_SERIES), LN_SQRT_TWO_PI.lo);
    let small = DoubleWord::ordered_sum(log.hi * weight, LN_SQRT_TWO_PI.hi);
    let large = DoubleWord::new(log.hi - 1.0, log.lo) * factor;
    let sum = DoubleWord::ordered_sum(large.hi, small.hi);
    sum.plus_low(large.lo + (small.lo + log.lo.fma(weight, rest)))
}
