//! Arguments outside the table, beyond the format's precision. The fast kernels round these too.

use super::{fast::*, generated::*};
use crate::kernels::log::estimates::{Quotient, ln};
use crate::kernels::log::fast::Natural;
use crate::kernels::prelude::*;
use crate::kernels::trig::estimates::{sinpi_double_word, sinpi_near_zero};

/// Below this magnitude Γ(x) is within 2^-100 of 1 / x, so that either sign counts as small.
pub const TINY: f64 = pow2(-100);

/// The relative error of [`Reflection::divisor`] where it is a sine, with 2^-67.4 to spare.
pub const SINE_ERROR: f64 = 1.5 * pow2(-65) + pow2(-68);

/// Γ(x) = Γ(`magnitude` + `shift`)^±1 / divisor, in `f64` lanes.
///
/// Arguments below the table. With a = |x|, Γ(x) is Γ(1 + a) / x for a small x, and the reciprocal of
/// Γ(1 + a) sin(πx) / π for a negative one.
#[derive(Clone, Copy)]
pub struct Reflection<L: Lanes> {
    x: Real<L>,
    /// |x|, or `TINY` if that is larger.
    pub magnitude: Real<L>,
    /// Where the shift is 1. Elsewhere it is 0, and the divisor is 1.
    pub shifted: Mask<L>,
    /// Where the power is -1.
    pub reflected: Mask<L>,
}

impl<L: Lanes> Reflection<L> {
    /// For a finite `x` that is no pole.
    #[inline(always)]
    pub fn new(x: Real<L>) -> Self {
        Self { x, magnitude: x.abs().max(TINY), shifted: x.less(FIRST), reflected: x.below(-TINY) }
    }

    #[inline(always)]
    pub fn shift(self) -> Real<L> {
        self.shifted.keep(1.0)
    }

    /// A zero with the sign of the power.
    #[inline(always)]
    pub fn sign(self) -> Real<L> {
        self.reflected.keep(-0.0)
    }

    /// The divisor for a float, within a relative 2^-42.
    #[inline(always)]
    pub fn short_divisor(self) -> Real<L> {
        let plain = self.shifted.select(self.x, 1.0);
        if !self.reflected.any() {
            return plain;
        }
        let r = self.x.fraction().xor((self.x + ROUNDER).parity_sign());
        self.reflected.select(sinpi_near_zero(r) * INVERSE_PI.hi, plain)
    }

    #[inline(always)]
    pub fn divisor(self) -> DoubleWord<L> {
        let plain = DoubleWord::new(self.shifted.select(self.x, 1.0), 0.0);
        if !self.reflected.any() {
            return plain;
        }
        let sine = sinpi_double_word(self.reflected.select(self.x, 0.25).opaque());
        let divisor = (sine * DoubleWord::splat(INVERSE_PI)).normalized();
        DoubleWord::select(self.reflected, divisor, plain)
    }
}

/// The finite integers that are not positive. Raises nothing on a quiet NaN.
#[inline(always)]
pub fn is_pole<L: Lanes>(x: Real<L>) -> Mask<L> {
    x.is_finite() & (x.is_negative() | x.equals(0.0)) & x.is_integer()
}

/// Stirling's series, in `f64` lanes, for a >= 1000 and a shift of 0 or 1:
/// ln Γ(a + shift) = a (ln a - 1) + (shift - 1/2) ln a + ln √(2π) + 1 / (12 a) - ...
///
/// Within a relative 2^-36.7: the logarithm's error, times ln a / (ln a - 1).
#[inline(always)]
pub fn short_stirling<D: Lanes>(a: Real<D>, shift: Real<D>) -> Real<D> {
    let rest = (STIRLING_SERIES[0] / a + LN_SQRT_TWO_PI.hi) - a;
    Quotient::new(a).log::<Natural>().fma(a + (shift - 0.5), rest)
}

/// Within a relative 2^-70. `factor` is `a`, or if only the first term counts, `a` times a scale.
#[inline(always)]
pub fn accurate_stirling<L: Lanes>(a: Real<L>, factor: Real<L>, shift: Real<L>) -> DoubleWord<L> {
    let log = ln(a.bits()).value;
    let inverse = 1.0 / a.min(number!(pow2(100))).opaque();
    let weight = shift - 0.5;
    let rest = inverse.fma((inverse * inverse).horner(STIRLING_SERIES), LN_SQRT_TWO_PI.lo);
    let small = DoubleWord::ordered_sum(log.hi * weight, LN_SQRT_TWO_PI.hi);
    let large = DoubleWord::new(log.hi - 1.0, log.lo) * factor;
    let sum = DoubleWord::ordered_sum(large.hi, small.hi);
    sum.plus_low(large.lo + (small.lo + log.lo.fma(weight, rest)))
}
