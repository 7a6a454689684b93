//! Wide sines and cosines, of an angle in quarter turns. They lose 16 bits: the reduction carries
//! one limb more than the result, and no `f64` is closer than 2^-62 to a multiple of π/2.

use super::generated::*;
use crate::kernels::prelude::*;
use crate::numeric::Fraction;

/// ±(`quarters` π/2 + `rest`), where |`rest`| <= π/4.
#[derive(Clone, Copy)]
pub struct Angle<const N: usize> {
    negative: bool,
    quarters: i64,
    rest: Wide<N>,
}

impl<const N: usize> Angle<N> {
    fn new(negative: bool, (quarters, fraction): (i64, Wide<N>)) -> Self {
        Self { negative, quarters: quarters & 3, rest: fraction * WIDE_PI.resized().scaled(-1) }
    }

    pub fn from_half_turns(x: Wide<N>) -> Self {
        Self::new(x.negative, x.abs().scaled(1).split_integer())
    }

    /// Of a number of one limb, which meets only the bits of 1/(2π) that give less than a turn.
    pub fn from_radians(x: Wide<N>) -> Self {
        let Ok(skipped) = usize::try_from(x.exponent) else {
            return Self::new(x.negative, (0, x.abs() * WIDE_TWO_OVER_PI.resized()));
        };
        let (mut low, mut high, mut carry) = ([0; N], 0, 0);
        for at in (0..N + 2).rev() {
            let pair = Fraction::<2>::of(&WIDE_TURNS[(skipped / 64).min(16) + at..]);
            (high, carry) =
                x.significand.0[0].carrying_mul((pair << (skipped % 64) as u32).0[0], carry);
            if (1..=N).contains(&at) {
                low[at - 1] = high;
            }
        }
        let rest = Wide::from((high << 2) as i64 >> 2) + Wide::normalized(false, 0, Fraction(low));
        Self::new(x.negative, (((high >> 61) as i64 + 1) >> 1, rest.scaled(-62)))
    }

    /// The sine or the cosine of `rest`.
    #[inline(always)]
    fn of_rest(self, cosine: bool) -> Wide<N> {
        let variable = -self.rest * self.rest;
        if cosine {
            WIDE_COS.times(Wide::ONE, variable)
        } else {
            WIDE_SIN.times(self.rest, variable)
        }
    }

    /// `y` with the sign of the sine in a quarter. A zero is positive.
    fn signed(y: Wide<N>, quarters: i64) -> Wide<N> {
        if y.is_zero() { Wide::ZERO } else { y.negated_if(quarters & 2 != 0) }
    }

    pub fn sin(self) -> Wide<N> {
        Self::signed(self.of_rest(self.quarters & 1 == 1), self.quarters).negated_if(self.negative)
    }

    pub fn cos(self) -> Wide<N> {
        Self { negative: false, quarters: self.quarters + 1, ..self }.sin()
    }

    /// Both, with no branch between the two series, so that they overlap.
    pub fn sin_cos(self) -> (Wide<N>, Wide<N>) {
        let (both, odd) = ([self.of_rest(false), self.of_rest(true)], self.quarters as usize & 1);
        let sin = Self::signed(both[odd], self.quarters).negated_if(self.negative);
        (sin, Self::signed(both[odd ^ 1], self.quarters + 1))
    }

    pub fn tan(self) -> Wide<N> {
        let (sin, cos) = self.sin_cos();
        sin / cos
    }
}

/// [`WideForm::side`] for sin πx and cos πx.
pub fn side_in_half_turns(x: Long, boundary: Long) -> Option<Ordering> {
    (boundary.abs() == Long::ONE).then(|| if x.scaled(1).is_integer() { Equal } else { Less })
}
