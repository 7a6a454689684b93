//! `sinh` and `cosh`. `fast.rs` has the addition theorems, and names their terms.

use super::{estimates::*, fast::*};
use crate::kernels::exp::{fast::E, wide};
use crate::kernels::prelude::*;

/// `sinh` if `ODD`, and else `cosh`.
pub struct Hyperbolic<const ODD: bool>;

/// sinh x = (S + C r) + S (cosh r - 1) + C (sinh r - r), with the first part in two words.
///
/// Error budget in ULP, which is tightest for n = 1 and a result just above 0.35: the last rounding
/// 0.5, rounding r and r^2 0.13, evaluating the tails 0.25 and approximation 0.07, or 0.95 in all.
/// Where 2^n ± 2^-n first rounds, the loss is 0.21, and the other terms are half as large.
#[inline(always)]
fn sinh<L: Lanes>(parts @ Coarse { rising, falling, reduced }: Coarse<L>) -> Real<L> {
    let (sinh_t, cosh_t) = (rising - falling, rising + falling);
    let linear = DoubleWord::product_plus(cosh_t, reduced.r.hi, sinh_t);
    // What S loses to rounding fits the budget in `f32`, but not in `f64`.
    let lo = if L::SINGLE { linear.lo } else { linear.lo + (rising - sinh_t - falling) };
    linear.hi + parts.tails(sinh_t, cosh_t, cosh_t.fma(reduced.r.lo, lo))
}

/// cosh x = (2^n / 2 + S r) + 2^-n / 2 + C (cosh r - 1) + S (sinh r - r), in the same way.
///
/// Error budget in ULP, which is tightest where S first rounds and r is near -ln 2 / 2: the last
/// rounding 0.5, rounding r 0.18, rounding S and C 0.15, evaluating the tails 0.12 and
/// approximation 0.04, or 0.99 in all.
#[inline(always)]
fn cosh<L: Lanes>(parts @ Coarse { rising, falling, reduced }: Coarse<L>) -> Real<L> {
    let (sinh_t, cosh_t) = (rising - falling, rising + falling);
    let linear = DoubleWord::product_plus(sinh_t, reduced.rounded, rising);
    linear.hi + parts.tails(cosh_t, sinh_t, linear.lo + falling)
}

impl<const ODD: bool> Kernel for Hyperbolic<ODD> {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), NORMAL_LIMIT)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let parts = Coarse::new(x.abs(), None);
        if ODD { sinh(parts).xor(x.sign()) } else { cosh(parts) }
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        let (x, near_zero) = if ODD { (x, x) } else { (x.abs(), Real::splat(1.0)) };
        let (huge, infinity) = (x.magnitude_above(OVERFLOW_LIMIT), x.sign().xor(f64::INFINITY));
        Known::near(x.magnitude_below(TINY), near_zero, x).and_limit(huge, infinity, -x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let headroom = headroom(x.abs(), NORMAL_LIMIT);
        let parts = Coarse::new(x.abs(), Some(headroom));
        if ODD { sinh(parts).xor(x.sign()) } else { cosh(parts) }.ldexp(headroom)
    }
}

impl<const ODD: bool> Estimator for Hyperbolic<ODD> {
    const ACCURATE_BITS: u32 = if ODD { 36 } else { 37 };

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        let limit = if L::SINGLE { NORMAL_LIMIT } else { LOW_WORD_LIMIT };
        let least = ByFormat(f32::MIN_NORMAL, TINY.of::<L>());
        if ODD { x.abs().outside(least, limit) } else { x.beyond(L::if_strict(TINY), limit) }
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        short_estimate::<ODD, _>(x.widen())
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        double_word_estimate::<ODD, L>(x, None)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let headroom = headroom(x.abs(), LOW_WORD_LIMIT);
        double_word_estimate::<ODD, L>(x, Some(headroom)).times_pow2(headroom)
    }

    #[inline(always)]
    fn close<L: Lanes>(x: Real<L>) -> Known<L> {
        if ODD {
            Known::none()
        } else {
            close::taylor(x, &[1.0, 0.0, 0.5], &[0.0, 1.0 / 24.0, 0.0, 1.0 / 720.0])
        }
    }
}

impl<const ODD: bool> WideForm for Hyperbolic<ODD> {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        if ODD {
            let grown = wide::expm1::<E, N>(x.abs());
            return (grown + grown / (grown + Wide::ONE)).scaled(-1).with_sign(x.negative);
        }
        let power = wide::exp::<E, N>(x);
        (power + power.inverse_root::<1>()).scaled(-1)
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        (boundary == if ODD { x } else { Long::ONE }).then(|| x.abs().sign())
    }
}
