//! Exponentials of floats in `f64` lanes, for the float estimates.

use super::base::Base;
use super::constants::{WIDE_EVEN, WIDE_ODD};
use crate::kernels::prelude::*;

/// b^x = 2^n 2^f, where 2^±f - 1 = f^2 `odd` ± f `even`, each within a relative 2^-37.4.
///
/// For |x log2 b| <= 128, f is off by at most 2^-46, and for n = 0 by a relative 2^-52. The other
/// roundings add less than 2^-50.
pub struct Parts<W: Lanes> {
    pub n: Bits<W>,
    pub f: Real<W>,
    pub even: Real<W>,
    pub odd: Real<W>,
}

#[inline(always)]
pub fn parts<B: Base, W: Lanes>(x: Real<W>) -> Parts<W> {
    let (k, f) = if B::IS_TWO {
        (x + ROUNDER, x - x.round())
    } else {
        let k = x.fma(B::LOG2, ROUNDER);
        (k, x.fms(B::LOG2, k - ROUNDER))
    };
    Parts { n: k.bits(), f, even: (f * f).horner(WIDE_EVEN), odd: (f * f).horner(WIDE_ODD) }
}

impl<W: Lanes> Parts<W> {
    /// b^x. Of 2^f, the part that errs is at most 0.42.
    #[inline(always)]
    pub fn power(self) -> Real<W> {
        self.f.fma(self.f.fma(self.odd, self.even), 1.0).scale(self.n)
    }

    /// b^x - 1. The part that errs, 2^n (2^f - 1), is at most 1.42 times the result.
    #[inline(always)]
    pub fn power_minus_one(self) -> Real<W> {
        let scale = self.n.pow2();
        (scale * self.f).fma(self.f.fma(self.odd, self.even), scale - 1.0)
    }
}
