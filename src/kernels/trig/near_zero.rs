//! Odd functions whose slope at zero is irrational, at arguments so small that they are linear.
//!
//! There the low word of the product would underflow, so it is formed at a larger scale. A
//! subnormal result of the fast kernel is rounded twice, and errs by at most 0.76 ULP.

use crate::kernels::prelude::*;

const DOUBLE_LIFT: i32 = 200;
const LIFT: ByFormat<f64> = ByFormat(pow2(80), pow2(DOUBLE_LIFT));

/// A function's slope at zero.
#[derive(Clone, Copy)]
pub struct NearZero(pub Split);

impl NearZero {
    /// Below this, the cubic term is less than 2^-58 of the result (`f64`: 2^-118).
    pub const LIMIT: ByFormat<f64> = ByFormat(pow2(-30), pow2(-60));

    /// The tiny lanes, their lifted results, and `x` with those lanes made harmless.
    #[inline(always)]
    fn separate<L: Lanes>(self, x: Real<L>) -> (Mask<L>, DoubleWord<L>, Real<L>) {
        let tiny = x.magnitude_below(Self::LIMIT);
        let lifted = DoubleWord::splat(self.0) * (tiny.keep(x).opaque() * LIFT);
        (tiny, lifted, tiny.select(0.125, x).opaque())
    }

    /// The linear term in tiny lanes, and `ordinary` in the others.
    #[inline(always)]
    pub fn or<L: Lanes>(self, x: Real<L>, ordinary: impl FnOnce(Real<L>) -> Real<L>) -> Real<L> {
        let (tiny, lifted, rest) = self.separate(x);
        tiny.select(lifted.rounded() * (1.0 / LIFT.of::<L>()), ordinary(rest))
    }

    /// As [`Self::or`], for a double-word estimate. The constant and the product err by 3 u^2.
    #[inline(always)]
    pub fn or_estimate<L: Lanes>(
        self,
        x: Real<L>,
        ordinary: impl FnOnce(Real<L>) -> Estimate<L>,
    ) -> Scaled<L> {
        let (tiny, lifted, rest) = self.separate(x);
        let Estimate { value, error } = ordinary(rest);
        Estimate {
            value: DoubleWord::select(tiny, lifted, value),
            error: tiny.select(lifted.hi * pow2(-100), error),
        }
        .times_pow2(tiny.keep(f64::from(-DOUBLE_LIFT)))
    }
}
