//! `sinpi`, whose reduction is exact. `arch` in `fast.rs` has the error budget.

use super::{
    estimates::*,
    fast::*,
    wide::{self, Angle},
};
use crate::kernels::prelude::*;

pub struct Sinpi;

impl Kernel for Sinpi {
    /// Integers and tiny arguments. Only an infinity raises a flag here, as its sine does.
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.abs().fraction().abs().outside(TIMES_PI.limit, 0.75)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let (k, r) = (x.abs() + number!(pow2(23), pow2(52)), x.abs().fraction());
        let z = DoubleWord::product_plus(-r.abs(), r.abs(), r.abs());
        arch(z, Real::splat(LEAD)).xor(k.parity_sign().xor(x).xor(r).sign())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(x.is_integer(), x.sign()).and(x.is_infinite(), f64::NAN)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let (linear, x) = TIMES_PI.separate(x);
        linear.or(Self::common(x))
    }
}

impl Estimator for Sinpi {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    /// The table does not give a zero the sign of `x`.
    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        if L::SINGLE { out_of_range(x) } else { out_of_range(x) | x.is_integer() }
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let k = x.abs() + ROUNDER;
        // Negating both terms leaves a difference of zero positive.
        let r = x.abs().xor(k.parity_sign()) - (k - ROUNDER).xor(k.parity_sign());
        sinpi_near_zero(r.xor(x.sign()).widen())
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        Sector::of_half_turns(x).sine()
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let (linear, x) = TIMES_PI.separate(x);
        linear.or_estimate(Self::double(within_turn(x)).unscaled())
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        // The subtraction is exact wherever the result is near a crest.
        near_crest(x.abs() - 0.5).xor(x.sign())
    }
}

impl WideForm for Sinpi {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        Angle::from_half_turns(x).sin()
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        wide::side_in_half_turns(x, boundary)
    }
}
