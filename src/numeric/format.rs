//! Binary floating-point formats and rounding directions as values.

use crate::lanes::{Direction, pow2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// Significant bits, the implicit one included.
    pub precision: u32,
    /// Finite numbers are below 2^(max_exponent + 1), normal ones at least 2^(1 - max_exponent).
    pub max_exponent: i32,
}

impl Format {
    #[cfg(feature = "capi")]
    pub const HALF: Self = Self { precision: 11, max_exponent: 15 };
    pub const SINGLE: Self = Self { precision: 24, max_exponent: 127 };
    pub const DOUBLE: Self = Self { precision: 53, max_exponent: 1023 };

    #[cfg(feature = "capi")]
    #[inline(always)]
    pub const fn of<T: crate::lanes::Float>() -> Self {
        if T::SINGLE { Self::SINGLE } else { Self::DOUBLE }
    }

    #[inline(always)]
    pub const fn min_normal(self) -> f64 {
        pow2(1 - self.max_exponent)
    }

    /// The distance from 1 to the next number.
    #[inline(always)]
    pub const fn epsilon(self) -> f64 {
        pow2(1 - self.precision as i32)
    }

    #[inline(always)]
    pub const fn max(self) -> f64 {
        (2.0 - self.epsilon()) * pow2(self.max_exponent)
    }
}

/// The last rounding of a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounding {
    pub format: Format,
    pub direction: Direction,
}
