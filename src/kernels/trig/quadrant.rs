//! The sine of n pi/2 + r, where |r| is at most about pi/4.
//!
//! One odd polynomial v serves both cases, with coefficients chosen by the parity of n:
//! sin r = v and cos r = 1 - r v.
//!
//! Error budget in ULP, at |r| = pi/4 where it is largest:
//!
//! | Source | sin r | cos r |
//! |---|---|---|
//! | Last rounding | 0.5 | 0.5 |
//! | Rounding of v | | 0.2 |
//! | The low word of r, taken at the slope of the first term | 0.15 | 0.04 |
//! | Roundings in the terms from r^3 on | 0.23 | 0.06 |
//! | Approximation | 0.05 | 0.02 |
//!
//! In half turns r is exact, and the rounding of v costs the cosine 0.25.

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

/// v at `r`, less `excess`, for polynomials of 4 or 7 terms.
#[inline(always)]
fn odd_polynomial<L: Lanes, T: Float>(angle: Reduced<L>, pairs: &[[T; 2]]) -> Real<L> {
    let Reduced { steps: n, head: r, excess } = angle;
    let square = r * r;
    let mut tail = n.lookup(&pairs[3]).fma(square, n.lookup(&pairs[2]));
    if let [.., fourth, fifth, sixth] = pairs
        && !L::SINGLE
    {
        let high = n.lookup(fifth).fma(square, n.lookup(fourth));
        let fourth_power = square * square;
        tail = n.lookup(sixth).fma(fourth_power, high).fma(fourth_power, tail);
    }
    let tail = tail.fma(square, n.lookup(&pairs[1]));
    r.fms(n.lookup(&pairs[0]), (r * square).fnma(tail, excess))
}

#[inline(always)]
fn in_radians<L: Lanes>(angle: Reduced<L>) -> Real<L> {
    if L::SINGLE {
        odd_polynomial(angle, RADIANS_SINGLE)
    } else {
        odd_polynomial(angle, RADIANS_DOUBLE)
    }
}

/// ±v in even quadrants, ±(1 - r v) in odd ones.
#[inline(always)]
fn place<L: Lanes>(n: Bits<L>, r: Real<L>, v: Real<L>) -> Real<L> {
    let (axis_sin, axis_cos) = on_axis(n);
    v.fma(r.fnma(axis_sin, axis_cos), axis_sin)
}

#[inline(always)]
pub fn sine<L: Lanes>(angle: Reduced<L>) -> Real<L> {
    place(angle.steps, angle.head, in_radians(angle))
}

/// The bits of [`sine`] in this quadrant and in the next.
#[inline(always)]
pub fn sine_and_cosine<L: Lanes>(angle: Reduced<L>) -> (Real<L>, Real<L>) {
    let sin = in_radians(Reduced { steps: Bits::splat(0), ..angle });
    let cos = angle.head.fnma(in_radians(Reduced { steps: Bits::splat(1), ..angle }), 1.0);
    let (axis_sin, axis_cos) = on_axis(angle.steps);
    (sin.fma(axis_cos, cos * axis_sin), sin.fnma(axis_sin, cos * axis_cos))
}

/// The sine of `n` quadrants and `r` half turns. A zero result is +0.
#[inline(always)]
pub fn sine_of_half_turns<L: Lanes>((n, r): (Bits<L>, Real<L>)) -> Real<L> {
    let low =
        if L::SINGLE { n.lookup(HALF_TURNS_SINGLE_LOW) } else { n.lookup(HALF_TURNS_DOUBLE_LOW) };
    let angle = Reduced { steps: n, head: r, excess: -(r * low) };
    let v = if L::SINGLE {
        odd_polynomial(angle, HALF_TURNS_SINGLE)
    } else {
        odd_polynomial(angle, HALF_TURNS_DOUBLE)
    };
    place(n, r, v)
}
