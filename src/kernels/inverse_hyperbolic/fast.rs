//! ln(a + sqrt(a^2 ± 1)), which asinh and acosh share.
//!
//! The sum is a zero of g(y) = y^2 - 2ay ∓ 1. For the rounded sum y, g(y) takes only one rounding,
//! and Newton's step gives the relative error d = -g(y) / (y^2 ± 1), so that the result is ln y + d.
//!
//! With u the unit roundoff, |d| < 3u. It errs by less than 32 u^2, and for acosh by u^2 / (y^2 - 1)
//! more, which is at most 0.06 ULP and only next to 1, where the logarithm errs by 0.55. So the error
//! is that of the logarithm: 0.81 ULP for doubles, and known from sweeps for floats.

use crate::kernels::log::fast::ln_plus;
use crate::kernels::prelude::*;

/// Below this, asinh x and atanh x round to x.
pub const TINY: Number = number!(pow2(-12), pow2(-27));

/// From here on, the sum is 2a. Up to here, y - 1 is exact.
const LARGE: Number = number!(pow2(20), pow2(40));

#[derive(Clone, Copy)]
pub struct RootSum<L: Lanes> {
    /// The bits of y, whose exponent may be that of infinity.
    pub sum: Bits<L>,
    pub correction: Real<L>,
}

impl<L: Lanes> RootSum<L> {
    /// From the sum for `a`, which is `unlimited` up to [`LARGE`].
    #[inline(always)]
    fn new(unlimited: Real<L>, a: Real<L>, sum: Real<L>, correction: Real<L>) -> Self {
        Self { sum: sum.bits() + (unlimited.bits() - a.bits()), correction }
    }

    /// With a^2 + 1. For v = y - 1, -g / 2 = v (a - v/2) + (a - v), where both differences are exact.
    #[inline(always)]
    pub fn with_plus_one(unlimited: Real<L>) -> Self {
        let a = unlimited.min(LARGE);
        let root = a.fma(a, 1.0).sqrt();
        let y = a + root;
        let v = y - 1.0;
        Self::new(unlimited, a, y, v.fma(v.fnma(0.5, a), a - v) / (root * y))
    }

    /// With a^2 - 1, for an a above 1. g = y (y - 2a) + 1, where the difference is exact.
    #[inline(always)]
    pub fn with_minus_one(unlimited: Real<L>) -> Self {
        let a = unlimited.min(LARGE);
        let y = a + a.fms(a, 1.0).sqrt();
        Self::new(unlimited, a, y, y.fma(y - (a + a), 1.0) / y.fnma(y, 1.0))
    }

    #[inline(always)]
    pub fn ln(self) -> Real<L> {
        ln_plus(self.sum, self.correction)
    }
}
