//! Polynomial evaluation. Coefficients start with the constant term.
//!
//! The scheme decides the rounding errors, so a kernel names one and every back end follows it.

use crate::lanes::{Constant, Lanes, Number, Real};

const MAX_TERMS: usize = 32;

/// Horner's rule on every `stride`-th coefficient from `first` on.
#[inline(always)]
fn strided<L: Lanes>(x: Real<L>, coefficients: &[Number], first: usize, stride: usize) -> Real<L> {
    let steps = (coefficients.len() - 1 - first) / stride;
    let mut sum = Real::splat(coefficients[first + steps * stride]);
    for step in (0..steps).rev() {
        sum = sum.fma(x, coefficients[first + step * stride]);
    }
    sum
}

impl<L: Lanes> Real<L> {
    /// Horner's rule: the fewest instructions and the longest chain.
    #[inline(always)]
    pub fn horner<'a>(self, coefficients: impl Constant<&'a [Number]>) -> Self {
        strided(self, coefficients.of::<L>(), 0, 1)
    }

    /// The even and the odd terms as two chains in the square, which the optimiser shares with the
    /// caller's.
    #[inline(always)]
    pub fn even_odd<'a>(self, coefficients: impl Constant<&'a [Number]>) -> Self {
        let (coefficients, square) = (coefficients.of::<L>(), self * self);
        strided(square, coefficients, 1, 2).fma(self, strided(square, coefficients, 0, 2))
    }

    /// Pairs of terms, then Horner's rule in the square: more accurate than `even_odd`.
    #[inline(always)]
    pub fn pairwise<'a>(self, coefficients: impl Constant<&'a [Number]>) -> Self {
        let (coefficients, square) = (coefficients.of::<L>(), self * self);
        let last = (coefficients.len() - 1) / 2;
        let mut sum = self.horner(&coefficients[2 * last..]);
        for pair in (0..last).rev() {
            sum = sum.fma(square, self.horner(&coefficients[2 * pair..][..2]));
        }
        sum
    }

    /// Estrin's scheme: the shortest chain, for one multiplication a level. Up to 32 terms.
    #[inline(always)]
    pub fn estrin<'a>(self, coefficients: impl Constant<&'a [Number]>) -> Self {
        let coefficients = coefficients.of::<L>();
        let mut terms = [self; MAX_TERMS];
        for index in 0..coefficients.len() {
            terms[index] = Self::splat(coefficients[index]);
        }
        let (mut count, mut power) = (coefficients.len(), self);
        // Written out, as the optimiser unrolls only loops whose length it can see.
        estrin_level(&mut terms, &mut count, &mut power);
        estrin_level(&mut terms, &mut count, &mut power);
        estrin_level(&mut terms, &mut count, &mut power);
        estrin_level(&mut terms, &mut count, &mut power);
        estrin_level(&mut terms, &mut count, &mut power);
        terms[0]
    }
}

#[inline(always)]
fn estrin_level<L: Lanes>(
    terms: &mut [Real<L>; MAX_TERMS],
    count: &mut usize,
    power: &mut Real<L>,
) {
    for index in 0..*count / 2 {
        terms[index] = terms[2 * index + 1].fma(*power, terms[2 * index]);
    }
    terms[*count / 2] = terms[if *count % 2 == 1 { *count - 1 } else { 0 }];
    *count = count.div_ceil(2);
    if *count > 1 {
        *power = *power * *power;
    }
}
