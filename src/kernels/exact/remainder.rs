//! Exact remainders, in integers: no rounding mode, flag or flush-to-zero plays a part.

use super::{Report, biased_exponent, is_finite, is_nan, magnitude, sum, undefined};
use crate::lanes::Float;

/// A finite magnitude as `significand` times 2^(`exponent` - 1) times the least subnormal.
#[derive(Clone, Copy)]
pub struct Unpacked {
    pub significand: u64,
    /// The biased exponent, and 1 for a subnormal.
    pub exponent: u32,
}

impl Unpacked {
    #[inline(always)]
    pub fn new<T: Float>(magnitude: u64) -> Self {
        let exponent = ((magnitude >> T::FRACTION_BITS) as u32).max(1);
        Self { significand: magnitude - (u64::from(exponent - 1) << T::FRACTION_BITS), exponent }
    }
}

/// x = `quotient` y + `rest` in magnitude, where `rest` and `divisor` count units of
/// 2^(`exponent` - 1) times the least subnormal.
#[derive(Clone, Copy)]
struct Division {
    /// The low bits.
    quotient: u64,
    rest: u64,
    /// y, or anything above 2 x if y is.
    divisor: u64,
    exponent: u32,
}

impl Division {
    /// There is no branch on which is larger, which random data would mispredict.
    #[inline(always)]
    fn new<T: Float>(x: Unpacked, y: Unpacked) -> Self {
        let exponent = x.exponent.min(y.exponent);
        let (gap, divisor) =
            (x.exponent - exponent, y.significand << (y.exponent - exponent).min(2));
        let (quotient, rest) = if gap < 64 - T::FRACTION_BITS && divisor != 0 {
            let dividend = x.significand << gap;
            (dividend / divisor, dividend % divisor)
        } else {
            divide_far(x.significand, gap, divisor)
        };
        Self { quotient, rest, divisor, exponent }
    }

    /// `units` with the sign bit `sign`, where the unit is a normal number.
    #[inline(always)]
    fn normal_value<T: Float>(self, units: u64, sign: u64) -> T {
        let unit =
            T::from_raw(u64::from(self.exponent - T::FRACTION_BITS) << T::FRACTION_BITS | sign);
        T::from_f64(if T::SINGLE { (units as i32 as f32).into() } else { units as i64 as f64 })
            * unit
    }

    /// The same for any unit, in integers, so that flush-to-zero plays no part.
    #[inline(always)]
    fn value<T: Float>(self, units: u64, sign: u64) -> T {
        let room = (units.leading_zeros() + T::FRACTION_BITS).saturating_sub(63);
        let shift = if units == 0 { self.exponent - 1 } else { room.min(self.exponent - 1) };
        let exponent_bits = u64::from(self.exponent - 1 - shift) << T::FRACTION_BITS;
        T::from_raw((units.unbounded_shl(shift) + exponent_bits) | sign)
    }
}

/// Long division of `dividend` 2^`gap`, 62 bits at a time: the quotient's low bits, and the rest.
#[inline(never)]
fn divide_far(dividend: u64, mut gap: u32, divisor: u64) -> (u64, u64) {
    let divisor = divisor.max(1);
    // Each digit has to fit 64 bits. Only a subnormal divisor can be too small for that.
    let (mut quotient, mut rest) = if dividend / 2 < divisor {
        (0, dividend)
    } else {
        (dividend / divisor, dividend % divisor)
    };
    while gap > 0 {
        let step = gap.min(62);
        let digit = ((u128::from(rest) << step) / u128::from(divisor)) as u64;
        rest = (rest << step).wrapping_sub(digit.wrapping_mul(divisor));
        quotient = (quotient << step).wrapping_add(digit);
        gap -= step;
    }
    (quotient, rest)
}

/// Whether both are finite, and so large that their last places are normal numbers.
#[inline(always)]
fn are_ordinary<T: Float>(x: T, y: T) -> bool {
    let least = u64::from(T::FRACTION_BITS) + 1;
    let is_ordinary =
        |x: T| (biased_exponent(x) as u64).wrapping_sub(least) <= 2 * T::EXPONENT_BIAS - least;
    is_ordinary(x) && is_ordinary(y)
}

/// `fmod`, or with `NEAREST` `remquo`, for a finite `x` and a `y` that is neither zero nor NaN.
/// `ORDINARY` promises [`are_ordinary`].
///
/// Like glibc's, the quotient is 3 bits of the truncated one, plus one if it was rounded up.
#[inline(always)]
pub(super) fn divided<T: Float, const NEAREST: bool, const ORDINARY: bool>(x: T, y: T) -> (T, i32) {
    let unpack = |x: T| match ORDINARY {
        true => Unpacked {
            significand: x.to_raw() & T::FRACTION_MASK | 1 << T::FRACTION_BITS,
            exponent: biased_exponent(x) as u32,
        },
        false => Unpacked::new::<T>(magnitude(x)),
    };
    if !ORDINARY && (magnitude(x) == 0 || magnitude(y) == T::EXPONENT_MASK) {
        return (x, 0);
    }
    let division @ Division { quotient, rest, divisor, .. } =
        Division::new::<T>(unpack(x), unpack(y));
    let rounds_up = NEAREST && 2 * rest + (quotient & 1) > divisor;
    let units = if NEAREST { rest.min(divisor - rest) } else { rest };
    let sign = x.to_raw() & T::SIGN_BIT ^ (u64::from(rounds_up) * T::SIGN_BIT);
    let quotient = (quotient & 7) as i32 + i32::from(rounds_up);
    let signs_agree = (x.to_raw() ^ y.to_raw()) & T::SIGN_BIT == 0;
    (
        if ORDINARY { division.normal_value(units, sign) } else { division.value(units, sign) },
        if signs_agree { quotient } else { -quotient },
    )
}

/// The remainder for any arguments. Unless it is undefined, `store` gets the quotient.
#[inline(always)]
fn divide<T: Float, const NEAREST: bool>(
    x: T,
    y: T,
    store: impl FnOnce(i32),
    report: impl Report,
) -> T {
    #[cold]
    #[inline(never)]
    fn unusual<T: Float, const NEAREST: bool>(
        x: T,
        y: T,
        store: impl FnOnce(i32),
        report: impl Report,
    ) -> T {
        if is_nan(x) || is_nan(y) {
            return sum(x, y);
        }
        if !is_finite(x) || magnitude(y) == 0 {
            return undefined(report);
        }
        let (rest, quotient) = divided::<T, NEAREST, false>(x, y);
        store(quotient);
        rest
    }
    if !are_ordinary(x, y) {
        return unusual::<T, NEAREST>(x, y, store, report);
    }
    let (rest, quotient) = divided::<T, NEAREST, true>(x, y);
    store(quotient);
    rest
}

#[inline(always)]
pub fn fmod<T: Float>(x: T, y: T, report: impl Report) -> T {
    divide::<T, false>(x, y, drop, report)
}

#[inline(always)]
pub fn remainder<T: Float>(x: T, y: T, report: impl Report) -> T {
    divide::<T, true>(x, y, drop, report)
}

#[inline(always)]
pub fn remquo<T: Float>(x: T, y: T, quotient: &mut i32, report: impl Report) -> T {
    divide::<T, true>(x, y, |low_bits| *quotient = low_bits, report)
}
