//! Conversions from and to integers and the narrow formats.

use super::{U256, Wide};
use crate::numeric::{Direction, Rounding};

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
/// The smallest subnormal `f64` is 2 to this power.
const LEAST_POWER: i32 = f64::MIN_EXP - f64::MANTISSA_DIGITS as i32;

/// A number this many of its last bits from a tie, a relative 2^-224, is rounded as a tie.
const NOISE_BITS: u32 = 32;

/// Where a number goes that is too close to a tie to tell from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    /// It is the tie.
    ToEven,
    /// Its magnitude is known to be below the tie's.
    TowardZero,
    /// Its magnitude is known to be above the tie's.
    AwayFromZero,
}

impl From<i64> for Wide {
    fn from(integer: i64) -> Self {
        let significand = U256 { high: integer.unsigned_abs().into(), low: 0 };
        Self::normalized(integer < 0, 128, significand)
    }
}

/// Exact for finite numbers. The others become numbers from 2^1024 on.
impl From<f64> for Wide {
    fn from(x: f64) -> Self {
        let magnitude = x.to_bits() & (u64::MAX >> 1);
        let binade = (magnitude >> FRACTION_BITS).saturating_sub(1);
        let integer = Self::from((magnitude - (binade << FRACTION_BITS)) as i64);
        integer.scaled(binade as i32 + LEAST_POWER).with_sign(x.is_sign_negative())
    }
}

impl Wide {
    /// The nearest integer modulo 2^64, and the exact remainder, of magnitude at most 1/2.
    pub fn split_integer(self) -> (i64, Self) {
        let Ok(integer_bits) = u32::try_from(self.exponent) else { return (0, self) };
        let integer = match integer_bits.checked_sub(U256::BITS as u32) {
            Some(zeros) => self.significand << zeros,
            None => self.significand >> (U256::BITS as u32 - integer_bits),
        };
        let fraction = self.significand << integer_bits;
        let up = fraction.top_bit();
        let nearest = (integer.low as i64).wrapping_add(up.into());
        let distance = if up { U256::ZERO.wrapping_sub(fraction) } else { fraction };
        let remainder = Self::normalized(self.negative != up, 0, distance);
        (if self.negative { nearest.wrapping_neg() } else { nearest }, remainder)
    }

    /// A number of the format, or an infinity. See [`Tie::ToEven`].
    #[inline]
    pub fn round(self, to: Rounding) -> f64 {
        self.round_with(Tie::ToEven, to)
    }

    pub fn round_with(self, tie: Tie, Rounding { format, direction }: Rounding) -> f64 {
        let last_place = self.exponent.max(2 - format.max_exponent) - format.precision as i32;
        let (nearest, remainder) = self.abs().scaled(-last_place).split_integer();
        let noise = Self::pow2((format.precision + NOISE_BITS) as i32 - U256::BITS);
        let units = if direction != Direction::Nearest {
            let away = direction == if self.negative { Direction::Down } else { Direction::Up };
            let moves = !remainder.magnitude_below(noise) && remainder.negative != away;
            nearest + if away { i64::from(moves) } else { -i64::from(moves) }
        } else if (Self::pow2(-1) - remainder.abs()).magnitude_below(noise) {
            let below = nearest - i64::from(remainder.negative);
            match tie {
                Tie::ToEven => below + (below & 1),
                Tie::TowardZero => below,
                Tie::AwayFromZero => below + 1,
            }
        } else {
            nearest
        };
        let rounded = Self::from(units).scaled(last_place);
        let overflows = rounded.exponent > format.max_exponent + 1;
        let magnitude = if overflows { f64::INFINITY.to_bits() } else { rounded.double_bits() };
        f64::from_bits(magnitude | u64::from(self.negative) << 63)
    }

    /// The encoding of a magnitude that is an `f64`.
    fn double_bits(self) -> u64 {
        let last_place = (self.exponent - f64::MANTISSA_DIGITS as i32).max(LEAST_POWER);
        let units = self.scaled(-last_place).split_integer().0 as u64;
        units + (((last_place - LEAST_POWER) as u64) << FRACTION_BITS)
    }
}
