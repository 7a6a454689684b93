//! Exact remainders, in integers: no rounding mode, flag or flush-to-zero plays a part.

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

    /// The bits of the value, whose significand fits the format.
    #[inline(always)]
    pub fn pack<T: Float>(self) -> u64 {
        if self.significand == 0 {
            return 0;
        }
        // The exponent of a conversion counts bits faster than x86-64's own instruction.
        let converted = T::from_f64(self.significand as i64 as f64).to_raw();
        let offset =
            u64::from(self.exponent).wrapping_sub(T::EXPONENT_BIAS + u64::from(T::FRACTION_BITS));
        if (converted >> T::FRACTION_BITS).wrapping_add(offset) as i64 > 0 {
            converted.wrapping_add(offset << T::FRACTION_BITS)
        } else {
            self.significand << (self.exponent - 1)
        }
    }
}

/// The low bits of trunc(x / y), and the remainder, where x's exponent is not below y's.
#[inline(always)]
pub fn divide<T: Float>(x: Unpacked, y: Unpacked) -> (u64, Unpacked) {
    let (gap, divisor) = (x.exponent - y.exponent, y.significand.max(1));
    let (quotient, significand) = if gap < 64 - T::FRACTION_BITS {
        let dividend = x.significand << gap;
        (dividend / divisor, dividend % divisor)
    } else {
        divide_far(x.significand, gap, divisor)
    };
    (quotient, Unpacked { significand, exponent: y.exponent })
}

/// Long division of `dividend` 2^`gap`, 63 bits at a time.
#[inline(never)]
fn divide_far(dividend: u64, mut gap: u32, divisor: u64) -> (u64, u64) {
    let divisor = divisor.max(1);
    let (mut quotient, mut rest) =
        if dividend < divisor { (0, dividend) } else { (dividend / divisor, dividend % divisor) };
    while gap > 0 {
        let step = gap.min(63);
        let digit = ((u128::from(rest) << step) / u128::from(divisor)) as u64;
        rest = (rest << step).wrapping_sub(digit.wrapping_mul(divisor));
        quotient = (quotient << step).wrapping_add(digit);
        gap -= step;
    }
    (quotient, rest)
}

/// `fmod` for a finite `x` and a `y` that is neither zero nor NaN.
#[inline(always)]
pub fn truncated<T: Float>(x: T, y: T) -> T {
    let (a, b) = (x.to_raw() & !T::SIGN_BIT, y.to_raw() & !T::SIGN_BIT);
    if a < b {
        return x;
    }
    let (_, rest) = divide::<T>(Unpacked::new::<T>(a), Unpacked::new::<T>(b));
    T::from_raw(rest.pack::<T>() | (x.to_raw() ^ a))
}

/// `remquo` under the same conditions. Like glibc's, the quotient is 3 bits of the truncated one,
/// plus one if it was rounded up.
#[inline(always)]
pub fn nearest<T: Float>(x: T, y: T) -> (T, i32) {
    let (a, b) = (x.to_raw() & !T::SIGN_BIT, y.to_raw() & !T::SIGN_BIT);
    let (dividend, mut divisor) = (Unpacked::new::<T>(a), Unpacked::new::<T>(b));
    if divisor.exponent > dividend.exponent {
        if divisor.exponent > dividend.exponent + 1 || b == T::EXPONENT_MASK {
            return (x, 0);
        }
        divisor = Unpacked { significand: 2 * divisor.significand, exponent: dividend.exponent };
    }
    let (quotient, mut rest) = divide::<T>(dividend, divisor);
    let rounds_up = 2 * rest.significand + (quotient & 1) > divisor.significand;
    rest.significand = rest.significand.min(divisor.significand - rest.significand);
    let sign = (x.to_raw() ^ a) ^ (u64::from(rounds_up) * T::SIGN_BIT);
    let quotient = (quotient & 7) as i32 + i32::from(rounds_up);
    let signs_agree = (x.to_raw() ^ y.to_raw()) & T::SIGN_BIT == 0;
    (T::from_raw(rest.pack::<T>() | sign), if signs_agree { quotient } else { -quotient })
}
