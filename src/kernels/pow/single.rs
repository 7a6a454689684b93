//! Powers of floats: x^y = 2^(n/8) 2^f, where y log2 x = n/8 + f and |f| < 0.0628.
//!
//! Error of a normal result, in ULP:
//!
//! | Last sum | Logarithm: 128 ln 2 * 2^-32.3 | Roundings of f | Of 2^f - 1 | Polynomial | Total |
//! |---|---|---|---|---|---|
//! | 0.5 | 0.29 | 0.09 | 0.07 | 0.01 | 0.96 |
//!
//! A subnormal result is rounded twice, which keeps exact results from raising a flag.

use super::constants::{EIGHTHS, EIGHTHS_CORRECTIONS, EXP2_SLOPE};
use crate::kernels::log::{normalized, precise_log2};
use crate::kernels::prelude::*;

/// Adding this rounds a number to eighths, whose count lands in the sum's low bits.
const TO_EIGHTHS: Number = number!(1.5 * pow2(20));

/// 2^(y log - n/8 + scale/8), where `rounded` is `n/8 + TO_EIGHTHS`, and the low bits of `scale`
/// hold n, or n modulo 8.
#[inline(always)]
fn power<L: Lanes>(log: DoubleWord<L>, y: Real<L>, rounded: Real<L>, scale: Bits<L>) -> Real<L> {
    let f = y.fma(log.lo, y.fms(log.hi, rounded - TO_EIGHTHS));
    let step = (scale.lookup(EIGHTHS).bits() + (scale << 20)).as_real();
    step.fma(f.fma(f.estrin(EXP2_SLOPE), scale.lookup(EIGHTHS_CORRECTIONS)), step)
}

/// x^y for an ordinary `x`, unless some lane is near overflow or underflow.
#[inline(always)]
pub fn attempt<L: Lanes>(x: Real<L>, y: Real<L>) -> Option<Real<L>> {
    let log = precise_log2(x.bits());
    let rounded = y.fma(log.hi, TO_EIGHTHS);
    if (rounded - TO_EIGHTHS).abs().greater(number!(125.5)).any() {
        return None;
    }
    Some(power(log, y, rounded, rounded.bits()))
}

/// x^y for a positive `x`.
#[inline(always)]
pub fn extended<L: Lanes>(x: Real<L>, y: Real<L>) -> Real<L> {
    const LIMIT: Number = number!(200.0);
    let log = precise_log2(normalized(x));
    let exponent = y * log.hi;
    let is_within = exponent.abs().less(LIMIT);
    let y = is_within.keep(y);
    let rounded = y.fma(log.hi, TO_EIGHTHS);
    let whole = rounded.and_bits(pattern!(!7)) - TO_EIGHTHS;
    let value = power(log, y, rounded, rounded.bits() & pattern!(7));
    value.ldexp(is_within.select(whole, exponent.sign().xor(LIMIT)))
}
