//! Functions that read or change the exponent.

use super::unrounded::Unrounded;
use super::{Fault, Report, biased_exponent, is_finite, magnitude, sum};
use crate::lanes::Float;
use core::hint::black_box;

#[inline(always)]
fn is_normal_exponent<T: Float>(biased: i64) -> bool {
    (biased.wrapping_sub(1) as u64) < 2 * T::EXPONENT_BIAS
}

/// floor(log2 |x|), if `x` is finite and not zero.
#[inline(always)]
pub fn exponent_of<T: Float>(x: T) -> Option<i32> {
    if is_normal_exponent::<T>(biased_exponent(x)) {
        return Some(biased_exponent(x) as i32 - T::EXPONENT_BIAS as i32);
    }
    (is_finite(x) && magnitude(x) != 0).then(|| Unrounded::new(x).leading())
}

#[inline(always)]
pub fn scalbn<T: Float>(x: T, n: impl Into<i64>, report: impl Report) -> T {
    #[cold]
    #[inline(never)]
    fn at_extremes<T: Float>(x: T, n: i64, report: impl Report) -> T {
        if exponent_of(x).is_none() {
            return sum(x, x);
        }
        let exact = Unrounded::new(x);
        let y: T = Unrounded { exponent: exact.exponent + n.clamp(-5000, 5000) as i32, ..exact }
            .rounded(report);
        if exponent_of(y).is_none() {
            report(if is_finite(y) { Fault::Underflow } else { Fault::Overflow });
        }
        y
    }
    let (biased, n) = (biased_exponent(x), n.into());
    if is_normal_exponent::<T>(biased) && is_normal_exponent::<T>(biased.wrapping_add(n)) {
        return T::from_raw(x.to_raw().wrapping_add((n as u64) << T::FRACTION_BITS));
    }
    at_extremes(x, n, report)
}

#[inline(always)]
pub fn frexp<T: Float>(x: T, exponent: &mut i32) -> T {
    #[cold]
    #[inline(never)]
    fn of_abnormal<T: Float>(x: T, exponent: &mut i32) -> T {
        *exponent = exponent_of(x).map_or(0, |leading| leading + 1);
        scalbn(x, -*exponent, drop)
    }
    if !is_normal_exponent::<T>(biased_exponent(x)) {
        return of_abnormal(x, exponent);
    }
    *exponent = biased_exponent(x) as i32 + 1 - T::EXPONENT_BIAS as i32;
    T::from_raw(x.to_raw() & !T::EXPONENT_MASK | T::from_f64(0.5).to_raw())
}

#[inline(always)]
pub fn logb<T: Float>(x: T) -> T {
    match exponent_of(x) {
        Some(exponent) => T::from_f64(exponent.into()),
        None if magnitude(x) == 0 => T::from_f64(-1.0) / black_box(T::from_raw(0)),
        None => black_box(x) * x,
    }
}
