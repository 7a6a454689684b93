//! Exact binary values, and their rounding by the CPU itself, in its direction and with its flags.

use super::*;
use crate::lanes::pow2;

/// ±`significand` 2^`exponent`.
#[derive(Clone, Copy)]
pub struct Unrounded {
    pub negative: bool,
    pub significand: u128,
    pub exponent: i32,
}

impl Unrounded {
    /// A finite `x`.
    pub fn new<T: Float>(x: T) -> Self {
        let Unpacked { significand, exponent } = Unpacked::new::<T>(magnitude(x));
        let exponent = exponent as i32 - T::EXPONENT_BIAS as i32 - T::FRACTION_BITS as i32;
        Self { negative: sign_bit(x) != 0, significand: significand.into(), exponent }
    }

    /// The exponent of the leading bit.
    pub fn leading(self) -> i32 {
        self.exponent + 127 - self.significand.leading_zeros() as i32
    }

    /// The magnitude in units of 2^`exponent`, with an odd last bit if any were lost.
    fn in_units(self, exponent: i32) -> u128 {
        let shift = exponent.abs_diff(self.exponent);
        if exponent <= self.exponent {
            return self.significand.unbounded_shl(shift);
        }
        let kept = self.significand.unbounded_shr(shift);
        kept | u128::from(kept.unbounded_shl(shift) != self.significand)
    }

    /// A magnitude below 2^63, with this sign, converted by the CPU.
    fn converted<T: Float>(self, units: u128) -> T {
        let signed = black_box(if self.negative { -(units as i64) } else { units as i64 });
        T::from_f64(if T::SINGLE { (signed as f32).into() } else { signed as f64 })
    }

    /// Rounds a value that is not zero.
    pub fn rounded<T: Float>(self, report: impl Report) -> T {
        let (bias, leading) = (T::EXPONENT_BIAS as i32, self.leading());
        let significand = self.converted::<T>(self.in_units(leading - 62)) * T::from_f64(pow2(-62));
        let carried = i32::from(magnitude(significand) == T::from_f64(2.0).to_raw());
        if leading + carried > -bias {
            let exponent = leading.min(bias + 1);
            let scaled = significand * T::from_f64(pow2(exponent / 2));
            return black_box(scaled) * T::from_f64(pow2(exponent - exponent / 2));
        }
        // With the least normal number added, the conversion rounds at the subnormals' last place.
        let units = self.in_units(1 - bias - 62);
        let lifted = self.converted::<T>(units + (1 << 62));
        let tiny = T::from_raw(lifted.to_raw() - T::from_f64(pow2(62)).to_raw());
        if units.trailing_zeros() < 62 - T::FRACTION_BITS {
            report(Fault::Subnormal);
        }
        tiny
    }
}

/// `x * y + z` without the instruction. The `libm` crate's raises no underflow.
#[cfg(not(target_arch = "aarch64"))]
pub fn fma<T: Float>(x: T, y: T, z: T, report: impl Report) -> T {
    if is_finite(x) && is_finite(y) && !is_finite(z) {
        return sum(z, z);
    }
    if !is_finite(x) || !is_finite(y) || magnitude(x) == 0 || magnitude(y) == 0 {
        let total = black_box(sum(black_box(x) * y, z));
        // An invalid product must not replace the payload of z.
        return if is_nan(z) { sum(z, z) } else { total };
    }
    let [a, b, addend] = [x, y, z].map(Unrounded::new);
    let (significand, exponent) = (a.significand * b.significand, a.exponent + b.exponent);
    let product = Unrounded { negative: a.negative != b.negative, significand, exponent };
    if addend.significand == 0 {
        return product.rounded(report);
    }
    // 126 bits hold the larger term whole, and the smaller one too wherever they can cancel.
    let exponent = product.leading().max(addend.leading()) - 125;
    let signed =
        |term: Unrounded| term.in_units(exponent) as i128 * if term.negative { -1 } else { 1 };
    match signed(product) + signed(addend) {
        0 => sum(z, -z),
        total => Unrounded { negative: total < 0, significand: total.unsigned_abs(), exponent }
            .rounded(report),
    }
}
