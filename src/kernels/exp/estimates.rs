//! Exponentials beyond the format's precision. Floats take a polynomial in `f64` lanes. Doubles take
//! two words: 2^(n/256) from a table, times e^r for |r| < 2^-9.52.

use super::{fast::*, generated::*};
use crate::kernels::prelude::*;

/// For a float x in `f64` lanes, b^x = 2^n 2^f,
/// where 2^±f - 1 = f^2 `odd` ± f `even`, each within a relative 2^-37.4.
///
/// For |x log2 b| <= 128, f is off by at most 2^-46, and for n = 0 by a relative 2^-52. The other
/// roundings add less than 2^-50.
pub struct Parts<D: Lanes> {
    pub n: Exponent<D>,
    pub f: Real<D>,
    pub even: Real<D>,
    pub odd: Real<D>,
}

impl<D: Lanes> Parts<D> {
    #[inline(always)]
    pub fn new<B: Base>(x: Real<D>) -> Self {
        let n = match B::IS_TWO {
            true => Exponent::nearest(x),
            false => Exponent::of_sum(x.fma(B::LOG2, ROUNDER)),
        };
        let f = if B::IS_TWO { x.fraction() } else { x.fms(B::LOG2, n.value) };
        Self { n, f, even: (f * f).horner(SHORT_EVEN), odd: (f * f).horner(SHORT_ODD) }
    }

    /// b^x. Of 2^f, the part that errs is at most 0.42.
    #[inline(always)]
    pub fn power(self) -> Real<D> {
        self.f.fma(self.f.fma(self.odd, self.even), 1.0).scale(self.n)
    }

    /// b^x - 1. The part that errs, 2^n (2^f - 1), is at most 1.42 times the result.
    #[inline(always)]
    pub fn power_minus_one(self) -> Real<D> {
        let scale = Real::splat(1.0).scale(self.n);
        (scale * self.f).fma(self.f.fma(self.odd, self.even), scale - 1.0)
    }
}

/// The relative error of [`Fine::power`] and [`exp`].
///
/// Relative to the table entry t: the polynomial errs by 2^-70.6; rounding r (2^-62, times r) by
/// 2^-71.5; rounding r^2, the polynomial's value, the tail and the low word by 2^-74, 2^-72, 2^-74
/// and 2^-73; the dropped c r^2 / 2 is 2^-73; the reduction and the table err by less than 2^-93.
/// With 2^-73 for the rounding test, that is 2^-69.1.
pub const POWER_ERROR: f64 = pow2(-69);

/// The relative error of [`Fine::power_minus_one`].
///
/// In e^r - 1, the polynomial errs by 2^-73.5 |r|, and rounding r and the cubic term, which is below
/// 2^-21.6 |r|, by 2^-71.7 |r|. Multiplying by t and summing the low words adds 2^-73 |r|, and the
/// rounding test 2^-74.6 |r|. As t |r| is at most 1.01 times the result, that is 2^-70.8.
pub const MINUS_ONE_ERROR: f64 = pow2(-70);

/// 2^(n/256) = `value` (1 + `correction`).
#[derive(Clone, Copy)]
pub struct TableEntry<L: Lanes> {
    pub value: Real<L>,
    pub correction: Real<L>,
}

impl<L: Lanes> TableEntry<L> {
    /// For n modulo 256, so that `value` is in [1, 2).
    #[inline(always)]
    pub fn fraction(n: Bits<L>) -> Self {
        let [value, correction] = n.rows(&FRACTIONAL_POWERS.0);
        Self { value, correction }
    }

    /// For a normal `value`.
    #[inline(always)]
    pub fn whole(n: Bits<L>) -> Self {
        let entry = Self::fraction(n);
        Self { value: entry.value.add_to_exponent(n >> 8), ..entry }
    }
}

/// An argument that is reduced by [`Steps::Fine`].
#[derive(Clone, Copy)]
pub struct Fine<L: Lanes>(pub Reduced<L>);

impl<L: Lanes> Fine<L> {
    #[inline(always)]
    pub fn new<B: Base>(x: Real<L>) -> Self {
        Self(B::reduce(x, Steps::Fine))
    }

    /// For e^x, under the conditions of [`exp`].
    #[inline(always)]
    pub fn of_double_word(x: DoubleWord<L>) -> Self {
        let Reduced { k, r, .. } = E::reduce(x.hi, Steps::Fine);
        let r = r.plus_low(x.lo);
        Self(Reduced { k, r, rounded: r.rounded() })
    }

    #[inline(always)]
    pub fn n(self) -> Bits<L> {
        self.0.k.bits()
    }

    /// floor(n / 256).
    #[inline(always)]
    pub fn exponent(self) -> Real<L> {
        (self.0.k.and_bits(!255) - ROUNDER) * (1.0 / 256.0)
    }

    /// `entry` e^r. The low word is below 2^-20 times the high one.
    #[inline(always)]
    pub fn power(self, entry: TableEntry<L>) -> DoubleWord<L> {
        let (Reduced { r, rounded, .. }, TableEntry { value, correction }) = (self.0, entry);
        let small = correction.fma(rounded, r.lo + correction);
        let tail = (rounded * rounded).fma(rounded.pairwise(FINE_TAIL), small);
        let linear = DoubleWord::product_plus(value, r.hi, value);
        DoubleWord::new(linear.hi, value.fma(tail, linear.lo))
    }

    /// `entry` e^r - 1. The low word is below 2^-21 times the high one.
    #[inline(always)]
    pub fn power_minus_one(self, entry: TableEntry<L>) -> DoubleWord<L> {
        let (Reduced { r, rounded, .. }, TableEntry { value, correction }) = (self.0, entry);
        let quadratic = DoubleWord::product_plus(r.hi * 0.5, r.hi, r.hi);
        let small = correction.fma(quadratic.hi, r.lo.fma(r.hi, r.lo + correction) + quadratic.lo);
        let tail = (rounded * rounded * rounded).fma(rounded.pairwise(FINE_CUBIC_TAIL), small);
        let offset = DoubleWord::sum(value, number!(-1.0));
        let product = DoubleWord::product(value, quadratic.hi);
        let sum = DoubleWord::ordered_sum(offset.hi, product.hi);
        DoubleWord::new(sum.hi, value.fma(tail, sum.lo + (offset.lo + product.lo)))
    }
}

/// e^x as a value in [0.99, 2) and an exponent of two, within [`POWER_ERROR`], for |x.hi| < 1400
/// and |x.lo| < 2^-40.
#[inline(always)]
pub fn exp<L: Lanes>(x: DoubleWord<L>) -> (DoubleWord<L>, Real<L>) {
    let reduced = Fine::of_double_word(x);
    (reduced.power(TableEntry::fraction(reduced.n())), reduced.exponent())
}
