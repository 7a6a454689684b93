//! erfc x: a step from a table row for |x| < 8, with erfc(-x) = 2 - erfc x, and the asymptotic form
//! beyond.
//!
//! The step is at most 1/15 of the result. Error in ULP, in either format:
//!
//! | Last sum | Three roundings in the step | Series | Total |
//! |---|---|---|---|
//! | 0.5 | 0.21 | 0.08 | 0.79 |
//!
//! For negative x that shrinks to a quarter or less, and one more sum adds 0.5. The asymptotic form
//! errs by 0.57, or 0.79 where a subnormal result is rounded twice.

use super::{fast::*, generated::*, wide};
use crate::kernels::exp::estimates::{Parts, exp};
use crate::kernels::exp::fast::E;
use crate::kernels::prelude::*;

pub struct Erfc;

/// Below this magnitude the result rounds to 1.
const TINY: Number = number!(pow2(-26), pow2(-56));
const UNDERFLOW_LIMIT: ByFormat<f64> = ByFormat(10.06, 27.25);
const TWO: Number = number!(2.0);

/// erfc x for a double x from `TABLE_LIMIT` to 28, as e^(-x^2) / (x √π) times a series in v = 1 / x^2:
/// an estimate and the exponent of its scale.
///
/// The series' terms after the second are below 2^-12.4, and meet six roundings: 2^-62.8. Its
/// approximation, the exponential and the products add 2^-66.
#[inline(always)]
fn asymptotic<L: Lanes>(x: Real<L>) -> (Estimate<L>, Real<L>) {
    let (power, exponent) = exp(-DoubleWord::product(x, x));
    let quotient = 1.0 / x;
    let inverse = DoubleWord::new(quotient, quotient.fnma(x, 1.0) * quotient);
    let v = inverse * inverse;
    let rest = v.hi * v.hi.fma(v.hi.pairwise(ASYMPTOTIC_TAIL), 0.75);
    let linear = DoubleWord::product_plus(v.hi, -0.5, 1.0);
    let series = linear.plus_low(v.hi.fma(rest, v.lo * rest.fms(2.0, 0.5))).normalized();
    let value = inverse * DoubleWord::splat(INVERSE_SQRT_PI) * series * power.normalized();
    (Estimate::relative(value, pow2(-62)), exponent)
}

/// [`asymptotic`] for the kernel, which can round the series, as all but its first term is below 2^-7.
/// That costs 0.06 ULP in `f64`. Floats need only one word of the exponential too.
#[inline(always)]
fn far_tail<L: Lanes>(x: Real<L>) -> Real<L> {
    let x = x.widen();
    let (inverse, factor) = (1.0 / x, DoubleWord::splat(INVERSE_SQRT_PI));
    let (v, quotient) = (inverse * inverse, inverse * factor.hi);
    let series = v * v.fms(v.fma(v.pairwise(ASYMPTOTIC_TAIL), 0.75), 0.5);
    if L::SINGLE {
        return Real::narrow(Parts::new::<E>(-(x * x)).power() * quotient.fma(series, quotient));
    }
    let (power, exponent) = exp(-DoubleWord::product(x, x));
    let rest = quotient.fma(series, (quotient.fnma(x, factor.hi) + factor.lo) * inverse);
    let y = power.hi.fma(quotient, power.hi.fma(rest, power.lo * (quotient + rest)));
    Real::narrow(y.ldexp(exponent))
}

/// The lanes beyond the table, an argument for the table, and one for [`asymptotic`].
#[inline(always)]
fn divide<L: Lanes>(x: Real<L>) -> (Mask<L>, Real<L>, Real<L>) {
    let far = x.above(TABLE_LIMIT);
    (far, far.select(Erfc::BENIGN, x).opaque(), x.max(TABLE_LIMIT))
}

/// erfc x from erfc |x|.
#[inline(always)]
fn reflected<L: Lanes>(x: Real<L>, y: Real<L>) -> Real<L> {
    x.is_negative().keep(TWO) + y.xor(x.sign())
}

impl Kernel for Erfc {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), TABLE_LIMIT)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let Row { erfc, slope, d, t } = Row::nearest(x.abs());
        let step = d.fma(correction(t, d * d, ERFC_SERIES.of::<L>(), None), d);
        reflected(x, erfc.hi + slope.hi.fnma(step, erfc.lo))
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::near(x.magnitude_below(TINY), 1.0, -x)
            .and_limit(x.above(UNDERFLOW_LIMIT), 0.0, x)
            .and_limit(x.below(ByFormat(-4.5, -6.0)), TWO, x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let (far, near, large) = divide(x);
        if !far.any() {
            return Self::common(x);
        }
        far.select(far_tail(large), Self::common(near))
    }
}

impl Estimator for Erfc {
    /// A fifteenth of the series' error, and 2^-52 for the roundings.
    const ACCURATE_BITS: u32 = 35;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let Row { erfc, slope, d, t } = Row::nearest(x.widen().abs());
        let step = d.fma(correction(t, d * d, ERFC_SHORT_SERIES, None), d);
        reflected(x.widen(), slope.hi.fnma(step, erfc.hi))
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        Row::nearest(x.abs()).estimate(x.is_negative().keep(TWO), (-x).sign())
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let (far, near, large) = divide(x);
        if !far.any() {
            return Self::double(x).unscaled();
        }
        let (tail, exponent) = asymptotic(large);
        Estimate::select(far, tail, Self::double(near)).times_pow2(far.keep(exponent))
    }
}

impl WideForm for Erfc {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::minus_complement(if x.negative { 2 } else { 0 }, x).abs()
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        if boundary == Long::ONE {
            Some(x.sign().reverse())
        } else {
            (boundary == Long::pow2(1)).then_some(Less)
        }
    }
}
