//! The sine of n pi/2 + r, where |r| is at most about pi/4.
//!
//! sin r = v and cos r = 1 - r v, for two odd polynomials v of one shape. Each lane looks up
//! the coefficients that the parity of n asks for.
//!
//! Error budget of `f64` in ULP, at |r| = pi/4 where it is largest:
//!
//! | Source | sin r | cos r |
//! |---|---|---|
//! | Last rounding | 0.5 | 0.5 |
//! | Rounding of v | | 0.2 |
//! | The low word of r, taken at the slope of the first term | 0.15 | 0.04 |
//! | Roundings in the terms from r^3 on | 0.29 | 0.07 |
//! | Approximation | 0.03 | 0.02 |

use super::constants::*;
use super::reduction::{Cycle, Reduced};
use crate::kernels::prelude::*;

/// sin(n pi/2) and cos(n pi/2). Adding the first entry keeps the sign of a zero.
#[inline(always)]
fn on_axis<L: Lanes>(n: Bits<L>) -> (Real<L>, Real<L>) {
    const SINES: &Cycle = &Cycle::new([-0.0, 1.0, 0.0, -1.0]);
    const COSINES: &Cycle = &Cycle::new([1.0, 0.0, -1.0, 0.0]);
    (SINES.at(n), COSINES.at(n))
}

#[inline(always)]
fn coefficient<L: Lanes>(parity: Bits<L>, term: usize) -> Real<L> {
    if L::SINGLE { parity.lookup(&TAILS_SINGLE[term]) } else { parity.lookup(&TAILS_DOUBLE[term]) }
}

/// How far v falls short of its first term, which is r for even `parity` and r / 2 for odd.
#[inline(always)]
fn deficit<L: Lanes>(angle: Reduced<L>, parity: Bits<L>) -> Real<L> {
    let square = angle.head * angle.head;
    let tail = if L::SINGLE {
        coefficient(parity, 2)
            .fma(square, coefficient(parity, 1))
            .fma(square, coefficient(parity, 0))
    } else {
        let low = coefficient(parity, 1).fma(square, coefficient(parity, 0));
        let middle = coefficient(parity, 3).fma(square, coefficient(parity, 2));
        let high = coefficient(parity, 5).fma(square, coefficient(parity, 4));
        high.fma(square * square, middle).fma(square * square, low)
    };
    (angle.head * square).fma(tail, angle.excess)
}

#[inline(always)]
pub fn sine<L: Lanes>(angle: Reduced<L>) -> Real<L> {
    let (n, r) = (angle.steps, angle.head);
    let lead = if L::SINGLE { n.lookup(&[1.0f32, 0.5]) } else { n.lookup(&[1.0f64, 0.5]) };
    let (axis_sin, axis_cos) = on_axis(n);
    // ±v in even quadrants, and ±(1 - r v) in odd ones.
    r.fms(lead, deficit(angle, n)).fma(r.fnma(axis_sin, axis_cos), axis_sin)
}

/// The bits of [`sine`] in this quadrant and in the next.
#[inline(always)]
pub fn sine_and_cosine<L: Lanes>(angle: Reduced<L>) -> (Real<L>, Real<L>) {
    let r = angle.head;
    let sin = r - deficit(angle, Bits::splat(0));
    let cos = r.fnma(r.fms(0.5, deficit(angle, Bits::splat(1))), 1.0);
    let (axis_sin, axis_cos) = on_axis(angle.steps);
    (sin.fma(axis_cos, cos * axis_sin), sin.fnma(axis_sin, cos * axis_cos))
}
