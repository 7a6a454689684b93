//! ln |Γ(x)|. Floats are evaluated in `f64` lanes, and err by 0.501 ULP, or 0.7 where the terms
//! of a negative argument cancel. Doubles, in ULP:
//!
//! | Arguments | Last rounding | The rest | Total |
//! |---|---|---|---|
//! | In the table | 0.5 | 0.32 | 0.82 |
//! | Negative, where the terms cancel to no less than 2^-6.2 outside the zeros' rows | 0.5 | 0.04 | 0.54 |
//! | Others | 0.5 | 0.01 | 0.51 |

use super::{estimates::*, fast::*, wide};
use crate::kernels::log::estimates::{Quotient, ln};
use crate::kernels::log::fast::{Natural, normalized};
use crate::kernels::log::{self};
use crate::kernels::prelude::*;

pub struct Lgamma;

/// Every result is infinite from here on.
const OVERFLOW_LIMIT: ByFormat<f64> = ByFormat(pow2(122), pow2(1015));
/// No result overflows up to here. Beyond, doubles are formed at the scale 2^-HUGE_SHIFT.
const HUGE: ByFormat<f64> = ByFormat(pow2(120), pow2(900));
const HUGE_SHIFT: i32 = 64;

/// Whether the common path takes Stirling's series. Only one lane can branch to it for free.
#[inline(always)]
fn is_large_scalar<L: Lanes>(x: Real<L>) -> bool {
    L::BRANCHES && !x.less(LAST).all()
}

/// The place of Γ's argument in the table, and the lanes that need no reflection as they are beside
/// a zero.
#[inline(always)]
fn locate<L: Lanes>(x: Real<L>, reflection: Reflection<L>) -> (Mask<L>, Place<L>) {
    let place = Place::of_sum(reflection.magnitude.min(LAST), reflection.shift());
    if reflection.reflected.any() { place.or_beside_zero(x) } else { (Mask::none(), place) }
}

impl Anywhere for Lgamma {
    #[inline(always)]
    fn single_anywhere<D: Lanes>(x: Real<D>) -> Real<D> {
        let reflection = Reflection::new(x);
        let in_table = reflection.magnitude.less(LAST);
        let (beside_zero, place) = locate(x, reflection);
        let mut logarithm = place.short();
        if !in_table.all() {
            let series = short_stirling(reflection.magnitude, reflection.shift());
            logarithm = in_table.select(logarithm, series);
        }
        let divided = reflection.shifted & !beside_zero;
        if !divided.any() {
            return logarithm;
        }
        let log = Quotient::new(reflection.short_divisor().abs()).log::<Natural>();
        divided.select(logarithm.xor(reflection.sign()) - log, logarithm)
    }
}

impl Kernel for Lgamma {
    const INTERLEAVE: ByFormat<usize> = ByFormat(1, 1);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        if L::BRANCHES { x.outside(FIRST, HUGE) } else { x.outside(FIRST, LAST) }
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        if L::SINGLE {
            Real::narrow(Self::single(x))
        } else if is_large_scalar(x) {
            Self::double(x).value.rounded()
        } else {
            Place::of(x).quick().rounded()
        }
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(x.equals(1.0) | x.equals(2.0), 0.0)
            .and_limit(x.magnitude_above(OVERFLOW_LIMIT), f64::INFINITY, -x)
            .and(is_pole(x), f64::INFINITY)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        Self::anywhere(x)
    }
}

impl Estimator for Lgamma {
    const ACCURATE_BITS: u32 = 36;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        if is_large_scalar(x) {
            return short_stirling(x.widen(), Real::splat(0.0));
        }
        Place::of(x.widen()).short()
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let value = if is_large_scalar(x) {
            accurate_stirling(x, x, Real::splat(0.0))
        } else {
            Place::of(x).accurate(false)
        };
        Estimate::relative(value, RELATIVE_ERROR)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let reflection = Reflection::new(x);
        let Reflection { magnitude, shifted, reflected, .. } = reflection;
        let (in_table, huge) = (magnitude.less(LAST), magnitude.greater(HUGE));
        let (beside_zero, place) = locate(x, reflection);
        let mut logarithm = DoubleWord::new(0.0, 0.0);
        if in_table.any() {
            logarithm = place.accurate(true);
        }
        if !in_table.all() {
            let a = magnitude.max(LAST);
            let factor = a * huge.select(pow2(-HUGE_SHIFT), 1.0);
            let series = accurate_stirling(a, factor, reflection.shift());
            logarithm = DoubleWord::select(in_table, logarithm, series);
        }
        let mut estimate = Estimate::relative(logarithm, RELATIVE_ERROR);

        let divided = shifted & !beside_zero;
        if divided.any() {
            let (signed, divisor) = (logarithm.xor(reflection.sign()), reflection.divisor());
            let log = ln(normalized(divisor.hi.abs()));
            let log_lo = log.value.lo + divisor.lo / reflected.select(divisor.hi, 1.0).opaque();
            let value = DoubleWord::sum(signed.hi, -log.value.hi).plus_low(signed.lo - log_lo);
            // The last term covers the roundings of the low words too.
            let error =
                estimate.error.abs() + log.error() + reflected.select(SINE_ERROR, pow2(-74));
            estimate = Estimate::select(divided, Estimate { value, error }, estimate);
        }
        estimate.times_pow2(huge.keep(f64::from(HUGE_SHIFT)))
    }
}

impl WideForm for Lgamma {
    /// No `f64` but 1 and 2 has a result below 2^-55.
    const CANCELS: bool = true;

    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        let (divisor, logarithm) = wide::parts(x);
        if x == Wide::ONE || x == Wide::pow2(1) {
            Wide::ZERO
        } else {
            logarithm - log::wide::ln(divisor)
        }
    }
}
