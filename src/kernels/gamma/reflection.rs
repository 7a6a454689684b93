//! Arguments below the table. With a = |x|, Γ(x) is Γ(1 + a) / x for a small x, and the reciprocal of
//! Γ(1 + a) sin(πx) / π for a negative one.

use super::constants::INVERSE_PI;
use super::table::FIRST;
use crate::kernels::prelude::*;
use crate::kernels::trig::{sinpi_double_word, sinpi_near_zero};

/// Below this magnitude Γ(x) is within 2^-100 of 1 / x, so that either sign counts as small.
pub const TINY: f64 = pow2(-100);

/// The relative error of [`Reflection::divisor`] where it is a sine, with 2^-67.4 to spare.
pub const SINE_ERROR: f64 = 1.5 * pow2(-65) + pow2(-68);

/// Γ(x) = Γ(`magnitude` + `shift`)^±1 / divisor, in `f64` lanes.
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
        let k = self.x + ROUNDER;
        let r = (self.x - self.x.round()).xor(k.bits().bit_to_top(0).as_real());
        self.reflected.select(sinpi_near_zero(r) * INVERSE_PI.hi, plain)
    }

    #[inline(always)]
    pub fn divisor(self) -> DoubleWord<L> {
        let plain = DoubleWord::new(self.shifted.select(self.x, 1.0), 0.0);
        if !self.reflected.any() {
            return plain;
        }
        let sine = sinpi_double_word(self.reflected.select(self.x, 0.25).opaque());
        DoubleWord::select(
            self.reflected,
            (sine * DoubleWord::splat(INVERSE_PI)).normalized(),
            plain,
        )
    }
}

/// The finite integers that are not positive. Raises nothing on a quiet NaN.
#[inline(always)]
pub fn is_pole<L: Lanes>(x: Real<L>) -> Mask<L> {
    x.is_finite() & (x.is_negative() | x.equals(0.0)) & x.round().equals(x)
}
