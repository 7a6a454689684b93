//! ln |Γ(x)|. Floats are evaluated in `f64` lanes, and err by 0.501 ULP. Doubles, in ULP:
//!
//! | Arguments | Last rounding | The rest | Total |
//! |---|---|---|---|
//! | In the table | 0.5 | 0.32 | 0.82 |
//! | Negative, where the terms cancel to no less than 2^-6.2 outside the zeros' rows | 0.5 | 0.04 | 0.54 |
//! | Others | 0.5 | 0.01 | 0.51 |

use super::constants::{LN_SQRT_TWO_PI, STIRLING_SERIES};
use super::reflection::{Reflection, SINE_ERROR, is_pole};
use super::table::{FIRST, LAST, Place, RELATIVE_ERROR};
use crate::kernels::log::{accurate::ln, normalized};
use crate::kernels::prelude::*;

pub struct Lgamma;

/// Every result is infinite from here on.
const OVERFLOW_LIMIT: ByFormat<f64> = ByFormat(pow2(122), pow2(1015));
/// Results for larger arguments are formed at the scale 2^-HUGE_SHIFT, at which none overflows.
const HUGE: f64 = pow2(900);
const HUGE_SHIFT: i32 = 64;

/// `a + b` within 2^-104 of the larger, and 2^-53 of their low words.
#[inline(always)]
fn add<L: Lanes>(a: DoubleWord<L>, b: DoubleWord<L>) -> DoubleWord<L> {
    DoubleWord::sum(a.hi, b.hi).plus_low(a.lo + b.lo)
}

/// ln Γ(a + shift) = a (ln a - 1) + (shift - 1/2) ln a + ln √(2π) + ..., for a >= `LAST`, within a
/// relative 2^-72. Where `a` is huge, `factor` is `a` scaled, and only the first term counts.
#[inline(always)]
fn stirling<L: Lanes>(a: Real<L>, factor: Real<L>, shift: Real<L>) -> DoubleWord<L> {
    let log = ln(a.bits()).value;
    let inverse = 1.0 / a.min(pow2(100)).opaque();
    let weight = shift - 0.5;
    let rest = inverse.fma((inverse * inverse).horner(STIRLING_SERIES), LN_SQRT_TWO_PI.lo);
    let small = DoubleWord::ordered_sum(log.hi * weight, LN_SQRT_TWO_PI.hi);
    let large = DoubleWord::new(log.hi - 1.0, log.lo) * factor;
    let sum = DoubleWord::ordered_sum(large.hi, small.hi);
    sum.plus_low(large.lo + (small.lo + log.lo.fma(weight, rest)))
}

/// An estimate for any `f64` lane that is not special, and the exponent of its scale.
#[inline(always)]
fn anywhere<L: Lanes>(x: Real<L>) -> (Estimate<L>, Real<L>) {
    let reflection = Reflection::new(x);
    let Reflection { magnitude, shifted, reflected, .. } = reflection;
    let (shift, large, huge) =
        (shifted.keep(1.0), magnitude.greater(LAST), magnitude.greater(HUGE));

    let (mut beside_zero, mut logarithm) = (Mask::none(), DoubleWord::new(0.0, 0.0));
    if !large.all() {
        let mut place = Place::of_sum(magnitude.min(LAST), shift);
        if reflected.any() {
            (beside_zero, place) = place.or_beside_zero(x);
        }
        logarithm = place.accurate(true);
    }
    if large.any() {
        let a = magnitude.max(LAST);
        let series = stirling(a, a * huge.select(pow2(-HUGE_SHIFT), 1.0), shift);
        logarithm = DoubleWord::select(large, series, logarithm);
    }
    let mut estimate = Estimate::relative(logarithm, RELATIVE_ERROR);

    let divided = shifted & !beside_zero;
    if divided.any() {
        let divisor = reflection.divisor();
        let log = ln(normalized(divisor.hi.abs()));
        let excess = divisor.lo / reflected.select(divisor.hi, 1.0).opaque();
        let value = add(reflection.signed(logarithm), -log.value.plus_low(excess));
        let error = estimate.error.abs() + log.error() + reflected.select(SINE_ERROR, pow2(-74));
        estimate = Estimate::select(divided, Estimate { value, error }, estimate);
    }
    (estimate, huge.keep(f64::from(HUGE_SHIFT)))
}

impl Kernel for Lgamma {
    const INTERLEAVE: ByFormat<usize> = ByFormat(1, 1);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.outside(FIRST, LAST)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        if L::SINGLE { Real::narrow(Self::single(x)) } else { Place::of(x).quick().rounded() }
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(is_pole(x) | x.magnitude_above(OVERFLOW_LIMIT), f64::INFINITY).and_nan(x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        super::common_or::<Self, L>(
            x,
            #[inline(always)]
            |x| anywhere(x),
        )
    }

    #[inline(always)]
    fn fault(x: f64, y: f64, format: Format) -> Fault {
        match Fault::usual::<One>(x, y, format) {
            Fault::Underflow => Fault::None,
            Fault::Overflow if x.is_sign_negative() => Fault::Pole,
            _ if x == 0.0 => Fault::Pole,
            fault => fault,
        }
    }
}

impl SingleEstimator for Lgamma {
    const ACCURATE_BITS: u32 = 36;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        Place::of(x.widen()).short()
    }
}

impl DoubleEstimator for Lgamma {
    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        Estimate::relative(Place::of(x).accurate(false), RELATIVE_ERROR)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let (estimate, exponent) = anywhere(x);
        estimate.times_pow2(exponent)
    }
}
