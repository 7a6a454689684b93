//! The tangent of n pi/4 + r, where |r| is at most about pi/8.
//!
//! With t = tan r it is (b t - a) / (a t + b), where a and b are 0 or ±1. A first quotient takes r
//! for t and so runs beside the polynomial. A second one corrects it by at most 5.5%.
//!
//! Error budget in ULP, at pi/8 where it is largest: 0.5 for the last rounding, 0.16 for the three
//! roundings of the correction, 0.12 for those of t - r, 0.08 for the low word of r taken at slope
//! one (0.14 from half turns), and 0.05 for the approximation.

use super::constants::TAN_TAIL;
use super::reduction::{Cycle, Reduced};
use crate::kernels::prelude::*;

#[inline(always)]
pub fn tangent<L: Lanes>(Reduced { steps: n, head: r, excess }: Reduced<L>) -> Real<L> {
    const A: &Cycle = &Cycle::new([0.0, 1.0, 1.0, 1.0]);
    const B: &Cycle = &Cycle::new([1.0, -1.0, 0.0, 1.0]);
    let (a, b) = (A.at(n), B.at(n));
    let square = r * r;
    let tail = if L::SINGLE { square.horner(TAN_TAIL) } else { square.even_odd(TAN_TAIL) };
    let r_less_t = (r * square).fnma(tail, excess);

    let denominator = a.fma(r, b);
    let quotient = b.fms(r, a) / denominator;
    // Where a is 1, clearing three bits makes quotient ± 1 exact.
    let low_bits = a.bits() >> (L::Float::WIDTH - 5);
    let quotient = quotient.and_bits(low_bits ^ u64::MAX);
    // The residual, quotient (a t + b) - (b t - a), is linear in t.
    let slope = quotient.fnma(a, b);
    let residual = r_less_t.fma(slope, r.fnma(slope, quotient.fma(b, a)));
    quotient - residual / r_less_t.fnma(a, denominator)
}
