//! IEEE binary16, as bits. Rust has no stable type for it.

use crate::lanes::pow2;

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7c00;
const QUIET: u16 = 0x200;

#[inline(always)]
pub fn is_nan(half: u16) -> bool {
    half & !SIGN > INFINITY
}

#[inline(always)]
pub fn is_signalling(half: u16) -> bool {
    (half & !SIGN) ^ QUIET > INFINITY | QUIET
}

/// Exact; a signalling NaN stays one.
#[inline]
pub fn widen(half: u16) -> f32 {
    let magnitude = u32::from(half & !SIGN);
    let bits = match half & INFINITY {
        0 => (magnitude as f32 * pow2(-24) as f32).to_bits(),
        INFINITY => magnitude << 13 | f32::INFINITY.to_bits(),
        _ => (magnitude << 13) + ((127 - 15) << 23),
    };
    f32::from_bits(bits | u32::from(half & SIGN) << 16)
}

/// Rounds to nearest, in integer arithmetic: it raises no flag.
#[inline]
pub fn narrow(value: f64) -> u16 {
    let (sign, magnitude) = ((value.to_bits() >> 48) as u16 & SIGN, value.abs().to_bits());
    if magnitude > f64::INFINITY.to_bits() {
        return sign | INFINITY | QUIET;
    }
    let exponent = (magnitude >> 52) as i64 - 1023;
    let significand = magnitude & ((1 << 52) - 1) | 1 << 52;
    let dropped = (42 + (-14 - exponent).max(0)).min(62);
    let rounded =
        (significand + (1 << (dropped - 1)) - 1 + (significand >> dropped & 1)) >> dropped;
    sign | (((exponent + 14).max(0) as u64) * 1024 + rounded).min(INFINITY.into()) as u16
}
