//! Functions whose slope at zero is irrational, at arguments so small that they are linear.
//!
//! There the low word of the product would underflow, so it is formed at a larger scale. A
//! subnormal result of the fast kernel is rounded twice, and errs by at most 0.76 ULP.

use super::prelude::*;

const DOUBLE_LIFT: i32 = 200;
const LIFT: ByFormat<f64> = ByFormat(pow2(80), pow2(DOUBLE_LIFT));

#[derive(Clone, Copy)]
pub struct NearZero {
    pub slope: Split,
    /// Below this magnitude, the higher terms are negligible: under 2^-102 of the result in `f64`.
    pub limit: Number,
}

impl NearZero {
    /// The limit for an odd function, whose cubic term is below 2^-58 of it there (`f64`: 2^-118).
    pub const ODD_LIMIT: Number = number!(pow2(-30), pow2(-60));

    /// The tiny lanes, and `x` with those made harmless.
    #[inline(always)]
    pub fn separate<L: Lanes>(self, x: Real<L>) -> (Linear<L>, Real<L>) {
        let tiny = x.magnitude_below(self.limit);
        let lifted = DoubleWord::splat(self.slope) * (tiny.keep(x).opaque() * LIFT);
        (Linear { tiny, lifted }, tiny.select(0.125, x).opaque())
    }
}

/// The tiny lanes, and their results times `LIFT`.
pub struct Linear<L: Lanes> {
    tiny: Mask<L>,
    lifted: DoubleWord<L>,
}

impl<L: Lanes> Linear<L> {
    /// The linear term in tiny lanes, and `ordinary` in the others.
    #[inline(always)]
    pub fn or(self, ordinary: Real<L>) -> Real<L> {
        self.tiny.select(self.lifted.rounded() * (1.0 / LIFT.of::<L>()), ordinary)
    }

    /// As [`Self::or`], for a double-word estimate. The constant and the product err by 3 u^2.
    #[inline(always)]
    pub fn or_estimate(self, Scaled { estimate, exponent }: Scaled<L>) -> Scaled<L> {
        let Self { tiny, lifted } = self;
        Estimate::select(tiny, Estimate::relative(lifted, pow2(-100)), estimate)
            .times_pow2(tiny.select(f64::from(-DOUBLE_LIFT), exponent.unwrap_or(Real::splat(0.0))))
    }
}
