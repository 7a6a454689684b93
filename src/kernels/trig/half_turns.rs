//! sinpi, cospi and tanpi. Reduction is exact; `quadrant` and `tangent` have the error budgets.

use super::NearZero;
use super::constants::PI;
use super::quadrant::sine_of_half_turns;
use super::radians::{Cos, TINY};
use super::reduction::*;
use super::tangent::tangent;
use crate::kernels::prelude::*;

pub struct Sinpi;
pub struct Cospi;
pub struct Tanpi;

pub const TIMES_PI: NearZero = NearZero(PI);

/// Tiny, large or not finite.
#[inline(always)]
pub fn out_of_range<L: Lanes>(x: Real<L>) -> Mask<L> {
    x.abs().outside(NearZero::LIMIT, HALF_TURN_LIMIT)
}

/// Zeros are exact, and infinities are poles.
#[inline(always)]
fn fault(x: f64, y: f64, format: Format) -> Fault {
    match Fault::usual::<One>(x, y, format) {
        Fault::Underflow => Fault::None,
        Fault::Overflow => Fault::Pole,
        other => other,
    }
}

/// sin(pi x), given an `angle` that differs from |x| by whole turns.
#[inline(always)]
fn sinpi<L: Lanes>(x: Real<L>, angle: Real<L>) -> Real<L> {
    sine_of_half_turns(half_turns(angle, QUADRANTS)).xor(x.sign())
}

impl Kernel for Sinpi {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        out_of_range(x)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        sinpi(x, x.abs())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(x.round().equals(x), x.sign()).and(x.is_infinite(), f64::NAN).and_nan(x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        TIMES_PI.or(
            x,
            #[inline(always)]
            |x| sinpi(x, within_turn(x.abs())),
        )
    }

    #[inline(always)]
    fn fault(x: f64, y: f64, format: Format) -> Fault {
        fault(x, y, format)
    }
}

impl Kernel for Cospi {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(TINY, HALF_TURN_LIMIT)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        sine_of_half_turns(half_turns(x, NEXT_QUADRANTS))
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Cos::special(x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        Self::common(within_turn(x))
    }

    #[inline(always)]
    fn fault(x: f64, y: f64, format: Format) -> Fault {
        fault(x, y, format)
    }
}

impl Kernel for Tanpi {
    const BENIGN: f64 = 0.125;

    /// Zeros and poles are rare too. Only an infinity raises a flag here, as its tangent does.
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        let distance = (x.round() - x).abs();
        out_of_range(x) | distance.equals(0.0) | distance.equals(0.5)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        tangent(half_turns_as_radians(x, OCTANTS))
    }

    /// Past an odd integer, the zero and the pole have the opposite sign.
    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        let ordinary = x.is_finite() & !x.magnitude_below(TINY);
        // In [-1, 1]; 0.25 stands for the tiny arguments, which are not special.
        let angle = within_turn(ordinary.select(x.abs(), 0.25).opaque());
        Known::new(angle.equals(0.0) | x.equals(0.0), x.sign())
            .and(angle.abs().equals(1.0), -x.sign())
            .and(angle.abs().equals(0.5), angle.sign().xor(x.sign()).xor(f64::INFINITY))
            .and(x.is_infinite(), f64::NAN)
            .and_nan(x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        TIMES_PI.or(
            x,
            #[inline(always)]
            |x| Self::common(within_turn(x)),
        )
    }

    #[inline(always)]
    fn fault(x: f64, y: f64, format: Format) -> Fault {
        fault(x, y, format)
    }
}
