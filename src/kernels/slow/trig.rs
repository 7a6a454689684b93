//! Sine, cosine and tangent, from an angle in quarter turns. The functions of πx are within 2^-243.
//! The others reduce within an absolute 2^-250, and no `f64` is closer than 2^-62 to a multiple of
//! π/2, so they are within 2^-187.

use super::generated::{COS_SERIES, PI, SIN_SERIES, TWO_OVER_PI};
use super::kernel::{Cos, Sin, SinCos};
use super::odd;
use crate::kernels::SlowPath;
use crate::lanes::{One, Two};
use crate::numeric::{Rounding, Wide};

/// `quarters` π/2 + `rest`, where |`rest`| <= π/4.
#[derive(Clone, Copy)]
struct Angle {
    quarters: i64,
    rest: Wide,
}

impl Angle {
    fn from_quarters((quarters, fraction): (i64, Wide)) -> Self {
        Self { quarters, rest: fraction * PI.scaled(-1) }
    }

    fn from_half_turns(x: Wide) -> Self {
        Self::from_quarters(x.scaled(1).split_integer())
    }

    fn from_radians(x: Wide) -> Self {
        Self::from_quarters(TWO_OVER_PI.iter().fold((0, Wide::ZERO), |(quarters, sum), &part| {
            let (whole, fraction) = (x * part).split_integer();
            let (carry, sum) = (sum + fraction).split_integer();
            (quarters.wrapping_add(whole).wrapping_add(carry), sum)
        }))
    }

    /// A zero is positive.
    fn sin(self) -> Wide {
        let square = self.rest * self.rest;
        let value = if self.quarters & 1 == 0 {
            self.rest * square.horner(&SIN_SERIES)
        } else {
            square.horner(&COS_SERIES)
        };
        if value.is_zero() { Wide::ZERO } else { value.negated_if(self.quarters & 2 != 0) }
    }

    fn cos(self) -> Wide {
        Self { quarters: self.quarters.wrapping_add(1), ..self }.sin()
    }

    fn tan(self) -> Wide {
        self.sin() / self.cos()
    }
}

pub(super) fn sinpi(x: Wide) -> Wide {
    odd(x, |x| Angle::from_half_turns(x).sin())
}

unary! {
    Sin: |x| odd(x, |x| Angle::from_radians(x).sin());
    Cos: |x| Angle::from_radians(x).cos();
    Tan: |x| odd(x, |x| Angle::from_radians(x).tan());
    Sinpi: |x| sinpi(x);
    Cospi: |x| Angle::from_half_turns(x).cos();
    Tanpi: |x| odd(x, |x| Angle::from_half_turns(x).tan());
}

impl SlowPath<One, Two> for SinCos {
    #[inline(never)]
    fn rounded(x: f64, format: Rounding) -> (f64, f64) {
        (Sin::rounded(x, format), Cos::rounded(x, format))
    }
}
