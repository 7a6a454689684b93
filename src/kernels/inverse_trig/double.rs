//! Estimates of the `f64` functions, each as the direction of a point.
//!
//! In the first octant, atan(a / b) = atan c + atan z, where c is the multiple of 1/128 nearest to
//! a / b and z = (a - c b) / (b + c a) has two words. |z| is at most 1/256 and at most the result.
//!
//! The cubic term is z^2 / 3 of z. It has four roundings of its own, and the low word that carries
//! it one more in the quadrant, three in half turns and one in the test: 3 u z^2 in all, where
//! u = 2^-53. The approximation and the other low words add less than 2^-72.

use super::angle::{OVER_PI, TINY, Unit};
use super::asin::{Arccosine, Arcsine};
use super::atan::{Arctangent, HUGE};
use super::atan2::Direction;
use super::constants::{ARCTANGENTS, INVERSE_PI, QUADRANT, STEP_ATAN_TAIL};
use super::point::{Folded, SMALLEST, lopsided, moderated, out_of_range};
use crate::kernels::prelude::*;

/// The relative error, as a polynomial in z^2.
const BOUND: &[Number] = &[number!(pow2(-71)), number!(pow2(-51))];
/// A slope that changes an angle by far less than the bound.
const NEGLIGIBLE_BINADES: u64 = 120;
const STEP_ROUNDER: Number = number!(1.5 * pow2(45));

/// The angle of a point whose `small` and `large` coordinates may have low words.
#[inline(always)]
fn direction<U: Unit, L: Lanes>(point: Folded<L>, lows: Option<(Real<L>, Real<L>)>) -> Estimate<L> {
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
fn other_leg<L: Lanes>(x: Real<L>) -> DoubleWord<L> {
    let hi = x.fnma(x, 1.0).sqrt();
    let square = 1.0 - x * x;
    let residual = hi.fnma(hi, square) + x.fnma(x, 1.0 - square);
    DoubleWord::new(hi, residual / (hi + hi).max(SMALLEST))
}

#[inline(always)]
fn arcsine<U: Unit, L: Lanes>(x: Real<L>) -> Estimate<L> {
    let leg = other_leg(x);
    let point = Folded::new(x.abs(), leg.hi).with_sign_of_y(x);
    direction::<U, L>(point, Some((point.steep.keep(leg.lo), (!point.steep).keep(leg.lo))))
}

#[inline(always)]
fn arctangent<U: Unit, L: Lanes>(x: Real<L>) -> Estimate<L> {
    direction::<U, L>(Folded::of_slope(x), None)
}

macro_rules! odd {
    ($name:ident: $estimate:ident, up to $limit:expr) => {
        impl<U: Unit> DoubleEstimator for $name<U> {
            #[inline(always)]
            fn rare_double<L: Lanes>(x: Real<L>) -> Mask<L> {
                x.magnitude_below(TINY) | x.magnitude_above($limit)
            }

            #[inline(always)]
            fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
                $estimate::<U, L>(x)
            }

            #[inline(always)]
            fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
                if !U::HALF_TURNS {
                    return Self::double(x).unscaled();
                }
                OVER_PI.or_estimate(
                    x,
                    #[inline(always)]
                    |x| Self::double(x),
                )
            }
        }
    };
}

odd!(Arcsine: arcsine, up to 1.0);
odd!(Arctangent: arctangent, up to HUGE);

impl<U: Unit> DoubleEstimator for Arccosine<U> {
    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let leg = other_leg(x);
        let point = Folded::new(leg.hi, x.abs()).with_sign_of_x(x);
        direction::<U, L>(point, Some(((!point.steep).keep(leg.lo), point.steep.keep(leg.lo))))
    }
}

impl<U: Unit> DoubleEstimator<Two> for Direction<U> {
    /// A sum of two words cannot be relied on to be -0.
    #[inline(always)]
    fn rare_double<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Mask<L> {
        out_of_range(y, x) | lopsided(y, x) | y.bits().equals(L::Float::SIGN_BIT)
    }

    #[inline(always)]
    fn double<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Estimate<L> {
        direction::<U, L>(Folded::anywhere(y, x), None)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Scaled<L> {
        let (point, exponent) = moderated(y, x, NEGLIGIBLE_BINADES);
        Self::double::<L>(point).times_pow2(exponent)
    }
}
