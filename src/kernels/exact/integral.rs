//! Rounding to an integer in integer arithmetic, which raises no inexact flag.

use super::{copysign, is_nan, magnitude, sign_bit, sum};
use crate::lanes::{Direction, Float};

/// The exponent of `x`, if it has both integral and fractional bits.
#[inline(always)]
fn mixed_exponent<T: Float>(x: T) -> Option<u32> {
    let exponent =
        ((magnitude(x) >> T::FRACTION_BITS) as u32).wrapping_sub(T::EXPONENT_BIAS as u32);
    (exponent < T::FRACTION_BITS).then_some(exponent)
}

/// To nearest, a tie goes to even unless `TIES_AWAY`.
#[inline(always)]
pub fn to_integral<T: Float, const TIES_AWAY: bool>(x: T, direction: Direction) -> T {
    let outward = direction == if sign_bit(x) == 0 { Direction::Up } else { Direction::Down };
    if let Some(exponent) = mixed_exponent(x) {
        let half = T::QUIET_BIT >> exponent;
        let increment = match direction {
            Direction::Nearest if TIES_AWAY => half,
            Direction::Nearest => half - u64::from(x.to_raw() & (2 * half) == 0),
            _ => u64::from(outward) * (2 * half - 1),
        };
        return T::from_raw((x.to_raw() + increment) & (2 * half).wrapping_neg());
    }
    let (bits, half, one) = (magnitude(x), T::from_f64(0.5).to_raw(), T::from_f64(1.0).to_raw());
    if bits >= one {
        return if is_nan(x) { sum(x, x) } else { x };
    }
    let reaches_one = match direction {
        Direction::Nearest if TIES_AWAY => bits >= half,
        Direction::Nearest => bits > half,
        _ => outward && bits != 0,
    };
    T::from_raw((one * u64::from(reaches_one)) | sign_bit(x))
}

#[inline(always)]
pub fn modf<T: Float>(x: T, integral: &mut T) -> T {
    let whole = to_integral::<T, false>(x, Direction::TowardZero);
    *integral = whole;
    match mixed_exponent(x) {
        // Rounding downward makes -0 of a positive integer's difference.
        Some(_) => copysign(x - whole, x),
        None if magnitude(whole) == 0 => x,
        None if is_nan(x) => whole,
        None => T::from_raw(sign_bit(x)),
    }
}
