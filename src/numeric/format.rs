//! Binary floating-point formats and rounding directions as values.

use crate::lanes::{Float, pow2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// Significant bits, the implicit one included.
    pub precision: u32,
    /// Finite numbers are below 2^(max_exponent + 1), normal ones at least 2^(1 - max_exponent).
    pub max_exponent: i32,
}

impl Format {
    pub const HALF: Self = Self { precision: 11, max_exponent: 15 };
    pub const SINGLE: Self = Self { precision: 24, max_exponent: 127 };
    pub const DOUBLE: Self = Self { precision: 53, max_exponent: 1023 };

    #[inline(always)]
    pub const fn of<T: Float>() -> Self {
        if T::SINGLE { Self::SINGLE } else { Self::DOUBLE }
    }

    #[inline(always)]
    pub const fn min_normal(self) -> f64 {
        pow2(1 - self.max_exponent)
    }
}

/// Which neighbour a number that is not representable becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Direction {
    /// The nearer one, or the even one of two that are equally near.
    Nearest,
    Down,
    Up,
    TowardZero,
}

/// The last rounding of a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounding {
    pub format: Format,
    pub direction: Direction,
}

impl Rounding {
    #[inline(always)]
    pub const fn nearest(format: Format) -> Self {
        Self { format, direction: Direction::Nearest }
    }
}
