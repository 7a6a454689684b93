//! `sincos`, with the bits of `sin` and `cos`.

use super::{Cos, Sin, estimates::*, fast::*};
use crate::kernels::{SlowPath, prelude::*};
use crate::numeric::Rounding;

pub struct SinCos;

/// The bits of [`sine`] in this quadrant and in the next.
#[inline(always)]
fn sine_and_cosine<L: Lanes>(angle: Reduced<L>) -> (Real<L>, Real<L>) {
    let r = angle.head;
    let sin = r - deficit(angle, Bits::splat(0));
    let cos = r.fnma(r.fms(0.5, deficit(angle, Bits::splat(1))), 1.0);
    let (axis_sin, axis_cos) = on_axis(angle.steps);
    (sin.fma(axis_cos, cos * axis_sin), sin.fnma(axis_sin, cos * axis_cos))
}

impl Kernel<One, Two> for SinCos {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        rare_angle(x)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
        sine_and_cosine(any_size(x, QUADRANTS, MODERATE_LIMIT))
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> (Known<L>, Known<L>) {
        (Sin::special(x), Cos::special(x))
    }
}

impl Estimator<One, Two> for SinCos {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        rare_radians(x)
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> (Real<L::Doubles>, Real<L::Doubles>) {
        (short_sin(x.widen()), short_cos(x.widen()))
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> (Estimate<L>, Estimate<L>) {
        let sector = Sector::new(moderate(x, SECTOR_GRID));
        (sector.sine(), sector.cosine())
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> (Scaled<L>, Scaled<L>) {
        let sector = Sector::new(any_size(x, SECTOR_GRID, DOUBLE_LIMIT));
        (sector.sine().unscaled(), sector.cosine().unscaled())
    }

    #[inline(always)]
    fn close<L: Lanes>(x: Real<L>) -> (Known<L>, Known<L>) {
        (Known::none(), Cos::close(x))
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> (Known<L>, Known<L>) {
        (Sin::exact(x), Known::none())
    }
}

impl SlowPath<One, Two> for SinCos {
    #[inline(never)]
    fn rounded(x: f64, to: Rounding) -> (f64, f64) {
        let (sin, cos) = super::wide::Angle::from_radians(x.into()).sin_cos();
        (super::Sin::finish(x.into(), sin, to), super::Cos::finish(x.into(), cos, to))
    }
}
