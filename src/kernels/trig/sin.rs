//! `sin` and `cos`. `fast.rs` and `estimates.rs` derive the bounds.

use super::{estimates::*, fast::*, wide::Angle};
use crate::kernels::prelude::*;

pub struct Sine<const COSINE: bool>;

impl<const COSINE: bool> Kernel for Sine<COSINE> {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        rare_angle(x)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        sine(any_size(x, if COSINE { NEXT_QUADRANTS } else { QUADRANTS }, MODERATE_LIMIT))
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        let (value, excess) = if COSINE { (Real::splat(1.0), -x.abs()) } else { (x, -x) };
        Known::near(x.magnitude_below(TINY), value, excess).and(x.is_infinite(), f64::NAN)
    }
}

impl<const COSINE: bool> Estimator for Sine<COSINE> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        rare_radians(x)
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        if COSINE { short_cos(x.widen()) } else { short_sin(x.widen()) }
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let sector = Sector::new(moderate(x, SECTOR_GRID));
        if COSINE { sector.cosine() } else { sector.sine() }
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let sector = Sector::new(any_size(x, SECTOR_GRID, DOUBLE_LIMIT));
        if COSINE { sector.cosine() } else { sector.sine() }.unscaled()
    }

    #[inline(always)]
    fn close<L: Lanes>(x: Real<L>) -> Known<L> {
        if COSINE {
            close::taylor(x, &[1.0, 0.0, -0.5], &[0.0, 1.0 / 24.0, 0.0, -1.0 / 720.0])
        } else {
            Known::none()
        }
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        if COSINE { Known::none() } else { close::odd(x, -1.0 / 6.0, 1.0 / 120.0) }
    }
}

impl<const COSINE: bool> WideForm for Sine<COSINE> {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        if COSINE { Angle::from_radians(x).cos() } else { Angle::from_radians(x).sin() }
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        (boundary.abs() == Long::ONE || (!COSINE && boundary == x))
            .then(|| Long::ZERO.cmp_magnitude(x))
    }
}
