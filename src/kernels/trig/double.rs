//! Estimates of the `f64` functions, from a table of sines and cosines at multiples of pi/256.
//!
//! f(a + r) = f(a) + f'(a) r + r^2 (f(a) C(r^2) + f'(a) r S(r^2)), for f the sine or the cosine.
//! |f(a)| is at most twice the result, and |f'(a) r| at most once. The errors, in units of
//! u r^2 times the result, where u = 2^-53:
//!
//! | Source | Error |
//! |---|---|
//! | f(a) C: 1/4 for C, and 1/2 each for r^2, the two sums, the test and the low word of f(a) | 2 * 2.75 |
//! | f'(a) r S: 1/6 each for seven roundings and the low word of f'(a) | 1.34 |
//! | The low word of r, at most 1.4 u r, whose slope lacks r^2 / 2 | 0.7 |
//!
//! That is below 8. Reduction, approximation and the roundings of the low words add less than 2^-72.
//! Of a sine and a cosine only one has the factor 2, and the other errs by less than 3.5 units.

use super::estimate_constants::*;
use super::half_turns::{TIMES_PI, out_of_range};
use super::radians::TINY;
use super::reduction::*;
use super::{Cos, Cospi, Sin, SinCos, Sinpi, Tan, Tanpi};
use crate::kernels::prelude::*;
use crate::lanes::Arity;

/// Up to here, three words of pi/2 leave an error below 2^-73 of the remainder.
const LIMIT: Number = number!(pow2(24));

/// The relative error, as a polynomial in r^2.
const SINE_BOUND: &[Number] = &[number!(pow2(-71)), number!(pow2(-50))];
const TANGENT_BOUND: &[Number] = &[number!(pow2(-70)), number!(1.5 * pow2(-50))];

/// An angle, with the sine and cosine of the nearest multiple of pi/256, modulo pi.
#[derive(Clone, Copy)]
struct Sector<L: Lanes> {
    angle: Reduced<L>,
    sin: DoubleWord<L>,
    cos: DoubleWord<L>,
}

impl<L: Lanes> Sector<L> {
    #[inline(always)]
    fn new(angle: Reduced<L>) -> Self {
        let [sin_hi, sin_lo, cos_hi, cos_lo] = angle.steps.rows(&SECTORS.0);
        Self { angle, sin: DoubleWord::new(sin_hi, sin_lo), cos: DoubleWord::new(cos_hi, cos_lo) }
    }

    /// The sine or cosine that has this value and slope at the table's angle.
    #[inline(always)]
    fn advance(self, value: DoubleWord<L>, slope: DoubleWord<L>) -> DoubleWord<L> {
        let Reduced { head: r, excess, .. } = self.angle;
        let square = r * r;
        let linear = DoubleWord::product_plus(r, slope.hi, value.hi);
        let low = value.hi.fnma(r, slope.hi).fnma(excess, slope.lo.fma(r, value.lo));
        let odd = (slope.hi * r) * square.horner(SECTOR_SIN_TAIL);
        let curved = value.hi.fma(square.horner(SECTOR_COS_TAIL), odd);
        DoubleWord::new(linear.hi, square.fma(curved, linear.lo + low))
    }

    #[inline(always)]
    fn bounded(self, value: DoubleWord<L>, bound: &[Number]) -> Estimate<L> {
        Estimate::relative(value, (self.angle.head * self.angle.head).horner(bound))
    }

    /// Negative in the second half turn.
    #[inline(always)]
    fn sign(self) -> Real<L> {
        self.angle.steps.bit_to_top(8).as_real().sign()
    }

    #[inline(always)]
    fn sine(self) -> Estimate<L> {
        self.bounded(self.advance(self.sin, self.cos).xor(self.sign()), SINE_BOUND)
    }

    #[inline(always)]
    fn cosine(self) -> Estimate<L> {
        self.bounded(self.advance(self.cos, -self.sin).xor(self.sign()), SINE_BOUND)
    }

    #[inline(always)]
    fn both(self) -> (Estimate<L>, Estimate<L>) {
        (self.sine(), self.cosine())
    }

    #[inline(always)]
    fn tangent(self) -> Estimate<L> {
        let (sin, cos) = (self.advance(self.sin, self.cos), self.advance(self.cos, -self.sin));
        self.bounded(sin.normalized() / cos.normalized(), TANGENT_BOUND)
    }

    #[inline(always)]
    fn of_half_turns(x: Real<L>) -> Self {
        Self::new(half_turns_as_radians(x, SECTOR_GRID))
    }
}

/// sin(pi x) in `f64` lanes, normalised and within a relative 2^-64.6, for a finite `x` that is zero
/// or at least 2^-200 in magnitude. At an integer it is a zero of either sign.
#[inline(always)]
pub fn sinpi_double_word<L: Lanes>(x: Real<L>) -> DoubleWord<L> {
    Sector::of_half_turns(within_turn(x)).sine().value.normalized()
}

macro_rules! in_radians {
    ($($name:ty, $out:ty: $method:ident;)*) => {$(
        impl DoubleEstimator<One, $out> for $name {
            #[inline(always)]
            fn rare_double<L: Lanes>(x: Real<L>) -> Mask<L> {
                x.abs().outside(TINY, LIMIT)
            }

            #[inline(always)]
            fn double<L: Lanes>(x: Real<L>) -> <$out as Arity>::Of<Estimate<L>> {
                Sector::new(moderate(x, SECTOR_GRID)).$method()
            }

            #[inline(always)]
            fn extended_double<L: Lanes>(x: Real<L>) -> <$out as Arity>::Of<Scaled<L>> {
                let estimates = Sector::new(any_size(x, SECTOR_GRID, LIMIT)).$method();
                <$out>::map(estimates, Estimate::<L>::unscaled)
            }
        }
    )*};
}

in_radians! {
    Sin, One: sine;
    Cos, One: cosine;
    Tan, One: tangent;
    SinCos, Two: both;
}

impl DoubleEstimator for Sinpi {
    /// The table does not give a zero the sign of `x`.
    #[inline(always)]
    fn rare_double<L: Lanes>(x: Real<L>) -> Mask<L> {
        out_of_range(x) | x.round().equals(x)
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        Sector::of_half_turns(x).sine()
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        TIMES_PI.or_estimate(
            x,
            #[inline(always)]
            |x| Self::double(within_turn(x)),
        )
    }
}

impl DoubleEstimator for Cospi {
    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let Estimate { value, error } = Sector::of_half_turns(x).cosine();
        // Adding +0 makes a zero positive.
        Estimate { value: DoubleWord::new(value.hi + 0.0, value.lo), error }
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        Self::double(within_turn(x)).unscaled()
    }
}

impl DoubleEstimator for Tanpi {
    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        Sector::of_half_turns(x).tangent()
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        TIMES_PI.or_estimate(
            x,
            #[inline(always)]
            |x| Self::double(within_turn(x)),
        )
    }
}
