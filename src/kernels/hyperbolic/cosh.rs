//! cosh x = (2^n / 2 + S r) + 2^-n / 2 + C (cosh r - 1) + S (sinh r - r), with the first part in
//! two words.
//!
//! Error budget in ULP, which is tightest where S first rounds and r is near -ln 2 / 2: the last
//! rounding 0.5, rounding r 0.18, rounding S and C 0.15, evaluating the tails 0.12 and
//! approximation 0.04, or 0.99 in all.

use super::{estimates::*, fast::*};
use crate::kernels::exp::{fast::E, wide::exp};
use crate::kernels::prelude::*;

pub struct Cosh;

#[inline(always)]
fn evaluate<L: Lanes>(magnitude: Real<L>, headroom: Option<Real<L>>) -> Real<L> {
    let parts = Coarse::new(magnitude, headroom);
    let (sinh_t, cosh_t) = (parts.rising - parts.falling, parts.rising + parts.falling);
    let linear = DoubleWord::product_plus(sinh_t, parts.reduced.rounded, parts.rising);
    linear.hi + parts.tails(cosh_t, sinh_t, linear.lo + parts.falling)
}

impl Kernel for Cosh {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), NORMAL_LIMIT)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        evaluate(x.abs(), None)
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::near(x.magnitude_below(TINY), 1.0, x.abs()).and_limit(
            x.magnitude_above(OVERFLOW_LIMIT),
            f64::INFINITY,
            -x.abs(),
        )
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let headroom = headroom(x.abs(), NORMAL_LIMIT);
        evaluate(x.abs(), Some(headroom)).ldexp(headroom)
    }
}

impl Estimator for Cosh {
    const ACCURATE_BITS: u32 = 37;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), if L::SINGLE { NORMAL_LIMIT } else { LOW_WORD_LIMIT })
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        short_estimate::<false, _>(x.widen())
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        double_word_estimate::<false, L>(x, None)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let headroom = headroom(x.abs(), LOW_WORD_LIMIT);
        double_word_estimate::<false, L>(x, Some(headroom)).times_pow2(headroom)
    }
}

impl WideForm for Cosh {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        let power = exp::<E, N>(x);
        (power + power.inverse_root::<1>()).scaled(-1)
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        (boundary == Long::ONE).then(|| x.abs().sign())
    }
}
