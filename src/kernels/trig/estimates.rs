//! Floats take polynomials in `f64` lanes, and doubles a [`Sector`].
//!
//! Below 2^32, two words of pi reduce an angle with an error of 2^-53 r + 2^-76. That is a relative
//! 2^-46, as no `f32` is within 2^-30 of a nonzero multiple of pi/2. Half turns reduce exactly.
//! The approximations err by less than 2^-41.5, and their roundings by less than 2^-49.

use super::{fast::*, generated::*};
use crate::kernels::prelude::*;

pub const ACCURATE_BITS: u32 = 41;

/// [`Estimator::rare_estimate`] for a function of radians.
#[inline(always)]
pub fn rare_radians<L: Lanes>(x: Real<L>) -> Mask<L> {
    const LIMIT: Number = number!(pow2(32));
    if L::SINGLE {
        x.beyond(L::if_strict(TINY), LIMIT)
    } else {
        x.abs().outside(TINY, DOUBLE_LIMIT)
    }
}

/// sin(x - n pi), negated where `k` is odd.
#[inline(always)]
fn short_sine<L: Lanes>(x: Real<L>, n: Real<L>, k: Real<L>) -> Real<L> {
    let r = n.fnma(PI.lo, n.fnma(PI.hi, x));
    r.xor(k.parity_sign()) * (r * r).even_odd(SIN_RATIO)
}

#[inline(always)]
pub fn short_sin<L: Lanes>(x: Real<L>) -> Real<L> {
    let k = x.fma(HALF_TURNS_PER_RADIAN, ROUNDER);
    short_sine(x, k - ROUNDER, k)
}

#[inline(always)]
pub fn short_cos<L: Lanes>(x: Real<L>) -> Real<L> {
    let k = x.fma(HALF_TURNS_PER_RADIAN, 0.5) + ROUNDER;
    short_sine(x, (k - ROUNDER) - 0.5, k)
}

/// sin(pi r) for |r| <= 1/2 in `f64` lanes, within a relative 2^-43.
#[inline(always)]
pub fn sinpi_near_zero<L: Lanes>(r: Real<L>) -> Real<L> {
    r * (r * r).even_odd(SINPI_RATIO)
}

/// tan(n pi/2 + r).
#[inline(always)]
pub fn short_tangent<L: Lanes>(n: Bits<L>, r: Real<L>) -> Real<L> {
    let (top, bottom) = (r * (r * r).horner(TAN_NUMERATOR), (r * r).horner(TAN_DENOMINATOR));
    let odd = n.bit_to_top(0).top_bit_set();
    odd.select(-bottom, top) / odd.select(top, bottom)
}

/// Up to here, three words of pi/2 leave an error below 2^-73 of the remainder.
pub const DOUBLE_LIMIT: Number = number!(pow2(24));

/// The relative error, as a polynomial in r^2.
const SINE_BOUND: &[Number] = &[number!(pow2(-71)), number!(pow2(-50))];
const TANGENT_BOUND: &[Number] = &[number!(pow2(-70)), number!(1.5 * pow2(-50))];

/// An angle, with the sine and cosine of the nearest multiple of pi/256, modulo pi.
///
/// f(a + r) = f(a) + f'(a) r + r^2 (f(a) C(r^2) + f'(a) r S(r^2)), for f the sine or the cosine.
/// |f(a)| is at most twice the result, and |f'(a) r| at most once. The errors, in units of
/// u r^2 times the result, where u = 2^-53:
///
/// | Source | Error |
/// |---|---|
/// | f(a) C: 1/4 for C, and 1/2 each for r^2, the two sums, the test and the low word of f(a) | 2 * 2.75 |
/// | f'(a) r S: 1/6 each for seven roundings and the low word of f'(a) | 1.34 |
/// | The low word of r, at most 1.4 u r, whose slope lacks r^2 / 2 | 0.7 |
///
/// That is below 8. Reduction, approximation and the roundings of the low words add less than 2^-72.
/// Of a sine and a cosine only one has the factor 2, and the other errs by less than 3.5 units.
#[derive(Clone, Copy)]
pub struct Sector<L: Lanes> {
    angle: Reduced<L>,
    sin: DoubleWord<L>,
    cos: DoubleWord<L>,
}

impl<L: Lanes> Sector<L> {
    #[inline(always)]
    pub fn new(angle: Reduced<L>) -> Self {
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
    pub fn sine(self) -> Estimate<L> {
        self.bounded(self.advance(self.sin, self.cos).xor(self.sign()), SINE_BOUND)
    }

    #[inline(always)]
    pub fn cosine(self) -> Estimate<L> {
        self.bounded(self.advance(self.cos, -self.sin).xor(self.sign()), SINE_BOUND)
    }

    #[inline(always)]
    pub fn tangent(self) -> Estimate<L> {
        let (sin, cos) = (self.advance(self.sin, self.cos), self.advance(self.cos, -self.sin));
        self.bounded(sin.normalized() / cos.normalized(), TANGENT_BOUND)
    }

    #[inline(always)]
    pub fn of_half_turns(x: Real<L>) -> Self {
        Self::new(half_turns_as_radians(x, SECTOR_GRID))
    }
}

/// sin(pi x) in `f64` lanes, normalised and within a relative 2^-64.6, for a finite `x` that is zero
/// or at least 2^-200 in magnitude. At an integer it is a zero of either sign.
#[inline(always)]
pub fn sinpi_double_word<L: Lanes>(x: Real<L>) -> DoubleWord<L> {
    Sector::of_half_turns(within_turn(x)).sine().value.normalized()
}

/// cos(π `x`) beside ±1.
#[inline(always)]
pub fn near_crest<L: Lanes>(x: Real<L>) -> Known<L> {
    const SQUARE: f64 = core::f64::consts::PI * core::f64::consts::PI;
    let x = super::fast::within_turn(x);
    let crest =
        close::taylor(x.fraction(), &[1.0, 0.0], &[-SQUARE / 2.0, 0.0, SQUARE * SQUARE / 24.0]);
    crest.xor((x + ROUNDER).parity_sign())
}
