//! Logarithms of floats: log x = k log 2 + log(1 + f), where x = 2^k (1 + f) and f is exact.
//!
//! The errors are known from sweeps. They are worst for k from -2 to 1, where the rounding errors of
//! log(1 + f) count most: 0.96 ULP in base e, 0.98 in base 2 and 0.92 in base 10.

use super::argument::FRACTION;
use super::constants::SINGLE_BINARY_TAIL;
use super::tables::{SINGLE_BINARY, START};
use super::{Base, Binary, Natural};
use crate::kernels::prelude::*;
use core::f32::consts::FRAC_1_SQRT_2;

/// The least 1 + f. With it f is exact for ln(1 + x) too.
const NATURAL_START: Number = number!(0.75);
/// In base 2, a range that is symmetric keeps |log(1 + f)| below the result.
const SYMMETRIC_START: Number = number!(FRAC_1_SQRT_2 as f64);

/// k and 1 + f.
#[inline(always)]
fn split<L: Lanes>(x: Bits<L>, start: Number) -> (Real<L>, Real<L>) {
    let shifted = x - start;
    (shifted.shift_right_signed(23).to_real(), ((shifted & FRACTION) + start).as_real())
}

/// k and f.
#[inline(always)]
fn reduced<L: Lanes>(x: Bits<L>, start: Number) -> (Real<L>, Real<L>) {
    let (k, mantissa) = split(x, start);
    (k, mantissa - 1.0)
}

/// (log(1 + f) - SLOPE f) / f^2. The last step is Horner's, which rounds only once at full size.
#[inline(always)]
fn tail<B: Base, L: Lanes>(f: Real<L>) -> Real<L> {
    f.estrin(&B::TAIL.0[1..]).fma(f, B::TAIL.0[0])
}

#[inline(always)]
pub fn log<B: Base, L: Lanes>(x: Bits<L>) -> Real<L> {
    if B::IS_NATURAL {
        let (k, f) = reduced(x, NATURAL_START);
        return B::plus_steps(k, (f * f).fma(tail::<B, L>(f), f));
    }
    let (k, f) = reduced(x, SYMMETRIC_START);
    let low = if B::IS_BINARY { f * B::SLOPE.lo } else { f.fma(B::SLOPE.lo, k * B::STEP.lo) };
    B::plus_steps(k, f.fma(B::SLOPE.hi, (f * f).fma(tail::<B, L>(f), low)))
}

/// ln x + `small`.
#[inline(always)]
pub fn ln_plus<L: Lanes>(x: Bits<L>, small: Real<L>) -> Real<L> {
    let (k, f) = reduced(x, NATURAL_START);
    Natural::plus_steps(k, f + (f * f).fma(tail::<Natural, L>(f), small))
}

/// ln(1 + x), with f = 2^-k x - (1 - 2^-k). The signs are those that keep a zero's.
#[inline(always)]
pub fn ln_1p<L: Lanes>(x: Real<L>) -> Real<L> {
    // The range starts one float later, as f would not be exact for an x just below 1/2.
    const END: Number = pattern!(NATURAL_START.raw.0 + 1 + f32::FRACTION_MASK);
    const SIGN_AND_EXPONENT: Number = pattern!(!f32::FRACTION_MASK);
    const TWO: Number = number!(2.0);
    let negated = Bits::splat(END) - (x + 1.0).bits();
    let exponent = negated & SIGN_AND_EXPONENT;
    // 2^-k itself has no bits for the largest k.
    let twice_scale = (exponent + TWO).as_real();
    let f = (x.bits() + exponent).as_real() - twice_scale.fnma(0.5, 1.0);
    let minus_k = negated.shift_right_signed(23).to_real();
    minus_k.fnma(Natural::STEP.hi, (f * f).fma(tail::<Natural, L>(f), f))
}

/// log2 x in two words, with the intervals of `table.rs`, within a relative 2^-32.3.
///
/// The high word is within 2^-19. The error is worst at the edge of the row that holds 1, where
/// four roundings of the quadratic term cost 4.4 * 2^-43 of a logarithm of 1.44 * 2^-9.
#[inline(always)]
pub fn precise_log2<L: Lanes>(x: Bits<L>) -> DoubleWord<L> {
    const FIRST: Number = number!(START);
    let (k, z) = split(x, FIRST);
    let [inverse, log_hi, log_lo, _] = ((x - FIRST) >> 15).rows(&SINGLE_BINARY.0);
    let (r, slope) = (z.fms(inverse, 1.0), Binary::SLOPE);
    let leading = DoubleWord::ordered_sum(k, log_hi).plus_low(log_lo);
    let hi = r.fma(r.fma(SINGLE_BINARY_TAIL[0], slope.hi), leading.hi);
    let linear_rest = r.fma(slope.hi, leading.hi - hi);
    let tail = (r * r).fma(r.horner(SINGLE_BINARY_TAIL), r.fma(slope.lo, leading.lo));
    DoubleWord { hi, lo: linear_rest + tail }
}
