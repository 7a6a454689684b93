//! `tanpi`, whose reduction is exact. `tangent` in `fast.rs` has the error budget.

use super::{estimates::*, fast::*, generated::*, wide::Angle};
use crate::kernels::prelude::*;

pub struct Tanpi;

impl Kernel for Tanpi {
    const BENIGN: f64 = 0.125;

    /// Zeros and poles are rare too. Only an infinity raises a flag here, as its tangent does.
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        let distance = x.fraction().abs();
        out_of_range(x) | distance.equals(0.0) | distance.equals(0.5)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        tangent(half_turns_as_radians(x, OCTANTS))
    }

    /// Past an odd integer, the zero and the pole have the opposite sign.
    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        let ordinary = x.is_finite() & !x.magnitude_below(TINY);
        // In [-1, 1]; 0.25 stands for the tiny arguments, which are not special.
        let angle = within_turn(ordinary.select(x.abs(), 0.25).opaque());
        Known::new(angle.equals(0.0) | x.equals(0.0), x.sign())
            .and(angle.abs().equals(1.0), -x.sign())
            .and(angle.abs().equals(0.5), angle.sign().xor(x.sign()).xor(f64::INFINITY))
            .and(x.is_infinite(), f64::NAN)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let (linear, x) = TIMES_PI.separate(x);
        linear.or(Self::common(within_turn(x)))
    }
}

impl Estimator for Tanpi {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let (n, r) = half_turns(x.widen(), QUADRANTS);
        short_tangent(n, r * PI.hi)
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        Sector::of_half_turns(x).tangent()
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let (linear, x) = TIMES_PI.separate(x);
        linear.or_estimate(Self::double(within_turn(x)).unscaled())
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        let rest = x.fraction();
        Known::new(rest.abs().equals(0.25), rest * 4.0)
    }
}

impl WideForm for Tanpi {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        Angle::from_half_turns(x).tan()
    }

    fn side(x: Long, _: Long) -> Option<Ordering> {
        x.scaled(2).is_integer().then_some(Equal)
    }
}
