//! The wide error function and its complement: Taylor's series around a multiple of 1/16 below 8,
//! which loses 16 bits, and Laplace's continued fraction from there on, which loses as e^(-x^2) does.

use super::generated::*;
use crate::kernels::exp::{fast::E, wide::exp};
use crate::kernels::prelude::*;
use crate::numeric::{Fraction, LONGEST};

/// erfc c, and erf(c + h) - erf c = slope(c) h Σ v(n) / (n + 1)!, where v(0) = 1 and
/// v(n + 1) = -2ch v(n) - 2n h^2 v(n - 1). Clenshaw's recurrence sums it in positive numbers.
fn by_series<const N: usize>(x: Wide<N>, terms: &[[u64; LONGEST]]) -> (Wide<N>, Wide<N>) {
    let (steps, rest) = x.scaled(4).split_integer();
    let h = rest.scaled(-4);
    let (linear, square) = ((h * Wide::from(steps)).scaled(-3).fraction(), (h * h).scaled(1));
    let mut multiple = (square * Wide::from(terms.len() as i64)).fraction();
    let (mut sum, mut previous) = (Fraction::ZERO, Fraction::ZERO);
    for term in terms.iter().rev() {
        let partial = Fraction::of(term).minus(multiple * previous);
        let next =
            if h.negative { partial.plus(linear * sum) } else { partial.minus(linear * sum) };
        (sum, previous) = (next, sum);
        multiple = multiple.minus(square.fraction());
    }
    let rise = Wide::entry(&WIDE_SLOPES, steps) * h * Wide::normalized(false, 1, sum);
    (Wide::entry(&WIDE_COMPLEMENTS, steps), rise)
}

/// erfc x = e^(-x^2) / √π / (x + (1/2) / (x + (2/2) / (x + ...))), from the innermost level out.
fn by_fraction<const N: usize>(x: Wide<N>) -> Wide<N> {
    // Level k gains a factor of (√(x^2 + 2k) + x) / (√(x^2 + 2k) - x).
    let levels = 5 * N as i64 + Wide::from(48 * (N * N) as i64).rough_quotient(x);
    let (numerator, denominator) = (1..=levels).rfold((x, Wide::ONE), |(above, below), k| {
        (x * above + Wide::from(k).scaled(-1) * below, above)
    });
    exp::<E, N>(-x * x) * WIDE_INVERSE_SQRT_PI.resized() * denominator / numerator
}

/// `whole` - erfc |x|.
pub fn minus_complement<const N: usize>(whole: i64, x: Wide<N>) -> Wide<N> {
    let terms = if whole == 0 { WIDE_ERFC.terms::<N>() } else { WIDE_ERF.terms::<N>() };
    let (start, rise) = if x.exponent <= 3 {
        by_series(x.abs(), terms)
    } else {
        (by_fraction(x.abs()), Wide::ZERO)
    };
    Wide::from(whole) - start + rise
}
