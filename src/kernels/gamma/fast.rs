//! ln |Γ| from a polynomial about the nearest number of five significant bits.
//!
//! The zeros at 1 and 2 are such numbers, and each negative zero has a row of its own, so the
//! relative error is bounded everywhere. The generator checks the conditions of the exact sums.

use super::generated::*;
use crate::kernels::prelude::*;

/// The rows cover these arguments, and up to 8 more.
pub const FIRST: f64 = 0.0625;
pub const LAST: f64 = 1000.0;

/// The errors of [`Place::accurate`], with room for the rounding test. The second holds below 200.
pub const RELATIVE_ERROR: Number = number!(pow2(-66));
pub const ABSOLUTE_ERROR: f64 = pow2(-67);

/// The bits below a center's last.
const PLACE_BITS: u32 = 48;

/// A row, and the exact distance from its center, in `f64` lanes.
#[derive(Clone, Copy)]
pub struct Place<L: Lanes> {
    row: Bits<L>,
    d: Real<L>,
}

#[inline(always)]
fn row_and_center<L: Lanes>(x: Real<L>) -> (Bits<L>, Real<L>) {
    let rounded = x.bits() + pattern!(1 << (PLACE_BITS - 1));
    (rounded >> PLACE_BITS, (rounded & pattern!(u64::MAX << PLACE_BITS)).as_real())
}

/// `sum` d + `term`, where the product is at most half of the term.
#[inline(always)]
fn inner_step<L: Lanes>(sum: DoubleWord<L>, d: Real<L>, term: DoubleWord<L>) -> DoubleWord<L> {
    DoubleWord::product_plus(sum.hi, d, term.hi).plus_low(sum.lo.fma(d, term.lo))
}

/// The same, where the term is zero or no smaller than the product.
#[inline(always)]
fn outer_step<L: Lanes>(sum: DoubleWord<L>, d: Real<L>, term: DoubleWord<L>) -> DoubleWord<L> {
    let product = DoubleWord::product(sum.hi, d);
    let leading = DoubleWord::ordered_sum(term.hi, product.hi);
    DoubleWord::new(leading.hi, sum.lo.fma(d, (leading.lo + product.lo) + term.lo))
}

/// A cubic, as two pairs of terms.
#[inline(always)]
fn cubic<L: Lanes>(d: Real<L>, [c0, c1, c2, c3]: [Real<L>; 4]) -> Real<L> {
    (d * d).fma(d.fma(c3, c2), d.fma(c1, c0))
}

impl<L: Lanes> Place<L> {
    #[inline(always)]
    pub fn of(x: Real<L>) -> Self {
        let (row, center) = row_and_center(x);
        Self { row, d: x - center }
    }

    /// The place of `x + shift`, for a `shift` of 0 or 1, though the sum is not exact.
    #[inline(always)]
    pub fn of_sum(x: Real<L>, shift: Real<L>) -> Self {
        let (row, center) = row_and_center(x + shift);
        Self { row, d: x - (center - shift) }
    }

    /// The lanes of `x` that are within the reach of a negative zero's row, and `self` with their
    /// places instead.
    #[inline(always)]
    pub fn or_beside_zero(self, x: Real<L>) -> (Mask<L>, Self) {
        // The count of half units from -2. Any other lane meets a zero that is far from it.
        let x = x.max(-20.0).min(-1.0);
        let index = (x.fma(-2.0, -4.5) + ROUNDER).bits() & 31;
        let [center, reach] = index.rows(&ZEROS.0);
        let beside = (x - center).abs().less(reach);
        let row = beside.select_bits(index + FIRST_ZERO_ROW, self.row);
        (beside, Self { row, d: beside.select(x - center, self.d) })
    }

    /// Eight terms in one word, for floats. The roundings add 2^-50 to the table's bounds.
    #[inline(always)]
    pub fn short(self) -> Real<L> {
        let ([c0, c1, c2, c3, c4, c5, c6, c7, ..], d) = (self.row.rows(&ROWS.0), self.d);
        ((d * d) * (d * d)).fma(cubic(d, [c4, c5, c6, c7]), cubic(d, [c0, c1, c2, c3]))
    }

    /// The terms from d^4 on, over d^4, and the first four coefficients.
    #[inline(always)]
    fn tail_and_head(self) -> (Real<L>, [DoubleWord<L>; 4]) {
        let [c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, l0, l1, l2, l3] =
            self.row.rows(&ROWS.0);
        let d = self.d;
        let upper = d.fma(cubic(d, [c8, c9, c10, c11]), c7);
        let tail = d.fma((d * d).fma(upper, d.fma(c6, c5)), c4);
        let word = DoubleWord::<L>::new;
        (tail, [word(c0, l0), word(c1, l1), word(c2, l2), word(c3, l3)])
    }

    /// Only the first two terms in two words, for a positive argument. The others meet five
    /// roundings, are below 1/16 of the result, and are at most 1/16 where Γ is finite.
    #[inline(always)]
    pub fn quick(self) -> DoubleWord<L> {
        let ((tail, [c0, c1, c2, c3]), d) = (self.tail_and_head(), self.d);
        let curvature = d.fma(d.fma(tail, c3.hi), c2.hi);
        outer_step(DoubleWord::new(c1.hi, d.fma(curvature, c1.lo)), d, c0)
    }

    /// The first four terms in two words. `beside_zeros` admits places from [`Self::or_beside_zero`].
    #[inline(always)]
    pub fn accurate(self, beside_zeros: bool) -> DoubleWord<L> {
        let ((tail, [c0, c1, c2, c3]), d) = (self.tail_and_head(), self.d);
        let third = DoubleWord::product_plus(tail, d, c3.hi).plus_low(c3.lo);
        let slope = outer_step(inner_step(third, d, c2), d, c1);
        if !beside_zeros {
            return outer_step(slope, d, c0);
        }
        let product = slope * d;
        DoubleWord::sum(c0.hi, product.hi).plus_low(product.lo + c0.lo)
    }
}

/// The way to an argument outside the table, for any lane that is not special.
pub trait Anywhere: Estimator {
    /// A float's result, within a relative 2^-26.5.
    fn single_anywhere<D: Lanes>(x: Real<D>) -> Real<D>;

    /// Serves as [`Kernel::extended`].
    #[inline(always)]
    fn anywhere<L: Lanes>(x: Real<L>) -> Real<L> {
        let rare = Self::rare::<L>(x);
        if !rare.any() {
            return Self::common::<L>(x);
        }
        let y = if L::SINGLE {
            Real::narrow(Self::single_anywhere(x.widen()))
        } else {
            let Scaled { estimate, exponent } = Self::extended_double(x);
            estimate.value.rounded().ldexp(exponent.unwrap_or(Real::splat(0.0)))
        };
        if rare.all() {
            return y;
        }
        rare.select(y, Self::common::<L>(rare.select(Self::BENIGN, x).opaque()))
    }
}
