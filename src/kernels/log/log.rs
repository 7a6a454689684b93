//! `log`, `log2` and `log10`. `fast.rs` and `estimates.rs` derive the bounds.

use super::{estimates::*, fast::*, wide};
use crate::kernels::prelude::*;

pub struct Logarithm<B>(PhantomData<B>);

#[inline(always)]
fn of_single<B: Base, L: Lanes>(x: Bits<L>) -> Real<L> {
    if B::IS_NATURAL {
        let (k, f) = reduced(x, NATURAL_START);
        return B::plus_steps(k, (f * f).fma(tail::<B, L>(f), f));
    }
    let (k, f) = reduced(x, SYMMETRIC_START);
    let low = if B::IS_BINARY { f * B::SLOPE.lo } else { f.fma(B::SLOPE.lo, k * B::STEP.lo) };
    B::plus_steps(k, f.fma(B::SLOPE.hi, (f * f).fma(tail::<B, L>(f), low)))
}

#[inline(always)]
fn log<B: Base, L: Lanes>(x: Bits<L>) -> Real<L> {
    if L::SINGLE { of_single::<B, L>(x) } else { Reduced::new::<B>(x).log::<B>(None) }
}

impl<B: Base> Kernel for Logarithm<B> {
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 4);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        not_ordinary(x)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        log::<B, L>(x.bits())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(x.is_negative(), number!(f64::NAN))
            .and(x.is_positive_infinity(), x)
            .and(x.equals(0.0), number!(f64::NEG_INFINITY))
            .and(x.equals(1.0), 0.0)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        log::<B, L>(normalized(x))
    }
}

impl<B: Base> Estimator for Logarithm<B> {
    const ACCURATE_BITS: u32 = SHORT_LOG_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        short_log::<B, _>(x.widen())
    }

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
        in_base::<B, L>(ln(normalized(x)).value).unscaled()
    }

    #[inline(always)]
    fn close<L: Lanes>(x: Real<L>) -> Known<L> {
        near_one::<B, L>(x - 1.0)
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        integral::<B, L>(x)
    }
}

impl<B: Base> WideForm for Logarithm<B> {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::in_base::<B, N>(wide::ln(x))
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        (wide::exact_inverse::<B>(boundary)? == x).then_some(Equal)
    }
}
