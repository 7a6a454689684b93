//! erf x, as a simple function that follows it closely, min(x, 1) or nearly, plus a correction.
//!
//! Floats take min(x, 1) (1 + P(x)), with one polynomial for each unit interval and |P| < 0.16. The
//! worst error is 0.866 ULP, at 0x1.0157fp0.
//!
//! Doubles take a table row. Error in ULP, where the correction is largest and in the first rows:
//!
//! | Rows | Last sum | Correction's sums | Table | Series | Total |
//! |---|---|---|---|---|---|
//! | Near 0.9 | 0.5 | 0.25 | 0.13 | 0.04 | 0.92 |
//! | 1 | 0.5 | 0.25 | 0.04 | 0.07 | 0.86 |
//! | 0 | 0 | 0.5 | 0.13 | 0.04 | 0.67 |

use super::{fast::*, generated::*, wide};
use crate::kernels::prelude::*;

pub struct Erf;

/// Below this magnitude, a float result or a double's square may underflow.
const TINY: Number = number!(pow2(-125), pow2(-100));
/// From a little below this magnitude on, the result is ±1. The low word is for the clamp.
const SATURATED: Number =
    pattern!(4f32.to_bits() as u64 - 1, 5.9375f64.to_bits() | i32::MAX as u64);

/// The terms of a piece's polynomial in d^power and the next, over d^power.
#[inline(always)]
fn pair<L: Lanes>(piece: Bits<L>, d: Real<L>, power: usize) -> Real<L> {
    d.fma(piece.lookup(&ERF_PIECES[power + 1]), piece.lookup(&ERF_PIECES[power]))
}

#[inline(always)]
fn by_pieces<L: Lanes>(x: Real<L>) -> Real<L> {
    let magnitude = x.clamped_magnitude(SATURATED);
    let shifted = magnitude - 0.5;
    let (piece, d) = (shifted.to_integer(), shifted.fraction());
    let square = d * d;
    let middle = square.fma(pair(piece, d, 4), pair(piece, d, 2));
    let top = square.fma(pair(piece, d, 8), pair(piece, d, 6));
    let excess = square.fma((square * square).fma(top, middle), pair(piece, d, 0));
    let leading = magnitude.min(1.0).xor(x.sign());
    leading.fma(excess, leading)
}

/// erf of a double that is clamped and not negative.
#[inline(always)]
fn by_rows<L: Lanes>(x: Real<L>, series: &[&[Number]]) -> Real<L> {
    let k = x.fma(INVERSE_UNIT, GRID_ROUNDER);
    let units = k - GRID_ROUNDER;
    let d = units.fnma(UNIT, x);
    let [excess, slope] = k.bits().rows(&ERF_ROWS.0);
    // For tiny x, slope x can be a tie. The constant sends it up, as the tie rule does in `extended`.
    let p = correction(units * d, d * d, series, Some(number!(pow2(-190))));
    units.min(1.0) + slope.fma(d, (slope * d).fma(p, excess))
}

impl Kernel for Erf {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        let limit =
            if L::STRICT_FLAGS { number!(f32::MAX, f64::MAX) } else { number!(f64::INFINITY) };
        x.beyond(L::if_strict(TINY), limit)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        if L::SINGLE {
            by_pieces(x)
        } else {
            by_rows(x.clamped_magnitude(SATURATED), ERF_SERIES).xor(x.sign())
        }
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(x.equals(0.0), x).and_limit(x.magnitude_above(SATURATED), x.sign().xor(1.0), -x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        if !L::SINGLE && L::STRICT_FLAGS && x.magnitude_below(TINY).all() {
            return x * SLOPE_AT_ZERO.hi;
        }
        Self::common(x.opaque())
    }
}

impl Estimator for Erf {
    /// The series errs by 2^-35.3, clamping by 2^-39 and the roundings by 2^-52.
    const ACCURATE_BITS: u32 = 35;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.abs().outside(TINY, f64::INFINITY)
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        by_rows(x.abs().min(number!(5.0)).widen(), ERF_SHORT_SERIES).xor(x.widen().sign())
    }

    /// Beyond the table erf grows by less than 2^-96, for which the bound has room.
    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let estimate =
            Row::nearest(x.abs().min(TABLE_LIMIT)).estimate(Real::splat(1.0), Real::splat(0.0));
        Estimate { value: estimate.value.xor(x.sign()), ..estimate }
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let (linear, x) = NearZero { slope: SLOPE_AT_ZERO, limit: TINY }.separate(x);
        linear.or_estimate(Self::double(x).unscaled())
    }
}

impl WideForm for Erf {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::minus_complement(1, x).with_sign(x.negative)
    }

    fn side(_: Long, boundary: Long) -> Option<Ordering> {
        (boundary.abs() == Long::ONE).then_some(Less)
    }
}
