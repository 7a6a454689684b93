//! `tan`. `fast.rs` and `estimates.rs` derive the bounds.

use super::{estimates::*, fast::*, generated::*, wide::Angle};
use crate::kernels::prelude::*;

pub struct Tan;

#[inline(always)]
fn short_tan<L: Lanes>(x: Real<L>) -> Real<L> {
    let words = QUARTER_TURN.of::<L>();
    let k = x.fma(QUARTER_TURNS_PER_RADIAN, ROUNDER);
    let n = k - ROUNDER;
    short_tangent(k.bits(), n.fnma(words[1], n.fnma(words[0], x)))
}

impl Kernel for Tan {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        rare_angle(x)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        tangent(any_size(x, OCTANTS, MODERATE_LIMIT))
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::near(x.magnitude_below(TINY), x, x).and(x.is_infinite(), f64::NAN)
    }
}

impl Estimator for Tan {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        rare_radians(x)
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        short_tan(x.widen())
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        Sector::new(moderate(x, SECTOR_GRID)).tangent()
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        Sector::new(any_size(x, SECTOR_GRID, DOUBLE_LIMIT)).tangent().unscaled()
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        close::odd(x, 1.0 / 3.0, 2.0 / 15.0)
    }
}

impl WideForm for Tan {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        Angle::from_radians(x).tan()
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        (boundary == x).then_some(Greater)
    }
}
