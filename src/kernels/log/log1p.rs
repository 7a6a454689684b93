//! log(1 + x) in any base.
//!
//! Doubles take the logarithm of the rounded sum u, and add (1 + x - u) / u to its tail, so the
//! error is that of `Reduced`. Where x is so small that the two cancel, the natural logarithm
//! rounds a term of half the result's size twice and its sums are exact: 0.5 ULP.
//!
//! Tiny arguments give SLOPE x with one word of SLOPE: 0.5 + 0.4 ULP. In the other bases than e,
//! floats go through `f64` lanes: 0.501 ULP.

use super::{estimates::*, fast::*, wide};
use crate::kernels::prelude::*;

pub struct LogarithmOfOnePlus<B>(PhantomData<B>);

/// Below this, ln(1 + x) rounds to x, and x^2 no longer matters in any base.
const TINY: Number = number!(pow2(-29), pow2(-60));

/// ln(1 + x), with f = 2^-k x - (1 - 2^-k). The signs are those that keep a zero's.
#[inline(always)]
fn single_ln_1p<L: Lanes>(x: Real<L>) -> Real<L> {
    // The range starts one float later, as f would not be exact for an x just below 1/2.
    const END: Number = pattern!(NATURAL_START.raw.0 + 1 + f32::FRACTION_MASK);
    const SIGN_AND_EXPONENT: Number = pattern!(!f32::FRACTION_MASK);
    const TWO: Number = number!(2.0);
    let negated = Bits::splat(END) - (x + 1.0).bits();
    let exponent = negated & SIGN_AND_EXPONENT;
    // 2^-k itself has no bits for the largest k.
    let twice_scale = (exponent + TWO).as_real();
    let f = (x.bits() + exponent).as_real() - twice_scale.fnma(0.5, 1.0);
    let minus_k = negated.shift_words_signed(23).to_real();
    minus_k.fnma(Natural::STEP.hi, (f * f).fma(tail::<Natural, L>(f), f))
}

impl<B: Base> Kernel for LogarithmOfOnePlus<B> {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        if !L::STRICT_FLAGS && (B::IS_NATURAL || L::SINGLE) {
            not_ordinary(x + 1.0)
        } else {
            tiny_or_not_ordinary(x)
        }
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let hi = x + 1.0;
        let sum = DoubleWord { hi, lo: x - (hi - 1.0) };
        match (L::SINGLE, B::IS_NATURAL) {
            (true, true) => single_ln_1p(x),
            (true, false) => Real::narrow(short_log_1p::<B, _>(x.widen())).or_sign_of(x),
            (false, true) if L::STRICT_FLAGS => ln_plus(hi.bits(), sum.lo / hi),
            (false, true) => ln_plus(hi.bits(), sum.lo / hi).or_sign_of(x),
            (false, false) => {
                let (reduced, small) = Reduced::of_one_plus::<B>(x, sum, hi);
                reduced.log::<B>(Some(small))
            }
        }
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        let unchanged = if B::IS_NATURAL { x.magnitude_below(TINY) } else { x.equals(0.0) };
        Known::near(unchanged | x.is_positive_infinity(), x, unchanged.keep(-x.abs()))
            .and(x.below(-1.0), f64::NAN)
            .and(x.equals(-1.0), f64::NEG_INFINITY)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        if B::IS_NATURAL || L::SINGLE {
            return Self::common(x);
        }
        let is_tiny = x.magnitude_below(TINY);
        let linear = is_tiny.keep(x).opaque() * B::SLOPE.hi;
        is_tiny.select(linear, Self::common((!is_tiny).keep(x).opaque()))
    }
}

#[inline(always)]
fn tiny_or_not_ordinary<L: Lanes>(x: Real<L>) -> Mask<L> {
    if L::STRICT_FLAGS {
        // Where the function is undefined, the sum may not raise inexact.
        return x.beyond(TINY, L::Float::MAX) | (x.is_negative() & !x.magnitude_below(1.0));
    }
    not_ordinary(x + 1.0) | x.magnitude_below(TINY)
}

impl<B: Base> Estimator for LogarithmOfOnePlus<B> {
    const ACCURATE_BITS: u32 = SHORT_LOG_BITS;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        tiny_or_not_ordinary(x)
    }

    /// The sum is exact, as x is not tiny, or it errs by 2^-53 where the result is above 10.
    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        short_log::<B, _>(x.widen() + 1.0)
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        in_base::<B, L>(ln_1p(x).value)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        if B::IS_NATURAL {
            return Self::double(x).unscaled();
        }
        let (linear, x) = NearZero { slope: B::SLOPE, limit: number!(pow2(-110)) }.separate(x);
        linear.or_estimate(Self::double(x).unscaled())
    }

    #[inline(always)]
    fn close<L: Lanes>(x: Real<L>) -> Known<L> {
        near_one::<B, L>(x)
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        let sum = DoubleWord::sum(x, 1.0);
        let known = integral::<B, L>(sum.hi);
        Known { lanes: known.lanes & sum.lo.equals(0.0), ..known }
    }
}

impl<B: Base> WideForm for LogarithmOfOnePlus<B> {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::in_base::<B, N>(wide::ln_1p(x))
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        match wide::exact_inverse::<B>(boundary) {
            Some(power) if power == x => Some(Greater),
            Some(power) => (power - x == Long::ONE).then_some(Equal),
            None => (B::IS_NATURAL && boundary == x).then(|| x.sign().reverse()),
        }
    }
}
