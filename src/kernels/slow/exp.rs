//! Exponentials: 2^t = 2^(k/32) e^r, where |r| <= ln 2 / 64. Within 2^-238 where results are finite
//! and not zero, of which the rounding of t takes the most.

use super::generated::{EXPM1_SERIES, LN_2, LOG2_10, LOG2_E, POWERS_OF_TWO};
use super::{ONE, STEP_BITS, entry, nearest_step, odd};
use crate::numeric::Wide;

/// Powers of two stop here, far beyond every format's range.
pub(super) const SATURATION: Wide = Wide::pow2(16);

/// 2^(k/32), and what 2^t exceeds it by.
fn power_and_excess(t: Wide) -> (Wide, Wide) {
    let t = if t.magnitude_below(SATURATION) { t } else { odd(t, |_| SATURATION) };
    let (k, rounded) = nearest_step(t);
    let r = (t - rounded) * LN_2;
    let power = entry(&POWERS_OF_TWO, k.rem_euclid(1 << STEP_BITS)).scaled((k >> STEP_BITS) as i32);
    (power, power * r * r.horner(&EXPM1_SERIES))
}

pub(super) fn exp2(t: Wide) -> Wide {
    let (power, excess) = power_and_excess(t);
    power + excess
}

fn exp2m1(t: Wide) -> Wide {
    let (power, excess) = power_and_excess(t);
    (power - ONE + excess).with_sign(t.is_negative())
}

pub(super) fn exp(x: Wide) -> Wide {
    exp2(x * LOG2_E)
}

pub(super) fn expm1(x: Wide) -> Wide {
    exp2m1(x * LOG2_E)
}

unary! {
    Exp: |x| exp(x);
    Exp2: |x| exp2(x);
    Exp10: |x| exp2(x * LOG2_10);
    Expm1: |x| expm1(x);
    Exp2m1: |x| exp2m1(x);
    Exp10m1: |x| exp2m1(x * LOG2_10);
}
