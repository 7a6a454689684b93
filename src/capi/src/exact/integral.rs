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

/// The exponent of `x`, if it has both integral and fractional bits.
#[inline(always)]
fn mixed_exponent<T: Float>(x: T) -> Option<u32> {
    let exponent =
        ((magnitude(x) >> T::FRACTION_BITS) as u32).wrapping_sub(T::EXPONENT_BIAS as u32);
    (exponent < T::FRACTION_BITS).then_some(exponent)
}

#[inline(always)]
pub fn to_integral<T: Float>(x: T, direction: Direction) -> T {
    let outward = direction == if sign_bit(x) == 0 { Direction::Up } else { Direction::Down };
    if let Some(exponent) = mixed_exponent(x) {
        let half = T::QUIET_BIT >> exponent;
        let increment = match direction {
            Direction::TiesAway => half,
            Direction::TiesToEven => half - u64::from(x.to_raw() & (2 * half) == 0),
            _ => u64::from(outward) * (2 * half - 1),
        };
        return T::from_raw((x.to_raw() + increment) & (2 * half).wrapping_neg());
    }
    let (bits, half, one) = (magnitude(x), T::from_f64(0.5).to_raw(), T::from_f64(1.0).to_raw());
    if bits >= one {
        return if is_nan(x) { sum(x, x) } else { x };
    }
    let reaches_one = match direction {
        Direction::TiesAway => bits >= half,
        Direction::TiesToEven => bits > half,
        _ => outward && bits != 0,
    };
    T::from_raw((one * u64::from(reaches_one)) | sign_bit(x))
}

#[inline(always)]
pub fn round<T: Float>(x: T) -> T {
    if cfg!(target_arch = "aarch64") {
        cpu::to_integral(x, Direction::TiesAway)
    } else {
        to_integral(x, Direction::TiesAway)
    }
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
    match mixed_exponent(x) {
        // Rounding downward makes -0 of a positive integer's difference.
        Some(_) => super::sign::copysign(x - whole, x),
        None if magnitude(whole) == 0 => x,
        None if is_nan(x) => whole,
        None => T::from_raw(sign_bit(x)),
    }
}
