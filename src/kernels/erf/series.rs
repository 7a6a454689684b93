//! The step from a table row: erf(r + d) = erf(r) + slope(r) d (1 + p), where slope(r) = 2/√π e^(-r^2)
//! and p = -t - w/3 + 2t^2/3 + ... is one series in t = r d and w = d^2 for every row.

use super::constants::LONG_SERIES;
use super::erfc_rows::{ERFC_DOUBLE_ROWS, ERFC_SINGLE_ROWS};
use crate::kernels::prelude::*;

/// Adding this rounds to a multiple of 1/128, whose count lands in the sum's low bits.
pub const GRID_ROUNDER: Number = number!(1.5 * pow2(16), 1.5 * pow2(45));

/// The last row of `erfc`'s table reaches a little further than this.
pub const TABLE_LIMIT: Number = number!(7.996);

/// p + `constant`. `series` holds a polynomial in t for each power of w; the first is divided by t.
#[inline(always)]
pub fn correction<L: Lanes>(
    t: Real<L>,
    w: Real<L>,
    series: &[&[Number]],
    constant: Option<Number>,
) -> Real<L> {
    let in_t = factor(t, series[0]);
    let in_t = match constant {
        Some(constant) => t.fma(in_t, constant),
        None => t * in_t,
    };
    w.fma(over_w(t, w, series), in_t)
}

#[inline(always)]
fn factor<L: Lanes>(t: Real<L>, coefficients: &[Number]) -> Real<L> {
    if coefficients.len() > 5 { t.pairwise(coefficients) } else { t.horner(coefficients) }
}

/// The terms of p that have a factor w, divided by it.
#[inline(always)]
fn over_w<L: Lanes>(t: Real<L>, w: Real<L>, series: &[&[Number]]) -> Real<L> {
    match series {
        [_, first] => factor(t, first),
        [_, first, second] => w.fma(factor(t, second), factor(t, first)),
        [_, first, second, third] => {
            w.fma(w.fma(factor(t, third), factor(t, second)), factor(t, first))
        }
        _ => unreachable!("a series has two to four factors"),
    }
}

/// The row of `erfc`'s table that is nearest to an argument in [0, 8 - 1/256).
#[derive(Clone, Copy)]
pub struct Row<L: Lanes> {
    pub erfc: DoubleWord<L>,
    pub slope: DoubleWord<L>,
    /// Exact, and at most 1/256 in magnitude.
    pub d: Real<L>,
    /// Exact too, since d has lost as many bits as r has.
    pub t: Real<L>,
}

impl<L: Lanes> Row<L> {
    #[inline(always)]
    pub fn nearest(x: Real<L>) -> Self {
        let k = x + GRID_ROUNDER;
        let r = k - GRID_ROUNDER;
        let [erfc, slope, erfc_lo, slope_lo] = if L::SINGLE {
            k.bits().rows(&ERFC_SINGLE_ROWS.0)
        } else {
            k.bits().rows(&ERFC_DOUBLE_ROWS.0)
        };
        let d = x - r;
        let (erfc, slope) = (DoubleWord::new(erfc, erfc_lo), DoubleWord::new(slope, slope_lo));
        Self { erfc, slope, d, t: r * d }
    }

    /// `offset` - erfc(r + d) where `sign` is +0, and `offset` + erfc(r + d) where it is -0, in `f64`.
    /// The result is not negative, and `offset` is 0, 1 or 2.
    ///
    /// Relative to slope d, and with u = 2^-53: the terms of p after -t sum to less than
    /// 0.68 t^2 + 0.35 w. Counting their coefficients, the slope's low word and the rounding test,
    /// they meet ten roundings, or 6.8 u t^2 + 3.5 u w. The series adds 1.18 u t^2 + 2^-71.7. As
    /// w <= 2^-16, the sum is below 8 u (t^2 + 2^-17). The low words add 2^-96 of the result.
    #[inline(always)]
    pub fn estimate(self, offset: Real<L>, sign: Real<L>) -> Estimate<L> {
        let (Self { d, t, .. }, slope, erfc) = (self, self.slope.xor(sign), -self.erfc.xor(sign));
        let (square, w) = (t * t, d * d);
        let rest = w.fma(over_w(t, w, LONG_SERIES), square * t.pairwise(&LONG_SERIES[0][1..]));
        let linear = DoubleWord::product_plus(-t, d, d);
        let start = DoubleWord::ordered_sum(offset, erfc.hi).plus_low(erfc.lo);
        let sum = DoubleWord::product_plus(slope.hi, linear.hi, start.hi);
        let low = slope.lo.fma(linear.hi, start.lo) + sum.lo;
        let value = DoubleWord::new(sum.hi, slope.hi.fma(d.fma(rest, linear.lo), low));
        let share = square.fma(number!(pow2(-50)), number!(pow2(-67)));
        let error = (self.slope.hi * d.abs()).fma(share, sum.hi * number!(pow2(-95)));
        Estimate { value, error }
    }
}
