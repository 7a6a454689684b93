//! What `sinh` and `cosh` share. With x = t + r, S = sinh t and C = cosh t:
//!
//! sinh x = S cosh r + C sinh r, and cosh x = C cosh r + S sinh r.

use super::constants::*;
use crate::kernels::exp::accurate::{Fine, TableEntry};
use crate::kernels::exp::base::{E, Reduced, reduce_by};
use crate::kernels::exp::constants::{LN_2, LOG2_E};
use crate::kernels::exp::wide;
use crate::kernels::prelude::*;

/// Up to this magnitude, e^x / 2 and e^-x / 2 have exponents in range.
pub const NORMAL_LIMIT: Number = number!(87.0, 708.0);
/// Up to this magnitude, the low word of e^-x is normal in `f64`.
pub const LOW_WORD_LIMIT: Number = number!(600.0);
pub const OVERFLOW_LIMIT: ByFormat<f64> = ByFormat(89.5, 710.5);

/// `ROUNDER`, plus the biased exponent of 1/2.
const BIASED_ROUNDER: Number = number!(1.5 * pow2(23) + 126.0, 1.5 * pow2(52) + 1022.0);
/// The sum of the bits of 2^n / 2 and 2^-n / 2.
const OPPOSITE: Number = pattern!(2 * 0.5f32.to_bits() as u64, 2 * 0.5f64.to_bits());

/// The exponent of two by which to lower results that are close to overflow.
#[inline(always)]
pub fn headroom<L: Lanes>(magnitude: Real<L>, limit: Number) -> Real<L> {
    magnitude.above(limit).keep(ByFormat(32.0, 256.0))
}

/// A magnitude x = n ln 2 + r.
pub struct Coarse<L: Lanes> {
    /// 2^n / 2, so that S = `rising - falling` and C = `rising + falling`.
    pub rising: Real<L>,
    /// 2^-n / 2.
    pub falling: Real<L>,
    pub reduced: Reduced<L>,
}

impl<L: Lanes> Coarse<L> {
    #[inline(always)]
    pub fn new(x: Real<L>, headroom: Option<Real<L>>) -> Self {
        let reduced = reduce_by(x, LOG2_E, LN_2, BIASED_ROUNDER);
        let k = if let Some(headroom) = headroom { reduced.k - headroom } else { reduced.k };
        let rising = k.bits() << L::Float::FRACTION_BITS;
        Self {
            rising: rising.as_real(),
            falling: (Bits::splat(OPPOSITE) - rising).as_real(),
            reduced,
        }
    }

    /// `small + even (cosh r - 1) + odd (sinh r - r)`.
    #[inline(always)]
    pub fn tails(&self, even: Real<L>, odd: Real<L>, small: Real<L>) -> Real<L> {
        let r = self.reduced.rounded;
        let square = r * r;
        let sum = even.fma(square.horner(COSH_TAIL), odd * r * square.horner(SINH_TAIL));
        square.fma(sum, small)
    }
}

/// cosh x, or with `ODD` sinh x, of a float in `f64` lanes.
///
/// cosh r - 1 and sinh r are each off by at most 2^-37.4 |sinh r|, and (S + C) |sinh r| is at most
/// twice sinh x and 0.67 times cosh x.
#[inline(always)]
pub fn wide_estimate<const ODD: bool, W: Lanes>(x: Real<W>) -> Real<W> {
    let wide::Parts { n, f, even, odd } = wide::parts::<E, W>(x);
    let rising = Real::splat(0.5).scale(n);
    let falling = (Bits::splat(OPPOSITE) - rising.bits()).as_real();
    let (sinh_t, cosh_t) = (rising - falling, rising + falling);
    let (same, other) = if ODD { (sinh_t, cosh_t) } else { (cosh_t, sinh_t) };
    (other * f).fma(even, same * (f * f).fma(odd, 1.0))
}

/// The relative error of [`double_word_estimate`].
///
/// Relative to S in sinh and to C in cosh: cosh r errs by 2^-71.1 from its polynomial and 2^-71.8
/// from rounding r and r^2; four roundings of the term, which is below 2^-20, add 2^-71; S's
/// dropped low word 2^-73. The sinh r term is a third of the size and errs by 2^-71. S is at most
/// twice sinh x, so with 2^-72 for the rounding test that is 2^-67.9.
pub const DOUBLE_WORD_ERROR: Number = number!(1.25 * pow2(-68));

/// cosh x, or with `ODD` sinh x, for a magnitude x, lowered by 2^`headroom`.
#[inline(always)]
pub fn double_word_estimate<const ODD: bool, L: Lanes>(
    x: Real<L>,
    headroom: Option<Real<L>>,
) -> DoubleWord<L> {
    let Fine(Reduced { k, r, rounded }) = Fine::new::<E>(x);
    let n = if let Some(headroom) = headroom { headroom.fnma(256.0, k) } else { k }.bits();
    // Taking 256 from each index halves both entries.
    let rising = TableEntry::whole(n - pattern!(256));
    let falling = TableEntry::whole(Bits::splat(pattern!(256u64.wrapping_neg())) - n);
    let (rising_lo, falling_lo) =
        (rising.value * rising.correction, falling.value * falling.correction);
    let difference = rising.value - falling.value;
    let sinh_t = DoubleWord::new(difference, (rising.value - difference) - falling.value)
        .plus_low(rising_lo - falling_lo);
    let cosh_t =
        DoubleWord::ordered_sum(rising.value, falling.value).plus_low(rising_lo + falling_lo);
    // Near zero the entries cancel, and leave low words that are large beside the difference.
    let (same, other) = if ODD { (sinh_t.normalized(), cosh_t) } else { (cosh_t, sinh_t) };

    let square = rounded * rounded;
    let sinh_rest = (square * rounded).fma(square.horner(FINE_SINH_TAIL), r.lo);
    let product = DoubleWord::product(other.hi, r.hi);
    let sum = DoubleWord::ordered_sum(same.hi, product.hi);
    let small = other.hi.fma(sinh_rest, other.lo.fma(rounded, same.lo) + (sum.lo + product.lo));
    DoubleWord::new(sum.hi, (same.hi * square).fma(square.horner(FINE_COSH_TAIL), small))
}
