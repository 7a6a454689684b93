//! Estimates of the `f32` functions.
//!
//! The approximations err by less than 2^-39.1 of an arctangent, which is at most the result, and
//! 2^-39.8 of an arcsine, which counts at most twice. The roundings add less than 2^-48.

use super::angle::{TINY, TWO, Unit};
use super::asin::{Arccosine, Arcsine};
use super::atan::{Arctangent, HUGE};
use super::atan2::Direction;
use super::constants::{ASIN_RATIO, ATAN_RATIO, INVERSE_PI, QUADRANT};
use super::point::{Folded, SMALLEST, folded, lopsided, out_of_range};
use crate::kernels::prelude::*;

const ACCURATE_BITS: u32 = 38;

/// `quadrants` pi/2 + `z * ratio` radians.
#[inline(always)]
fn in_unit<U: Unit, L: Lanes>(quadrants: Real<L>, z: Real<L>, ratio: Real<L>) -> Real<L> {
    if U::HALF_TURNS {
        (z * INVERSE_PI.hi).fma(ratio, quadrants * 0.5)
    } else {
        z.fma(ratio, quadrants * QUADRANT.hi)
    }
}

#[inline(always)]
fn direction<U: Unit, L: Lanes>(point: Folded<L>) -> Real<L::Wide> {
    let z = point.small.xor(point.sign).widen() / point.large.widen();
    in_unit::<U, _>(point.quadrants.widen(), z, (z * z).estrin(ATAN_RATIO))
}

/// z = min(|x|, sqrt((1 - |x|) / 2)), and asin z / z. Beyond 1/2, acos |x| is 2 asin z.
#[inline(always)]
fn half_chord<L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
    let versine = x.abs().fnma(0.5, 0.5);
    (x.abs().min(versine.sqrt()), (x * x).min(versine).even_odd(ASIN_RATIO))
}

impl<U: Unit> SingleEstimator for Arcsine<U> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        let x = x.widen();
        let (z, ratio) = half_chord(x);
        let (beyond_half, one) = (x.abs().greater(0.5), x.sign().xor(1.0));
        let quadrants = beyond_half.select(one, x.sign());
        in_unit::<U, _>(quadrants, z * quadrants.fnma(3.0, one), ratio)
    }
}

impl<U: Unit> SingleEstimator for Arccosine<U> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        let x = x.widen();
        let (z, ratio) = half_chord(x);
        let (beyond_half, one) = (x.abs().greater(0.5), x.sign().xor(1.0));
        in_unit::<U, _>(1.0 - beyond_half.keep(one), beyond_half.select(z * (one * TWO), -x), ratio)
    }
}

impl<U: Unit> SingleEstimator for Arctangent<U> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn rare_single<L: Lanes>(x: Real<L>) -> Mask<L> {
        if U::HALF_TURNS { x.abs().outside(TINY, HUGE) } else { x.beyond(TINY, HUGE) }
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        direction::<U, L>(folded(x, Real::splat(1.0)))
    }
}

impl<U: Unit> SingleEstimator<Two> for Direction<U> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn rare_single<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Mask<L> {
        out_of_range(y, x) | lopsided(y, x)
    }

    #[inline(always)]
    fn single<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Real<L::Wide> {
        let point = folded(y, x);
        direction::<U, L>(Folded { large: point.large.max(SMALLEST), ..point })
    }
}
