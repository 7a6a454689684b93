//! The powers that need no evaluation, and the signs of those that do.

use crate::kernels::prelude::*;

/// Below this exponent, a power rounds to 1.
pub const TINY: Number = number!(pow2(-33), pow2(-66));
/// Above this exponent, every base but ±1 overflows or underflows to zero.
pub const HUGE: Number = number!(pow2(32), pow2(64));

const INFINITY: Number = number!(f64::INFINITY);
const NAN: Number = number!(f64::NAN);

/// The sign of x^y: that of `x` where `y` is an odd integer.
#[inline(always)]
pub fn sign<L: Lanes>(x: Real<L>, y: Real<L>) -> Real<L> {
    let half = y.round() * 0.5;
    (y.equals(y.round()) & !half.equals(half.round())).keep(x.sign())
}

/// Annex F's cases for `pow` if `SIGNED`, and else for `powr`.
#[inline(always)]
pub fn special<const SIGNED: bool, L: Lanes>((x, y): (Real<L>, Real<L>)) -> Known<L> {
    let a = x.abs();
    let is_extreme = x.equals(0.0) | a.equals(INFINITY);
    let is_huge = y.magnitude_above(HUGE);
    let limit = (a.above(1.0) ^ y.is_negative()).keep(INFINITY);
    let is_one = (y.magnitude_below(TINY) & !is_extreme) | (a.equals(1.0) & is_huge);
    let is_nan = x.is_nan() | y.is_nan();
    if SIGNED {
        let is_complex = x.is_negative() & !(is_extreme | y.equals(y.round()));
        Known::new(is_extreme | is_huge, limit.xor(sign(x, y)))
            .and(is_one, 1.0)
            .and(is_nan | is_complex, NAN)
            .and(x.equals(1.0) | y.equals(0.0), 1.0)
    } else {
        let is_indeterminate = (is_extreme & y.equals(0.0)) | (a.equals(1.0) & y.is_infinite());
        Known::new(is_extreme | is_huge, limit)
            .and(is_one, 1.0)
            .and(is_nan | is_indeterminate | x.below(-0.0), NAN)
    }
}
