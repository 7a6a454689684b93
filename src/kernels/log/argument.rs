//! A logarithm's argument as bits, whose exponent field may run a little past either end.

use super::tables::START;
use crate::kernels::prelude::*;

pub const FRACTION: Number = pattern!(f32::FRACTION_MASK, f64::FRACTION_MASK);

/// The least ordinary double is `START` times 2^LEAST_EXPONENT, so that one addition serves both
/// the test for ordinary arguments and the reduction.
pub const LEAST_EXPONENT: i32 = -1021;
const LEAST: ByFormat<u64> =
    ByFormat(f32::MIN_POSITIVE.to_bits() as u64, (START * pow2(LEAST_EXPONENT)).to_bits());

/// Takes the least ordinary number to the least signed integer.
pub const OFFSET: Number = pattern!(f32::SIGN_BIT - LEAST.0, f64::SIGN_BIT - LEAST.1);
const LAST: Number = pattern!(
    f32::EXPONENT_MASK - 1 + OFFSET.raw.0 as u32 as u64,
    f64::EXPONENT_MASK - 1 + OFFSET.raw.1
);

/// Where `x` is not positive, finite and normal, and in a part of the lowest binade.
#[inline(always)]
pub fn not_ordinary<L: Lanes>(x: Real<L>) -> Mask<L> {
    (x.bits() + OFFSET).greater(LAST)
}

/// The bits of a positive `x`, with an exponent field of zero or less if it is subnormal.
#[inline(always)]
pub fn normalized<L: Lanes>(x: Real<L>) -> Bits<L> {
    const MIN_NORMAL: Number = number!(f32::MIN_NORMAL, f64::MIN_NORMAL);
    const SCALE: Number = pattern!(126 << 23, 1022 << 52);
    // No lane overflows this way, and none has a subnormal operand, which some CPUs are slow on.
    let scaled = ((x.bits() & FRACTION) | Real::splat(1.0).bits()).as_real() - 1.0;
    Real::splat(MIN_NORMAL).above(x).select((scaled.bits() - SCALE).as_real(), x).bits()
}

/// `biased - BIAS` as a double, where `biased` is small and not negative, and `rounded_bias` is
/// `ROUNDER + BIAS`.
#[inline(always)]
pub fn unbiased<L: Lanes>(biased: Bits<L>, rounded_bias: Number) -> Real<L> {
    if L::COUNT == 1 {
        (biased - (rounded_bias.raw.1 - ROUNDER.raw.1)).to_real()
    } else {
        (biased | ROUNDER).as_real() - rounded_bias
    }
}
