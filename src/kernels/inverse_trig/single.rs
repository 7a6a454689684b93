//! Estimates of the `f32` functions.
//!
//! The approximations err by less than 2^-38.9 of an arctangent, which is at most the result, and
//! 2^-39.8 of an arcsine, which counts at most twice. The roundings add less than 2^-48.

use super::angle::{TINY, TWO, Unit};
use super::asin::{Arccosine, Arcsine};
use super::atan::{Arctangent, HUGE};
use super::atan2::Direction;
use super::constants::{ASIN_RATIO, ATAN_DENOMINATOR, ATAN_NUMERATOR, INVERSE_PI, QUADRANT};
use super::point::{Folded, lopsided, out_of_range};
use crate::kernels::prelude::*;

const ACCURATE_BITS: u32 = 38;

/// Radians in the result's unit.
#[inline(always)]
fn converted<U: Unit, L: Lanes>(radians: Real<L>) -> Real<L> {
    if U::HALF_TURNS { radians * INVERSE_PI.hi } else { radians }
}

/// A right angle in the result's unit.
#[inline(always)]
fn quadrant<U: Unit, L: Lanes>() -> Real<L> {
    if U::HALF_TURNS { Real::splat(0.5) } else { Real::splat(QUADRANT.hi) }
}

#[inline(always)]
fn direction<U: Unit, L: Lanes>(point: Folded<L>) -> Real<L::Wide> {
    let z = point.small.xor(point.sign).widen() / point.large.widen();
    let ratio = (z * z).horner(ATAN_NUMERATOR) / (z * z).horner(ATAN_DENOMINATOR);
    converted::<U, _>(z).fma(ratio, point.quadrants.widen() * quadrant::<U, _>())
}

/// The chord whose arc is acos |x|, and the ratio of arc to chord beyond 1/2, which is asin x / x
/// up to 1/2.
#[inline(always)]
fn chord_and_ratio<U: Unit, L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
    let ratio = (x * x).min(x.abs().fnma(0.5, 0.5)).even_odd(ASIN_RATIO);
    (x.abs().fnma(TWO, TWO).sqrt(), converted::<U, L>(ratio))
}

impl<U: Unit> SingleEstimator for Arcsine<U> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        let x = x.widen();
        let (chord, ratio) = chord_and_ratio::<U, _>(x);
        let far = chord.fnma(ratio, quadrant::<U, _>()).xor(x.sign());
        x.abs().greater(0.5).select(far, x * ratio)
    }
}

impl<U: Unit> SingleEstimator for Arccosine<U> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        let x = x.widen();
        let (chord, ratio) = chord_and_ratio::<U, _>(x);
        let quadrant = quadrant::<U, _>();
        let far = chord.xor(x.sign()).fma(ratio, quadrant - quadrant.xor(x.sign()));
        x.abs().greater(0.5).select(far, x.fnma(ratio, quadrant))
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
        direction::<U, L>(Folded::of_slope(x))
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
        direction::<U, L>(Folded::anywhere(y, x))
    }
}
