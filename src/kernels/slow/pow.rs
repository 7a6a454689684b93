//! Powers: |x|^y = e^(y ln |x|). Within 2^-232 where results are finite and not zero.

use super::ONE;
use super::exp::{SATURATION, exp};
use super::log::{log, log1p};
use crate::numeric::{Rounding, Tie, Wide};

/// |x|^y, with the sign of `x` if the exponent is `odd`.
pub(super) fn power(x: Wide, y: Wide, odd: bool) -> Wide {
    let magnitude = if x.is_zero() && !y.is_zero() {
        exp(SATURATION.with_sign(!y.is_negative()))
    } else {
        exp(y * log(x.abs()))
    };
    magnitude.with_sign(odd && x.is_negative())
}

fn pow(x: Wide, y: Wide) -> Wide {
    let (integer, fraction) = y.split_integer();
    power(x, y, fraction.is_zero() && integer & 1 == 1)
}

binary! {
    Pow: |x, y, format| pow(x, y).round(format);
    Powr: |x, y, format| power(x, y, false).round(format);
}

/// x^n, rounded once to `format`.
#[inline(never)]
pub fn pown(x: f64, n: i64, format: Rounding) -> f64 {
    pow(x.into(), n.into()).round(format)
}

/// x^(1/n), rounded once to `format`.
#[inline(never)]
pub fn rootn(x: f64, n: i64, format: Rounding) -> f64 {
    power(x.into(), Wide::from(n).reciprocal(), n & 1 == 1).round(format)
}

/// (1 + x)^n, rounded once to `format`.
#[inline(never)]
pub fn compoundn(x: f64, n: i64, format: Rounding) -> f64 {
    let (x, y) = (Wide::from(x), Wide::from(n));
    if (ONE + x).is_zero() {
        return power(Wide::ZERO, y, false).round(format);
    }
    // Where 1 + x has too many bits for its power to be a tie, that of x alone may be one.
    let tie = match (x.magnitude_below(Wide::pow2(64)), n > 0) {
        (true, _) => Tie::ToEven,
        (false, true) => Tie::AwayFromZero,
        (false, false) => Tie::TowardZero,
    };
    exp(y * log1p(x)).round_with(tie, format)
}
