//! The step from a table row in two words.

use super::{fast::*, generated::*};
use crate::kernels::prelude::*;

impl<L: Lanes> Row<L> {
    /// `offset` - erfc(r + d) where `sign` is +0, and `offset` + erfc(r + d) where it is -0, in `f64`.
    /// The result is not negative, and `offset` is 0, 1 or 2.
    ///
    /// Relative to slope d, and with u = 2^-53: the terms of p after -t sum to less than
    /// 0.68 t^2 + 0.35 w. Counting their coefficients, the slope's low word and the rounding test,
    /// they meet ten roundings, or 6.8 u t^2 + 3.5 u w. The series adds 1.18 u t^2 + 2^-71.7. As
    /// w <= 2^-16, the sum is below 8 u (t^2 + 2^-17). The low words add 2^-96 of the result.
    #[inline(always)]
    pub fn estimate(self, offset: Real<L>, sign: Real<L>) -> Estimate<L> {
        let (Self { d, t, .. }, slope, erfc) = (self, self.slope.xor(sign), -self.erfc.xor(sign));
        let (square, w) = (t * t, d * d);
        let rest = w.fma(over_w(t, w, LONG_SERIES), square * t.pairwise(&LONG_SERIES[0][1..]));
        let linear = DoubleWord::product_plus(-t, d, d);
        let start = DoubleWord::ordered_sum(offset, erfc.hi).plus_low(erfc.lo);
        let sum = DoubleWord::product_plus(slope.hi, linear.hi, start.hi);
        let low = slope.lo.fma(linear.hi, start.lo) + sum.lo;
        let value = DoubleWord::new(sum.hi, slope.hi.fma(d.fma(rest, linear.lo), low));
        let share = square.fma(number!(pow2(-50)), number!(pow2(-67)));
        let error = (self.slope.hi * d.abs()).fma(share, sum.hi * number!(pow2(-95)));
        Estimate { value, error }
    }
}
