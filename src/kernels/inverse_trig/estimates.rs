//! Each function as the direction of a point.

use super::{fast::*, generated::*};
use crate::kernels::prelude::*;

/// An angle as `quadrants` pi/2 + atan(`small` / `large`), with the second term negated by `sign`.
#[derive(Clone, Copy)]
pub struct Folded<L: Lanes> {
    pub steep: Mask<L>,
    pub quadrants: Real<L>,
    pub sign: Real<L>,
    pub small: Real<L>,
    pub large: Real<L>,
}

impl<L: Lanes> Folded<L> {
    /// Reflects a point of the first quadrant into the first octant.
    #[inline(always)]
    pub fn new(height: Real<L>, width: Real<L>) -> Self {
        let steep = height.greater(width);
        let (small, large) = (height.min(width), height.max(width));
        Self { steep, quadrants: steep.keep(1.0), sign: steep.keep(-0.0), small, large }
    }

    /// Any point, the origin included.
    #[inline(always)]
    pub fn anywhere(y: Real<L>, x: Real<L>) -> Self {
        let point = Self::new(y.abs(), x.abs()).with_sign_of_x(x).with_sign_of_y(y);
        Self { large: point.large.max(SMALLEST), ..point }
    }

    /// The point (1, y).
    #[inline(always)]
    pub fn of_slope(y: Real<L>) -> Self {
        Self::new(y.abs(), Real::splat(1.0)).with_sign_of_y(y)
    }

    #[inline(always)]
    pub fn with_sign_of_x(self, x: Real<L>) -> Self {
        let quadrants = 1.0 - (!self.steep).keep(x.sign().xor(1.0));
        Self { quadrants, sign: self.sign.xor(x.sign()), ..self }
    }

    #[inline(always)]
    pub fn with_sign_of_y(self, y: Real<L>) -> Self {
        Self { quadrants: self.quadrants.xor(y.sign()), sign: self.sign.xor(y.sign()), ..self }
    }
}

/// The accuracy of the `f32` estimates.
///
/// The approximations err by less than 2^-38.9 of an arctangent, which is at most the result, and
/// 2^-39.8 of an arcsine, which counts at most twice. The roundings add less than 2^-48.
pub const ACCURATE_BITS: u32 = 38;

/// Radians in the result's unit.
#[inline(always)]
fn converted<U: Unit, L: Lanes>(radians: Real<L>) -> Real<L> {
    if U::HALF_TURNS { radians * INVERSE_PI.hi } else { radians }
}

/// A right angle in the result's unit.
#[inline(always)]
pub fn quadrant<U: Unit, L: Lanes>() -> Real<L> {
    if U::HALF_TURNS { Real::splat(0.5) } else { Real::splat(QUADRANT.hi) }
}

#[inline(always)]
pub fn short_direction<U: Unit, L: Lanes>(point: Folded<L>) -> Real<L::Doubles> {
    let z = point.small.xor(point.sign).widen() / point.large.widen();
    let ratio = (z * z).horner(ATAN_NUMERATOR) / (z * z).horner(ATAN_DENOMINATOR);
    converted::<U, _>(z).fma(ratio, point.quadrants.widen() * quadrant::<U, _>())
}

/// The chord whose arc is acos |x|, and the ratio of arc to chord beyond 1/2, which is asin x / x
/// up to 1/2.
#[inline(always)]
pub fn chord_and_ratio<U: Unit, L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
    let ratio = (x * x).min(x.abs().fnma(0.5, 0.5)).even_odd(ASIN_RATIO);
    (x.abs().fnma(TWO, TWO).sqrt(), converted::<U, L>(ratio))
}

/// The relative error, as a polynomial in z^2.
const BOUND: &[Number] = &[number!(pow2(-71)), number!(pow2(-51))];
const STEP_ROUNDER: Number = number!(1.5 * pow2(45));

/// The angle of an `f64` point whose `small` and `large` coordinates may have low words.
///
/// In the first octant, atan(a / b) = atan c + atan z, where c is the multiple of 1/128 nearest to
/// a / b and z = (a - c b) / (b + c a) has two words. |z| is at most 1/256 and at most the result.
///
/// The cubic term is z^2 / 3 of z. It has four roundings of its own, and the low word that carries
/// it one more in the quadrant, three in half turns and one in the test: 3 u z^2 in all, where
/// u = 2^-53. The approximation and the other low words add less than 2^-72.
#[inline(always)]
pub fn direction<U: Unit, L: Lanes>(
    point: Folded<L>,
    lows: Option<(Real<L>, Real<L>)>,
) -> Estimate<L> {
    let Folded { quadrants, sign, small, large, .. } = point;
    let k = small / large + STEP_ROUNDER;
    let c = k - STEP_ROUNDER;
    let [base_hi, base_lo] = k.bits().rows(&ARCTANGENTS.0);
    // Exact: a multiple of 2^-8 of the last place of `large`, and at most 2^-8 of `large`.
    let rise = c.fnma(large, small);
    let run = DoubleWord::product_plus(c, small, large);
    let inverse = 1.0 / run.hi;
    let z = rise * inverse;
    let residual = match lows {
        None => z.fnma(run.lo, z.fnma(run.hi, rise)),
        Some((small_lo, large_lo)) => {
            let run_lo = c.fma(small_lo, large_lo) + run.lo;
            z.fnma(run_lo, c.fnma(large_lo, small_lo)) + z.fnma(run.hi, rise)
        }
    };
    let square = z * z;
    let lead = DoubleWord::ordered_sum(base_hi, z);
    let low = residual.fma(square.fnma(inverse, inverse), lead.lo + base_lo);
    let low = (z * square).fma(square.horner(STEP_ATAN_TAIL), low);

    let acute = DoubleWord::new(lead.hi, low);
    let (acute, axis) = if U::HALF_TURNS {
        (acute * DoubleWord::splat(INVERSE_PI), DoubleWord::new(0.5, 0.0))
    } else {
        (acute, DoubleWord::splat(QUADRANT))
    };
    let acute = acute.xor(sign);
    let sum = DoubleWord::ordered_sum(quadrants * axis.hi, acute.hi);
    let value = DoubleWord::new(sum.hi, quadrants.fma(axis.lo, sum.lo) + acute.lo);
    Estimate::relative(value, square.horner(BOUND))
}

/// sqrt(1 - x^2), within 2^-79.
#[inline(always)]
pub fn other_leg<L: Lanes>(x: Real<L>) -> DoubleWord<L> {
    let hi = x.fnma(x, 1.0).sqrt();
    let square = 1.0 - x * x;
    let residual = hi.fnma(hi, square) + x.fnma(x, 1.0 - square);
    DoubleWord::new(hi, residual / (hi + hi).max(SMALLEST))
}

/// [`Estimator::extended_double`] for an odd function.
#[inline(always)]
pub fn odd_estimate<K: Estimator, U: Unit, L: Lanes>(x: Real<L>) -> Scaled<L> {
    if !U::HALF_TURNS {
        return K::double(x).unscaled();
    }
    let (linear, x) = OVER_PI.separate(x);
    linear.or_estimate(K::double(x).unscaled())
}
