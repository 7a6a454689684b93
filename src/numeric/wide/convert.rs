//! Conversions from and to integers and the narrow formats.

use super::{Fraction, Wide};
use crate::numeric::{Direction, Format, Rounding};
use core::cmp::Ordering;

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
/// The smallest subnormal `f64` is 2 to this power.
const LEAST_POWER: i32 = f64::MIN_EXP - f64::MANTISSA_DIGITS as i32;

impl<const N: usize> From<i64> for Wide<N> {
    #[inline(always)]
    fn from(integer: i64) -> Self {
        Wide::normalized(integer < 0, 64, Fraction([integer.unsigned_abs()])).resized()
    }
}

/// Exact for finite numbers. The others become numbers from 2^1024 on.
impl<const N: usize> From<f64> for Wide<N> {
    #[inline(always)]
    fn from(x: f64) -> Self {
        let magnitude = x.to_bits() & (u64::MAX >> 1);
        let binade = (magnitude >> FRACTION_BITS).saturating_sub(1);
        let integer = Self::from((magnitude - (binade << FRACTION_BITS)) as i64);
        integer.scaled(binade as i32 + LEAST_POWER).with_sign(x.is_sign_negative())
    }
}

impl<const N: usize> Wide<N> {
    /// The nearest integer modulo 2^64, and the exact remainder, of magnitude at most 1/2.
    #[inline(always)]
    pub fn split_integer(self) -> (i64, Self) {
        let Ok(integer_bits) = u32::try_from(self.exponent) else { return (0, self) };
        let integer = match integer_bits.checked_sub(64) {
            Some(excess) => (self.significand << excess).0[0],
            None => self.significand.0[0].unbounded_shr(64 - integer_bits),
        };
        let fraction = self.significand << integer_bits;
        let up = fraction.0[0] >> 63 == 1;
        let nearest = (integer as i64).wrapping_add(up.into());
        let distance = Fraction::ZERO.plus_or_minus(fraction, up);
        let remainder = Self::normalized(self.negative != up, 0, distance);
        (if self.negative { nearest.wrapping_neg() } else { nearest }, remainder)
    }

    pub fn is_integer(self) -> bool {
        self.significand << self.exponent.max(0) as u32 == Fraction::ZERO
    }

    /// The exponent of a unit in the last place of `format`, and how many bits of the first limb
    /// lie below half of that.
    fn last_place(self, format: Format) -> (i32, u32) {
        let place = self.exponent.max(2 - format.max_exponent) - format.precision as i32;
        (place, (63 + place - self.exponent) as u32)
    }

    /// The rounding of any number that is less than 2^`error` away. If they differ, the error is
    /// the boundary between them: a tie when rounding to nearest, otherwise a number of the format.
    #[inline(never)]
    pub fn round_within(self, error: i32, to: Rounding) -> Result<f64, Self> {
        let (place, below) = self.last_place(to.format);
        let margin = Fraction::of(&[1 << 63]) >> (self.exponent - error).max(1) as u32;
        let halves = |minus| {
            (self.significand >> 1).plus_or_minus(margin, minus).0[0].unbounded_shr(below - 1)
        };
        let (low, high) = (halves(true), halves(false));
        let crosses = low != high && (high & 1 == 1) == (to.direction == Direction::Nearest);
        let in_range = !self.is_zero() && self.exponent <= to.format.max_exponent + 2;
        if (crosses || error > place - 3) && in_range {
            return Err(Self::from(high as i64).scaled(place - 1).with_sign(self.negative));
        }
        Ok(self.round(to))
    }

    /// Rounds a magnitude that is barely less than this one, equal to it, or barely greater.
    #[inline(never)]
    pub fn round_beside(self, side: Ordering, to: Rounding) -> f64 {
        let nudge =
            Self::pow2(self.exponent + 8 - Self::BITS).with_sign(self.negative != side.is_lt());
        (if side.is_eq() { self } else { self + nudge }).round(to)
    }

    /// A number of the format, or in every direction an infinity if it overflows.
    #[inline(always)]
    fn round(self, to: Rounding) -> f64 {
        let (place, below) = self.last_place(to.format);
        let is_between = self.significand << 64u32.saturating_sub(below) != Fraction::ZERO;
        let quarters = 2 * self.significand.0[0].unbounded_shr(below) + u64::from(is_between);
        let bias = match (to.direction, self.negative) {
            (Direction::Nearest, _) => 1 + (quarters >> 2 & 1),
            (Direction::Up, false) | (Direction::Down, true) => 3,
            _ => 0,
        };
        let units = (quarters + bias) >> 2;
        // A carry out of the units goes into the exponent field.
        let shift = (53 - (self.exponent - place).max(1)).min(place - LEAST_POWER);
        let field = (place.min(f64::MAX_EXP) - LEAST_POWER - shift) as u64;
        let magnitude = match (units << shift) + (field << FRACTION_BITS) {
            _ if units == 0 => 0,
            bits if bits >> FRACTION_BITS > (to.format.max_exponent + 1023) as u64 => {
                f64::INFINITY.to_bits()
            }
            bits => bits,
        };
        f64::from_bits(magnitude | u64::from(self.negative) << 63)
    }
}
