//! `fdim`, and the maximum and minimum functions.

use super::{Fault, Report, is_finite, is_nan, magnitude, sum};
use crate::lanes::Float;

#[inline(always)]
pub fn fdim<T: Float>(x: T, y: T, report: impl Report) -> T {
    #[cold]
    #[inline(never)]
    fn of_huge<T: Float>(x: T, y: T, report: impl Report) -> T {
        if x <= y {
            return T::from_raw(0);
        }
        let difference = core::hint::black_box(x) - y;
        if is_finite(x) && is_finite(y) && !is_finite(difference) {
            report(Fault::Overflow);
        }
        difference
    }
    let top_binade = T::EXPONENT_MASK - (1 << T::FRACTION_BITS);
    if magnitude(x).max(magnitude(y)) >= top_binade {
        return of_huge(x, y, report);
    }
    // Without a branch. The magnitude drops the -0 that rounding downward makes of y - y.
    T::from_raw(magnitude(if x > y { x } else { y } - y))
}

/// The result where an argument is NaN and a number wins. With `EVEN_SIGNALLING`, it does so over
/// a signalling NaN too.
#[cold]
#[inline(never)]
fn number_over_nan<T: Float, const EVEN_SIGNALLING: bool>(x: T, y: T) -> T {
    let (nan, other) = if is_nan(x) { (x, y) } else { (y, x) };
    let quieted = core::hint::black_box(sum(nan, if is_nan(other) { other } else { nan }));
    let is_quiet = nan.to_raw() & T::QUIET_BIT != 0;
    if !is_nan(other) && (is_quiet || EVEN_SIGNALLING) { other } else { quieted }
}

/// The larger of two numbers, or the smaller, with -0 below +0. Only at zeros do the two choices
/// differ, and then in the sign alone.
#[inline(always)]
fn by_value<T: Float>(x: T, y: T, larger: bool) -> T {
    let choose = |x: T, y: T| if if larger { x > y } else { x < y } { x } else { y }.to_raw();
    T::from_raw(if larger { choose(x, y) & choose(y, x) } else { choose(x, y) | choose(y, x) })
}

#[inline(always)]
fn by_magnitude<T: Float>(x: T, y: T, larger: bool) -> T {
    let rank = |x: T| (x.to_raw() << (64 - T::WIDTH)).rotate_left(1) ^ 1;
    let winner = if larger { rank(x).max(rank(y)) } else { rank(x).min(rank(y)) };
    T::from_raw((winner ^ 1).rotate_right(1) >> (64 - T::WIDTH))
}

/// Each line names how numbers compare, whether the larger wins, and the result for a NaN.
macro_rules! extrema {
    ($($name:ident: $choose:ident, $larger:literal, $with_nan:expr;)*) => {$(
        #[inline(always)]
        pub fn $name<T: Float>(x: T, y: T) -> T {
            if x.partial_cmp(&y).is_none() { $with_nan(x, y) } else { $choose(x, y, $larger) }
        }
    )*};
}
extrema! {
    fmax: by_value, true, number_over_nan::<T, false>;
    fmin: by_value, false, number_over_nan::<T, false>;
    fmaximum: by_value, true, sum;
    fminimum: by_value, false, sum;
    fmaximum_num: by_value, true, number_over_nan::<T, true>;
    fminimum_num: by_value, false, number_over_nan::<T, true>;
    fmaximum_mag: by_magnitude, true, sum;
    fminimum_mag: by_magnitude, false, sum;
    fmaximum_mag_num: by_magnitude, true, number_over_nan::<T, true>;
    fminimum_mag_num: by_magnitude, false, number_over_nan::<T, true>;
}
