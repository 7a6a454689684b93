//! sinh x = (S + C r) + S (cosh r - 1) + C (sinh r - r), with the first part in two words.
//!
//! Error budget in ULP, which is tightest for n = 1 and a result just above 0.35: the last rounding
//! 0.5, rounding r and r^2 0.13, evaluating the tails 0.25 and approximation 0.07, or 0.95 in all.
//! Where 2^n ± 2^-n first rounds, the loss is 0.21, and the other terms are half as large.

use super::{estimates::*, fast::*};
use crate::kernels::exp::{fast::E, wide::expm1};
use crate::kernels::prelude::*;

pub struct Sinh;

#[inline(always)]
fn evaluate<L: Lanes>(magnitude: Real<L>, headroom: Option<Real<L>>) -> Real<L> {
    let parts = Coarse::new(magnitude, headroom);
    let (sinh_t, cosh_t, r) =
        (parts.rising - parts.falling, parts.rising + parts.falling, parts.reduced.r);
    let linear = DoubleWord::product_plus(cosh_t, r.hi, sinh_t);
    // What S loses to rounding fits the budget in `f32`, but not in `f64`.
    let lo =
        if L::SINGLE { linear.lo } else { linear.lo + (parts.rising - sinh_t - parts.falling) };
    linear.hi + parts.tails(sinh_t, cosh_t, cosh_t.fma(r.lo, lo))
}

impl Kernel for Sinh {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), NORMAL_LIMIT)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        evaluate(x.abs(), None).xor(x.sign())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::near(x.magnitude_below(TINY), x, x).and_limit(
            x.magnitude_above(OVERFLOW_LIMIT),
            x.sign().xor(f64::INFINITY),
            -x,
        )
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let headroom = headroom(x.abs(), NORMAL_LIMIT);
        evaluate(x.abs(), Some(headroom)).ldexp(headroom).xor(x.sign())
    }
}

impl Estimator for Sinh {
    const ACCURATE_BITS: u32 = 36;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        if L::SINGLE {
            x.abs().outside(L::Float::MIN_NORMAL, NORMAL_LIMIT)
        } else {
            x.abs().outside(TINY, LOW_WORD_LIMIT)
        }
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        short_estimate::<true, _>(x.widen())
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        double_word_estimate::<true, L>(x, None)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let headroom = headroom(x.abs(), LOW_WORD_LIMIT);
        double_word_estimate::<true, L>(x, Some(headroom)).times_pow2(headroom)
    }
}

impl WideForm for Sinh {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        let grown = expm1::<E, N>(x.abs());
        (grown + grown / (grown + Wide::ONE)).scaled(-1).with_sign(x.negative)
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        (boundary == x).then_some(Greater)
    }
}
