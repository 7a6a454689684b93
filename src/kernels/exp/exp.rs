//! e^x = 2^n e^r, where x = n ln 2 + r and |r| <= ln 2 / 2.

use super::constants::*;
use crate::kernels::prelude::*;

pub struct Exp;

const TINY: ByFormat<f64> = ByFormat(pow2(-26), pow2(-55));
const NORMAL_LIMIT: Number = number!(87.0, 708.0);
const OVERFLOW_LIMIT: ByFormat<f64> = ByFormat(89.0, 710.0);
const UNDERFLOW_LIMIT: ByFormat<f64> = ByFormat(-104.0, -746.0);

/// `n + ROUNDER` and e^r.
#[inline(always)]
fn reduced<L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
    let k = x.fma(LOG2_E, ROUNDER);
    let n = k - ROUNDER;
    let r_hi = n.fnma(LN_2.hi, x);
    let r = n.fnma(LN_2.lo, r_hi);
    (k, 1.0 + (r * r).fma(r.even_odd(EXP_TAIL), r))
}

impl Kernel for Exp {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(TINY, NORMAL_LIMIT)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let (k, exp_r) = reduced(x);
        exp_r.scale(k.bits())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(x.magnitude_below(TINY), 1.0)
            .and(x.above(OVERFLOW_LIMIT), f64::INFINITY)
            .and(x.below(UNDERFLOW_LIMIT), 0.0)
            .and_nan(x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let (k, exp_r) = reduced(x);
        exp_r.ldexp(k - ROUNDER)
    }
}
