//! `nextafter`, `nextup` and `nextdown`.

use super::{Fault, Report, is_nan, magnitude, sign_bit, sum};
use crate::lanes::Float;

/// The number after `x` in a direction, for an `x` that is not already the last.
#[inline(always)]
fn step<T: Float>(x: T, upward: bool) -> T {
    if magnitude(x) == 0 {
        return T::from_raw(if upward { 1 } else { T::SIGN_BIT | 1 });
    }
    let toward_zero = upward == (sign_bit(x) != 0);
    T::from_raw(x.to_raw() + 1 - 2 * u64::from(toward_zero))
}

#[inline(always)]
pub fn nextup<T: Float>(x: T) -> T {
    if is_nan(x) || x.to_raw() == T::EXPONENT_MASK { sum(x, x) } else { step(x, true) }
}

#[inline(always)]
pub fn nextdown<T: Float>(x: T) -> T {
    -nextup(-x)
}

#[inline(always)]
pub fn nextafter<T: Float>(x: T, y: T, report: impl Report) -> T {
    if x.partial_cmp(&y).is_none() {
        return sum(x, y);
    }
    // Compared as integers, since denormals-are-zero would make all subnormals equal.
    let signed = |x: T| if sign_bit(x) == 0 { magnitude(x) as i64 } else { -(magnitude(x) as i64) };
    if signed(x) == signed(y) {
        return y;
    }
    let next = step(x, signed(x) < signed(y));
    match next.to_raw() & T::EXPONENT_MASK {
        0 => report(if magnitude(x) == 0 { Fault::Subnormal } else { Fault::Underflow }),
        exponent if exponent == T::EXPONENT_MASK => report(Fault::Overflow),
        _ => {}
    }
    next
}
