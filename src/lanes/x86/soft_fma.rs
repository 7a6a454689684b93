//! An exact fused multiply-add in SSE2, by rounding to odd (Boldo and Melquiond, 2008).

use super::SseUnfused;
use crate::lanes::{Lanes, Mask, Portable, Real, ScalarUnit, pow2};

type Singles = Real<SseUnfused<f32>>;
type Doubles = Real<SseUnfused<f64>>;

/// `a + b`, with an odd last bit if inexact, so that a second rounding sees no false tie.
#[inline(always)]
fn sum_to_odd<L: Lanes>(a: Real<L>, b: Real<L>) -> Real<L> {
    let (sum, error) = a.two_sum(b);
    let overshot = sum.xor(error).bits() >> 63;
    error.equals(0.0).select(sum, ((sum.bits() - overshot) | 1).as_real())
}

#[cold]
#[inline(never)]
fn lane_by_lane<L: Lanes>(mut a: Real<L>, b: Real<L>, c: Real<L>) -> Real<L> {
    for lane in 0..L::COUNT {
        a.set_lane(lane, Portable::fma(a.lane(lane), b.lane(lane), c.lane(lane)));
    }
    a
}

#[allow(improper_ctypes_definitions)]
#[inline(never)]
pub extern "C" fn single(a: Singles, b: Singles, c: Singles) -> Singles {
    if !(a.is_finite() & b.is_finite() & c.is_finite()).all() {
        return lane_by_lane(a, b, c);
    }
    Real::narrow(sum_to_odd(a.widen() * b.widen(), c.widen()))
}

/// Veltkamp's split into two halves of 26 bits.
#[inline(always)]
fn halves(a: Doubles) -> (Doubles, Doubles) {
    let spread = a * (pow2(27) + 1.0);
    let high = spread - (spread - a);
    (high, a - high)
}

/// Neither zero nor within 2^-limit..2^limit, so that a step below might overflow or underflow.
#[inline(always)]
fn extreme(a: Doubles, limit: i32) -> Mask<SseUnfused<f64>> {
    a.abs().outside(pow2(-limit), pow2(limit)) & !a.equals(0.0)
}

#[allow(improper_ctypes_definitions)]
#[inline(never)]
pub extern "C" fn double(a: Doubles, b: Doubles, c: Doubles) -> Doubles {
    if (extreme(a, 450) | extreme(b, 450) | extreme(c, 950)).any() {
        return lane_by_lane(a, b, c);
    }
    let ((a_high, a_low), (b_high, b_low)) = (halves(a), halves(b));
    let product = a * b;
    let product_error = a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low;
    let (sum, sum_error) = c.two_sum(product);
    // Subtracting from +0 gives no -0, so a zero `sum` keeps its sign.
    sum - (0.0 - sum_to_odd(sum_error, product_error))
}
