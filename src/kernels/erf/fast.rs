//! The step from a table row: erf(r + d) = erf(r) + slope(r) d (1 + p), where slope(r) = 2/√π e^(-r^2)
//! and p = -t - w/3 + 2t^2/3 + ... is one series in t = r d and w = d^2 for every row.

use super::generated::*;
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
    let in_t = if let Some(constant) = constant { t.fma(in_t, constant) } else { t * in_t };
    w.fma(over_w(t, w, series), in_t)
}

#[inline(always)]
fn factor<L: Lanes>(t: Real<L>, coefficients: &[Number]) -> Real<L> {
    if coefficients.len() > 5 { t.pairwise(coefficients) } else { t.horner(coefficients) }
}

/// The terms of p that have a factor w, divided by it.
#[inline(always)]
pub fn over_w<L: Lanes>(t: Real<L>, w: Real<L>, series: &[&[Number]]) -> Real<L> {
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
}
