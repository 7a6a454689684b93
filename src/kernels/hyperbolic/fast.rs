//! What `sinh` and `cosh` share. With x = t + r, S = sinh t and C = cosh t:
//!
//! sinh x = S cosh r + C sinh r, and cosh x = C cosh r + S sinh r.

use super::generated::*;
use crate::kernels::exp::fast::{Reduced, reduce_by};
use crate::kernels::exp::generated::{LN_2, LOG2_E};
use crate::kernels::prelude::*;

/// Below this magnitude, sinh x and tanh x round to x, and cosh x to 1.
pub const TINY: Number = number!(pow2(-13), pow2(-27));

/// Up to this magnitude, e^x / 2 and e^-x / 2 have exponents in range.
pub const NORMAL_LIMIT: Number = number!(87.0, 708.0);
pub const OVERFLOW_LIMIT: ByFormat<f64> = ByFormat(89.5, 710.5);

/// `ROUNDER`, plus the biased exponent of 1/2.
const BIASED_ROUNDER: Number = number!(1.5 * pow2(23) + 126.0, 1.5 * pow2(52) + 1022.0);
/// The sum of the bits of 2^n / 2 and 2^-n / 2.
pub const OPPOSITE: Number = pattern!(2 * 0.5f32.to_bits() as u64, 2 * 0.5f64.to_bits());

/// The exponent of two by which to lower results that are close to overflow.
#[inline(always)]
pub fn headroom<L: Lanes>(magnitude: Real<L>, limit: Number) -> Real<L> {
    magnitude.above(limit).keep(ByFormat(32.0, 256.0))
}

/// A magnitude x = n ln 2 + r.
pub struct Coarse<L: Lanes> {
    /// 2^n / 2, so that S = `rising - falling` and C = `rising + falling`.
    pub rising: Real<L>,
    /// 2^-n / 2.
    pub falling: Real<L>,
    pub reduced: Reduced<L>,
}

impl<L: Lanes> Coarse<L> {
    #[inline(always)]
    pub fn new(x: Real<L>, headroom: Option<Real<L>>) -> Self {
        let reduced = reduce_by(x, LOG2_E, LN_2, BIASED_ROUNDER);
        let k = if let Some(headroom) = headroom { reduced.k - headroom } else { reduced.k };
        let rising = k.bits().as_exponent();
        Self { rising, falling: rising.rough_inverse(OPPOSITE), reduced }
    }

    /// `small + even (cosh r - 1) + odd (sinh r - r)`.
    #[inline(always)]
    pub fn tails(&self, even: Real<L>, odd: Real<L>, small: Real<L>) -> Real<L> {
        let r = self.reduced.rounded;
        let square = r * r;
        let sum = even.fma(square.horner(COSH_TAIL), odd * r * square.horner(SINH_TAIL));
        square.fma(sum, small)
    }
}
