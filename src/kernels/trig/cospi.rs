//! `cospi`, whose reduction is exact. `arch` in `fast.rs` has the error budget.

use super::{
    Cos,
    estimates::*,
    fast::*,
    generated::*,
    wide::{self, Angle},
};
use crate::kernels::prelude::*;

pub struct Cospi;

/// That integer plus `ROUNDER`, and `x` less the integer. On one lane it raises no inexact flag.
#[inline(always)]
fn nearest_integer<L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
    let k = if L::STRICT_FLAGS { x.round() } else { x } + ROUNDER;
    (k, if L::STRICT_FLAGS { x.fraction() } else { x - (k - ROUNDER) })
}

impl Kernel for Cospi {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), HALF_TURN_LIMIT)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        const QUARTER: Number = number!(0.25);
        /// Within 1%, as the low word of a small z can be many of its last places.
        const SLOPE: &[Number] = &[PI.hi, number!(7.0)];
        // A tie goes to an even integer, which leaves the zeros positive.
        let (k, r) = nearest_integer(x);
        let z = QUARTER - r * r;
        arch(DoubleWord::new(z, r.fnma(r, QUARTER - z)), z.horner(SLOPE)).xor(k.parity_sign())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Cos::special(x).and((x - x.round()).abs().equals(0.5), 0.0)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        Self::common(within_turn(x))
    }
}

impl Estimator for Cospi {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let (k, r) = nearest_integer(x);
        let distance = r.abs().xor(k.parity_sign()).widen();
        sinpi_near_zero(distance.sign().xor(0.5) - distance)
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let Estimate { value, error } = Sector::of_half_turns(x).cosine();
        // Adding +0 makes a zero positive.
        Estimate { value: DoubleWord::new(value.hi + 0.0, value.lo), error }
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        Self::double(within_turn(x)).unscaled()
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        near_crest(x)
    }
}

impl WideForm for Cospi {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        Angle::from_half_turns(x).cos()
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        wide::side_in_half_turns(x, boundary)
    }
}
