//! Floating-point numbers of 256 significant bits, in integer arithmetic.
//!
//! Nothing here raises a floating-point flag, depends on the floating-point environment, or panics.
//! An operation outside its domain, such as a division by zero, returns a meaningless number.

mod arithmetic;
mod convert;
mod significand;

pub use convert::Tie;
use significand::U256;

/// ±`significand` 2^(`exponent` - 256), with the top bit set unless it is zero.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    significand: U256,
    exponent: i32,
    negative: bool,
}

/// Far below any other number's, so that magnitudes order by exponent first.
const EXPONENT_OF_ZERO: i32 = -(1 << 29);

impl Wide {
    pub const ZERO: Self = Self::new(false, EXPONENT_OF_ZERO, 0, 0);
    pub const ONE: Self = Self::pow2(0);

    /// From the fields, for generated constants.
    pub const fn new(negative: bool, exponent: i32, high: u128, low: u128) -> Self {
        Self { significand: U256 { high, low }, exponent, negative }
    }

    pub const fn pow2(power: i32) -> Self {
        Self::new(false, power + 1, 1 << 127, 0)
    }

    #[inline(always)]
    fn normalized(negative: bool, exponent: i32, significand: U256) -> Self {
        if significand == U256::ZERO {
            return Self::ZERO.with_sign(negative);
        }
        let shift = significand.leading_zeros();
        Self { significand: significand << shift, exponent: exponent - shift as i32, negative }
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        !self.significand.top_bit()
    }

    /// Whether the sign is set, as it is in -0.
    #[inline]
    pub fn is_negative(self) -> bool {
        self.negative
    }

    /// The least `e` for which the magnitude is below 2^e.
    #[inline]
    pub fn exponent(self) -> i32 {
        self.exponent
    }

    #[inline]
    pub fn magnitude_below(self, other: Self) -> bool {
        (self.exponent, self.significand) < (other.exponent, other.significand)
    }

    #[inline]
    pub fn with_sign(self, negative: bool) -> Self {
        Self { negative, ..self }
    }

    #[inline]
    pub fn negated_if(self, condition: bool) -> Self {
        self.with_sign(self.negative != condition)
    }

    #[inline]
    pub fn abs(self) -> Self {
        self.with_sign(false)
    }

    /// Times 2^`power`.
    #[inline]
    pub fn scaled(self, power: i32) -> Self {
        if self.is_zero() { self } else { Self { exponent: self.exponent + power, ..self } }
    }
}
