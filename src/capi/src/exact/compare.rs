//! `fdim`, and the maximum and minimum functions.

use super::{is_finite, is_nan, magnitude, sum};
use crate::lanes::Float;
use crate::report::set_errno;

#[inline(always)]
pub fn fdim<T: Float>(x: T, y: T) -> T {
    #[cold]
    #[inline(never)]
    fn of_huge<T: Float>(x: T, y: T) -> T {
        if x <= y {
            return T::from_raw(0);
        }
        let difference = core::hint::black_box(x) - y;
        if is_finite(x) && is_finite(y) && !is_finite(difference) {
            set_errno(libc::ERANGE);
        }
        difference
    }
    let top_binade = T::EXPONENT_MASK - (1 << T::FRACTION_BITS);
    if magnitude(x).max(magnitude(y)) >= top_binade {
        return of_huge(x, y);
    }
    // Without a branch. The magnitude drops the -0 that rounding downward makes of y - y.
    T::from_raw(magnitude(if x > y { x } else { y } - y))
}

/// The result where an argument is NaN and a number wins. With `even_signalling`, it does so over
/// a signalling NaN too.
#[cold]
#[inline(never)]
fn number_over_nan<T: Float>(x: T, y: T, even_signalling: bool) -> T {
    let (nan, other) = if is_nan(x) { (x, y) } else { (y, x) };
    let quieted = core::hint::black_box(sum(nan, if is_nan(other) { other } else { nan }));
    let is_quiet = nan.to_raw() & T::QUIET_BIT != 0;
    if !is_nan(other) && (is_quiet || even_signalling) { other } else { quieted }
}

#[inline(always)]
fn either_is_nan<T: Float>(x: T, y: T) -> bool {
    x.partial_cmp(&y).is_none()
}

#[inline(always)]
pub fn fmax<T: Float>(x: T, y: T) -> T {
    if either_is_nan(x, y) {
        number_over_nan(x, y, false)
    } else if x > y {
        x
    } else {
        y
    }
}

#[inline(always)]
pub fn fmin<T: Float>(x: T, y: T) -> T {
    if either_is_nan(x, y) {
        number_over_nan(x, y, false)
    } else if x < y {
        x
    } else {
        y
    }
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

macro_rules! extrema {
    ($($name:ident: $choose:ident, larger $larger:literal, numbers_win $numbers_win:literal;)*) => {$(
        #[inline(always)]
        pub fn $name<T: Float>(x: T, y: T) -> T {
            if either_is_nan(x, y) {
                return if $numbers_win { number_over_nan(x, y, true) } else { sum(x, y) };
            }
            $choose(x, y, $larger)
        }
    )*};
}
extrema! {
    fmaximum: by_value, larger true, numbers_win false;
    fminimum: by_value, larger false, numbers_win false;
    fmaximum_num: by_value, larger true, numbers_win true;
    fminimum_num: by_value, larger false, numbers_win true;
    fmaximum_mag: by_magnitude, larger true, numbers_win false;
    fminimum_mag: by_magnitude, larger false, numbers_win false;
    fmaximum_mag_num: by_magnitude, larger true, numbers_win true;
    fminimum_mag_num: by_magnitude, larger false, numbers_win true;
}
