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

/// The two polynomials for one unit of angle.
struct Polynomials {
    in_half_turns: bool,
    single_pairs: [[f32; 2]; 5],
    double_pairs: [[f64; 2]; 8],
}

const RADIANS: &Polynomials = &Polynomials::new(false, SIN_OF_RADIANS, COS_OF_RADIANS);
const HALF_TURNS: &Polynomials = &Polynomials::new(true, SIN_OF_HALF_TURNS, COS_OF_HALF_TURNS);

impl Polynomials {
    const fn new(
        in_half_turns: bool,
        sin: ByFormat<&'static [Number]>,
        cos: ByFormat<&'static [Number]>,
    ) -> Self {
        let (mut single_pairs, mut double_pairs) = ([[0.0; 2]; 5], [[0.0; 2]; 8]);
        let mut term = 0;
        while term < double_pairs.len() {
            double_pairs[term] =
                [f64::from_bits(sin.1[term].raw.1), f64::from_bits(cos.1[term].raw.1)];
            if term < single_pairs.len() {
                single_pairs[term] = [
                    f32::from_bits(sin.0[term].raw.0 as u32),
                    f32::from_bits(cos.0[term].raw.0 as u32),
                ];
            }
            term += 1;
        }
        Self { in_half_turns, single_pairs, double_pairs }
    }

    /// v less its first term, negated, with the coefficients that `term` gives.
    #[inline(always)]
    fn deficit<L: Lanes>(&self, angle: Reduced<L>, term: impl Fn(usize) -> Real<L>) -> Real<L> {
        let (r, square) = (angle.head, angle.head * angle.head);
        let excess = if self.in_half_turns { -(r * term(1)) } else { angle.excess };
        let tail = if L::SINGLE {
            term(4).fma(square, term(3)).fma(square, term(2))
        } else {
            let fourth = square * square;
            let high = term(7).fma(square, term(6)).fma(fourth, term(5).fma(square, term(4)));
            high.fma(fourth, term(3).fma(square, term(2)))
        };
        (r * square).fma(tail, excess)
    }

    #[inline(always)]
    fn term<L: Lanes>(&self, n: Bits<L>, term: usize) -> Real<L> {
        if L::SINGLE {
            n.lookup(&self.single_pairs[term])
        } else {
            n.lookup(&self.double_pairs[term])
        }
    }

    /// In half turns a zero result is +0.
    #[inline(always)]
    fn sine<L: Lanes>(&self, angle: Reduced<L>) -> Real<L> {
        let (n, r) = (angle.steps, angle.head);
        let deficit = self.deficit(
            angle,
            #[inline(always)]
            |term| self.term(n, term),
        );
        let (axis_sin, axis_cos) = on_axis(n);
        r.fms(self.term(n, 0), deficit).fma(r.fnma(axis_sin, axis_cos), axis_sin)
    }
}

#[inline(always)]
pub fn sine<L: Lanes>(angle: Reduced<L>) -> Real<L> {
    RADIANS.sine(angle)
}

#[inline(always)]
fn deficit_of<L: Lanes>(angle: Reduced<L>, terms: ByFormat<&[Number]>) -> Real<L> {
    RADIANS.deficit(
        angle,
        #[inline(always)]
        |term| Real::splat(terms.of::<L>()[term]),
    )
}

/// The bits of [`sine`] in this quadrant and in the next.
#[inline(always)]
pub fn sine_and_cosine<L: Lanes>(angle: Reduced<L>) -> (Real<L>, Real<L>) {
    let r = angle.head;
    let sin = r - deficit_of(angle, SIN_OF_RADIANS);
    let cos = r.fnma(r.fms(0.5, deficit_of(angle, COS_OF_RADIANS)), 1.0);
    let (axis_sin, axis_cos) = on_axis(angle.steps);
    (sin.fma(axis_cos, cos * axis_sin), sin.fnma(axis_sin, cos * axis_cos))
}

/// The sine of `steps` quadrants and `head` half turns.
#[inline(always)]
pub fn sine_of_half_turns<L: Lanes>((steps, head): (Bits<L>, Real<L>)) -> Real<L> {
    HALF_TURNS.sine(Reduced { steps, head, excess: Real::splat(0.0) })
}
