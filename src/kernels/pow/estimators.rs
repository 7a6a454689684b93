//! `pow` and `powr` for `librvmath_cr`.

use super::constants::{LONG_LOG2, TIE};
use super::double::limited;
use super::power::{Ordinary, Power};
use super::single::exponent;
use super::special::sign;
use crate::kernels::exp::accurate::{self as exp, POWER_ERROR};
use crate::kernels::exp::base::{self, Base, E};
use crate::kernels::exp::wide;
use crate::kernels::log::accurate::{self as log, Ln};
use crate::kernels::log::normalized;
use crate::kernels::prelude::*;

impl<const SIGNED: bool> SingleEstimator<Two> for Power<SIGNED> {
    /// The exponent is at most 127 and errs by 2^-44.8 of that, which is 2^-38.3 in the power. The
    /// exponential adds 2^-38.6.
    const ACCURATE_BITS: u32 = 37;

    #[inline(always)]
    fn single<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Real<L::Wide> {
        let Some(ordinary @ Ordinary { x, y, .. }) = Ordinary::new(arguments) else {
            return Real::splat(0.0);
        };
        // The limits give ties, so that lanes beyond them come out undecided.
        let exponent = exponent(x.widen(), y.widen(), LONG_LOG2);
        let exponent = exponent.min(number!(127.0 + TIE)).max(number!(-126.0 + TIE));
        let power = wide::parts::<base::Two, _>(exponent).power();
        if L::COUNT == 1 { power } else { power * ordinary.result(Real::splat(1.0)).widen() }
    }
}

/// A bound on the relative error of the exponential of `ln` times `y`. That of `ln` has room for
/// the roundings of the product.
#[inline(always)]
fn relative_error<L: Lanes>(ln: Ln<L>, y: Real<L>) -> Real<L> {
    y.abs().fma(ln.error(), number!(POWER_ERROR))
}

/// The exponential of `exponent`, which is `ln` times `y` in two normalised words.
#[inline(always)]
pub(super) fn scaled<L: Lanes>(exponent: DoubleWord<L>, ln: Ln<L>, y: Real<L>) -> Scaled<L> {
    let (value, power_of_two) = exp::exp(limited(exponent));
    // Only a result far beyond the range has more error than this.
    let error = relative_error(ln, y).min(number!(pow2(-56)));
    Estimate::relative(value, error).times_pow2(power_of_two)
}

impl<const SIGNED: bool> DoubleEstimator<Two> for Power<SIGNED> {
    #[inline(always)]
    fn double<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Estimate<L> {
        let Some(ordinary @ Ordinary { x, y, .. }) = Ordinary::new(arguments) else {
            return Estimate::absolute(DoubleWord::new(0.0, 0.0), 0.0);
        };
        let ln = log::ln(x.bits());
        let exponent = ln.value.normalized() * y;
        // Lanes beyond the limit get an error that leaves them undecided.
        let is_within = exponent.hi.abs().less(E::LOW_WORD_LIMIT);
        let error = is_within.select(relative_error(ln, y), 1.0);
        let (value, power_of_two) =
            exp::exp(DoubleWord::new(is_within.keep(exponent.hi), is_within.keep(exponent.lo)));
        let scale = ordinary.result((power_of_two + ROUNDER).bits().pow2());
        Estimate::relative(DoubleWord::new(value.hi * scale, value.lo * scale), error)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Scaled<L> {
        let ln = log::ln(normalized(x.abs()));
        let mut power = scaled(ln.value.normalized() * y, ln, y);
        if SIGNED {
            power.estimate.value = power.estimate.value.xor(sign(x, y));
        }
        power
    }
}
