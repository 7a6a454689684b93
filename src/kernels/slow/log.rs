//! Logarithms: ln(2^n m) = n ln 2 + ln c + 2 atanh((m - c) / (m + c)), where 3/4 <= m < 3/2 and c is
//! the nearest multiple of 1/32. Within 2^-243.

use super::generated::{ATANH_SERIES, LN_2, LOG2_E, LOG10_E, LOGARITHMS};
use super::{ONE, TWO, entry, nearest_step};
use crate::numeric::Wide;

const FIRST_STEP: i64 = 24;

/// ln((1 + s) / (1 - s)), for |s| <= 1/64.
fn twice_atanh(s: Wide) -> Wide {
    s.scaled(1) * (s * s).horner(&ATANH_SERIES)
}

pub(super) fn log(x: Wide) -> Wide {
    let n = x.exponent() - i32::from(x.scaled(-x.exponent()).magnitude_below(Wide::from(0.75)));
    let m = x.scaled(-n);
    let (steps, c) = nearest_step(m);
    let leading = Wide::from(i64::from(n)) * LN_2 + entry(&LOGARITHMS, steps - FIRST_STEP);
    leading + twice_atanh((m - c) / (m + c))
}

pub(super) fn log1p(x: Wide) -> Wide {
    if x.magnitude_below(Wide::pow2(-6)) { twice_atanh(x / (TWO + x)) } else { log(ONE + x) }
}

unary! {
    Log: |x| log(x);
    Log2: |x| log(x) * LOG2_E;
    Log10: |x| log(x) * LOG10_E;
    Log1p: |x| log1p(x);
    Log2p1: |x| log1p(x) * LOG2_E;
    Log10p1: |x| log1p(x) * LOG10_E;
}
