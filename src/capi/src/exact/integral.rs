//! Rounding to an integer in integer arithmetic, which raises no inexact flag.

use super::instruction::cpu;
use super::{is_nan, magnitude, sign_bit, sum};
use crate::lanes::Float;
use core::ffi::c_long;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Down,
    Up,
    TowardZero,
    TiesToEven,
    TiesAway,
}

#[inline(always)]
pub fn to_integral<T: Float>(x: T, direction: Direction) -> T {
    let (bits, one) = (magnitude(x), T::from_f64(1.0).to_raw());
    let outward = direction == if sign_bit(x) == 0 { Direction::Up } else { Direction::Down };
    let exponent = (bits >> T::FRACTION_BITS).wrapping_sub(T::EXPONENT_BIAS);
    let rounded = if exponent < T::FRACTION_BITS.into() {
        let fraction = T::FRACTION_MASK >> exponent;
        let increment = match direction {
            Direction::TiesAway => fraction / 2 + 1,
            Direction::TiesToEven => fraction / 2 + u64::from(bits & (fraction + 1) != 0),
            _ => u64::from(outward) * fraction,
        };
        (bits + increment) & !fraction
    } else if bits < one {
        let half = T::from_f64(0.5).to_raw();
        one * u64::from(match direction {
            Direction::TiesAway => bits >= half,
            Direction::TiesToEven => bits > half,
            _ => outward && bits != 0,
        })
    } else {
        return if is_nan(x) { sum(x, x) } else { x };
    };
    T::from_raw(rounded | sign_bit(x))
}

#[inline(always)]
pub fn round<T: Float>(x: T) -> T {
    to_integral(x, Direction::TiesAway)
}

#[inline(always)]
pub fn lround<T: Float>(x: T) -> c_long {
    cpu::to_long(round(x))
}

#[inline(always)]
pub fn lrint<T: Float>(x: T) -> c_long {
    cpu::to_long(x)
}

/// # Safety
/// `integral` is valid for a write.
#[inline(always)]
pub unsafe fn modf<T: Float>(x: T, integral: *mut T) -> T {
    let whole = to_integral(x, Direction::TowardZero);
    // SAFETY: the caller's promise.
    unsafe { integral.write(whole) };
    if magnitude(x) == T::EXPONENT_MASK {
        return T::from_raw(sign_bit(x));
    }
    if magnitude(whole) == 0 {
        return x;
    }
    // The barrier keeps the subtraction from running on an infinity.
    super::sign::copysign(x - core::hint::black_box(whole), x)
}
