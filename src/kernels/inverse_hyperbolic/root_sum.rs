//! ln(a + sqrt(a^2 ± 1)), which asinh and acosh share.
//!
//! With the rounded root h and the rounded sum y, it is ln y + d, where d = (e + p / 2h) / y, e is
//! the sum's rounding error and p = a^2 ± 1 - h^2. Then |d| < 3 * 2^-precision, and the results that
//! come here are so much larger that the errors of d, and d^2 / 2, are below 0.01 ULP. So the error
//! is that of the logarithm: 0.81 ULP for doubles, and known from sweeps for floats.

use crate::kernels::log::{accurate, ln_plus};
use crate::kernels::prelude::*;

/// From here on, the sum is 2a.
const LARGE: Number = number!(pow2(30), pow2(60));

#[derive(Clone, Copy)]
pub struct RootSum<L: Lanes> {
    /// The bits of y, whose exponent may be that of infinity.
    sum: Bits<L>,
    correction: Real<L>,
}

impl<L: Lanes> RootSum<L> {
    /// With a^2 + 1 if `PLUS`, and else with a^2 - 1 for an a above 1.
    ///
    /// Unless `PRECISE`, p lacks the 1 where a^2 is too large to hold it, which costs 0.02 ULP.
    #[inline(always)]
    pub fn new<const PLUS: bool, const PRECISE: bool>(unlimited: Real<L>) -> Self {
        let a = unlimited.min(LARGE);
        let square = DoubleWord::product(a, a);
        let radicand = if PLUS { a.fma(a, 1.0) } else { a.fms(a, 1.0) };
        let root = radicand.sqrt();
        let (radicand, rest) = match (PLUS, PRECISE) {
            (true, false) => (radicand, a.fma(a, 1.0 - radicand)),
            (false, false) => (square.hi - 1.0, square.lo),
            (true, true) => with_low(DoubleWord::sum(square.hi, 1.0), square.lo),
            (false, true) => with_low(DoubleWord::ordered_sum(square.hi, -1.0), square.lo),
        };
        let residual = root.fnma(root, radicand) + rest;
        let (larger, smaller) = if PLUS { (root, a) } else { (a, root) };
        let (sum, twice_root) = (DoubleWord::ordered_sum(larger, smaller), root + root);
        Self {
            sum: sum.hi.bits() + (unlimited.bits() - a.bits()),
            correction: twice_root.fma(sum.lo, residual) / (twice_root * sum.hi),
        }
    }

    #[inline(always)]
    pub fn ln(self) -> Real<L> {
        ln_plus(self.sum, self.correction)
    }

    /// d errs by less than 2^-101, which is 2^-74 of the least result.
    #[inline(always)]
    pub fn estimate(self) -> Estimate<L> {
        accurate::ln(self.sum).plus(self.correction).estimate()
    }
}

#[inline(always)]
fn with_low<L: Lanes>(sum: DoubleWord<L>, low: Real<L>) -> (Real<L>, Real<L>) {
    (sum.hi, sum.lo + low)
}
