//! The logarithms for `librvmath_cr`. `wide.rs` and `accurate.rs` derive the bounds.

use super::accurate::{self, RELATIVE_ERROR};
use super::log::Logarithm;
use super::log1p::{LogarithmOfOnePlus, TINY};
use super::table::{Reduced, plus_tail};
use super::{Base, normalized, not_ordinary, wide};
use crate::kernels::prelude::*;

/// A natural logarithm in base `B`. The product adds a relative error below 2^-70.
#[inline(always)]
fn in_base<B: Base, L: Lanes>(ln: DoubleWord<L>) -> Estimate<L> {
    let value = if B::IS_NATURAL { ln } else { DoubleWord::splat(B::SLOPE) * ln };
    Estimate::relative(value, RELATIVE_ERROR)
}

impl<B: Base> SingleEstimator for Logarithm<B> {
    const ACCURATE_BITS: u32 = wide::ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        wide::log::<B, _>(x.widen())
    }
}

impl<B: Base> DoubleEstimator for Logarithm<B> {
    /// Keeps the quadratic term in one word. That leaves 1 in 100 undecided next to 1 and hardly any
    /// elsewhere; `extended_double` takes those.
    ///
    /// The tail is below 0.73 r^2. The polynomial, four roundings and the rounding test cost 6 * 2^-53
    /// of that. The low words cost less than 2^-83 of the result.
    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let reduced = Reduced::new::<B>(x.bits());
        let (r, leading) = (reduced.r, reduced.leading::<B>());
        let linear = if B::IS_NATURAL {
            // The high word is a multiple of the last place of r, which serves as well as its size.
            DoubleWord::ordered_sum(leading.hi, r).plus_low(leading.lo)
        } else {
            DoubleWord::product_plus(r, B::SLOPE.hi, leading.hi)
                .plus_low(r.fma(B::SLOPE.lo, leading.lo))
        };
        let error = (r * r).fma(number!(4.5 * pow2(-53)), linear.hi.abs() * number!(pow2(-83)));
        Estimate::absolute(DoubleWord::new(linear.hi, plus_tail(r, B::LONG_TAIL, linear.lo)), error)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        in_base::<B, L>(accurate::ln(normalized(x)).value).unscaled()
    }
}

#[inline(always)]
fn tiny_or_not_ordinary<L: Lanes>(x: Real<L>) -> Mask<L> {
    not_ordinary(x + 1.0) | x.magnitude_below(TINY)
}

impl<B: Base> SingleEstimator for LogarithmOfOnePlus<B> {
    const ACCURATE_BITS: u32 = wide::ACCURATE_BITS;

    #[inline(always)]
    fn rare_single<L: Lanes>(x: Real<L>) -> Mask<L> {
        tiny_or_not_ordinary(x)
    }

    /// The sum is exact, as x is not tiny, or it errs by 2^-53 where the result is above 10.
    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        wide::log::<B, _>(x.widen() + 1.0)
    }
}

impl<B: Base> DoubleEstimator for LogarithmOfOnePlus<B> {
    #[inline(always)]
    fn rare_double<L: Lanes>(x: Real<L>) -> Mask<L> {
        tiny_or_not_ordinary(x)
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        in_base::<B, L>(accurate::ln_1p(x).value)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        if B::IS_NATURAL {
            return Self::double(x).unscaled();
        }
        // There ln(1 + x) is x within 2^-81, and is scaled clear of the subnormal numbers.
        const LIFT: i32 = 200;
        let is_linear = x.magnitude_below(pow2(-80));
        let ln = accurate::ln_1p((!is_linear).keep(x).opaque()).value;
        let lifted = is_linear.keep(x).opaque() * pow2(LIFT);
        in_base::<B, L>(DoubleWord { hi: ln.hi + lifted, ..ln })
            .times_pow2(is_linear.keep(-LIFT as f64))
    }
}
