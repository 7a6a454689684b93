//! sinpi, cospi and tanpi. Reduction is exact; `tangent` has the error budget of tanpi.
//!
//! For a between 0 and 1, sin(pi a) is a short polynomial in z = a (1 - a), and within 15% of 3.5 z.
//! Error budget in ULP, near a = 0 and near a = 1/2: 0.5 for the last rounding, 0.13 and 0.06 for
//! that of the part beyond 3.5 z, 0.16 and 0.14 for the polynomial's, 0.11 and 0.18 for taking the
//! low word of z at a rough slope, and 0.04 for the approximation.

use super::NearZero;
use super::constants::{ARCH, PI};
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

const LEAD: Number = number!(3.5);

/// sin(pi a), where a (1 - a) = `z`. `slope` is roughly its derivative in z.
#[inline(always)]
fn arch<L: Lanes>(z: DoubleWord<L>, slope: Real<L>) -> Real<L> {
    let (terms, square) = (ARCH.of::<L>(), z.hi * z.hi);
    let ratio = square.fma(z.hi.even_odd(&terms[2..]), z.hi.horner(&terms[..2]));
    z.hi.fma(LEAD, z.hi.fma(ratio, z.lo * slope))
}

/// |x| plus a number that rounds it to an integer, and |x| less that integer. For an |x| too large
/// for that, the difference is 0 or ±1.
#[inline(always)]
fn nearest_integer<L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
    const FIRST_INTEGER_BINADE: Number = number!(pow2(23), pow2(52));
    let k = x.abs() + FIRST_INTEGER_BINADE;
    (k, x.abs() - (k - FIRST_INTEGER_BINADE))
}

impl Kernel for Sinpi {
    /// Integers and tiny arguments. Only an infinity raises a flag here, as its sine does.
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        nearest_integer(x).1.abs().outside(NearZero::LIMIT, 0.75)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let (k, r) = nearest_integer(x);
        let z = DoubleWord::product_plus(-r.abs(), r.abs(), r.abs());
        arch(z, Real::splat(LEAD)).xor(parity(k).xor(x).xor(r).sign())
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
            |x| Self::common(x),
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
        const QUARTER: Number = number!(0.25);
        /// Within 1%, as the low word of a small z can be many of its last places.
        const SLOPE: &[Number] = &[PI.hi, number!(7.0)];
        // A tie goes to an even integer, which leaves the zeros positive.
        let k = x + ROUNDER;
        let r = x - (k - ROUNDER);
        let z = QUARTER - r * r;
        arch(DoubleWord::new(z, r.fnma(r, QUARTER - z)), z.horner(SLOPE)).xor(parity(k))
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
