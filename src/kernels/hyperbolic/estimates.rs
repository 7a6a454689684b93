//! `sinh` and `cosh` beyond the format's precision, by the addition theorems of `fast.rs`.

use super::{fast::*, generated::*};
use crate::kernels::exp::estimates::{Fine, Parts, TableEntry};
use crate::kernels::exp::fast::{E, Reduced};
use crate::kernels::prelude::*;

/// Up to this magnitude, the low word of e^-x is normal in `f64`.
pub const LOW_WORD_LIMIT: Number = number!(600.0);

/// cosh x, or with `ODD` sinh x, of a float in `f64` lanes.
///
/// cosh r - 1 and sinh r are each off by at most 2^-37.4 |sinh r|, and (S + C) |sinh r| is at most
/// twice sinh x and 0.67 times cosh x.
#[inline(always)]
pub fn short_estimate<const ODD: bool, D: Lanes>(x: Real<D>) -> Real<D> {
    let Parts { n, f, even, odd } = Parts::new::<E>(x);
    let rising = Real::splat(0.5).scale(n);
    let falling = rising.rough_inverse(OPPOSITE);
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
const DOUBLE_WORD_ERROR: Number = number!(1.25 * pow2(-68));

/// cosh x, or with `ODD` sinh x, lowered by 2^`headroom`.
#[inline(always)]
pub fn double_word_estimate<const ODD: bool, L: Lanes>(
    x: Real<L>,
    headroom: Option<Real<L>>,
) -> Estimate<L> {
    let Fine(Reduced { k, r, rounded }) = Fine::new::<E>(x.abs());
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
    let value =
        DoubleWord::new(sum.hi, (same.hi * square).fma(square.horner(FINE_COSH_TAIL), small));
    Estimate::relative(if ODD { value.xor(x.sign()) } else { value }, DOUBLE_WORD_ERROR)
}
