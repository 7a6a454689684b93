//! tanh x = (A + B t) / (B + A t), where x = n ln 2 / 2 + r, t = tanh r, and A, B = 2^n ∓ 1.
//!
//! A short guess g comes from t = r, while the polynomial is still being evaluated. Then
//! tanh x = g + ((A - g B) + t (B - g A)) / (B + A t), in which both differences are exact.
//!
//! Error budget in ULP: the last rounding 0.5, then either 0.25 for the correction of a small
//! result, or 0.12 for it, 0.1 for t - r and 0.05 for approximation: at most 0.8.

use super::{fast::*, generated::*};
use crate::kernels::exp::estimates::{Fine, MINUS_ONE_ERROR, Parts, TableEntry};
use crate::kernels::exp::fast::{E, Reduced, reduce_by};
use crate::kernels::exp::wide::expm1;
use crate::kernels::prelude::*;

pub struct Tanh;

/// From 32 on, the result is within 2^-91 of 1. The low word of the `f64` clamps nothing.
const SATURATED: Number = pattern!(32f32.to_bits() as u64, 32f64.to_bits() | i32::MAX as u64);
/// `ROUNDER`, plus the biased exponent of 1.
const BIASED_ROUNDER: Number = number!(1.5 * pow2(23) + 127.0, 1.5 * pow2(52) + 1023.0);
/// Keeps 11 (`f64`: 26) bits of a fraction.
const SHORT: Number = pattern!(!0xfff, !0x3ff_ffff);

/// One lane is rare wherever it would be clamped.
#[inline(always)]
fn clamped_magnitude<L: Lanes>(x: Real<L>) -> Real<L> {
    if L::BRANCHES { x.abs() } else { x.clamped_magnitude(SATURATED) }
}

impl Kernel for Tanh {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        // One lane skips the evaluation where vectors clamp.
        if L::BRANCHES { x.beyond(TINY, SATURATED) } else { x.is_nan() }
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let Reduced { k, r, rounded } =
            reduce_by(clamped_magnitude(x), HALF_STEPS, HALF_STEP, BIASED_ROUNDER);
        let power = k.bits().as_exponent();
        let (a, twice) = (power - 1.0, power + power);
        let rough_divisor = a.fma(r.hi, power + 1.0);
        let one_plus_guess = (twice.fma(r.hi, twice) / rough_divisor).and_bits(SHORT);
        let one_minus_guess = number!(2.0) - one_plus_guess;
        let constant = power.fms(one_minus_guess, one_plus_guess);
        let slope = power.fma(one_minus_guess, one_plus_guess);

        let square = rounded * rounded;
        let rest = (square * rounded).fma(square.horner(TANH_TAIL), r.lo);
        let correction = slope.fma(rest, slope.fma(r.hi, constant)) / a.fma(rest, rough_divisor);
        (one_plus_guess - 1.0 + correction).xor(x.sign())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        let saturated = x.magnitude_above(ByFormat(10.0, 20.0));
        Known::near(x.magnitude_below(TINY), x, -x).and_limit(saturated, x.sign().xor(1.0), -x)
    }
}

impl Estimator for Tanh {
    /// tanh x = e / (e + 2) for e = e^2x - 1, and is no more sensitive than e, which errs by 2^-36.8.
    const ACCURATE_BITS: u32 = 36;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        if L::SINGLE { Self::rare(x) } else { Self::rare(x) | x.magnitude_below(TINY) }
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let magnitude = clamped_magnitude(x);
        let e = Parts::new::<E>((magnitude + magnitude).widen()).power_minus_one();
        (e / (e + number!(2.0))).xor(x.sign().widen())
    }

    /// As above. The division adds less than 2^-100.
    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let magnitude = clamped_magnitude(x);
        let reduced = Fine::new::<E>(magnitude + magnitude);
        let e = reduced.power_minus_one(TableEntry::whole(reduced.n())).normalized();
        let value = e.xor(x.sign()) / DoubleWord::sum(e.hi, number!(2.0)).plus_low(e.lo);
        Estimate::relative(value, number!(MINUS_ONE_ERROR))
    }
}

impl WideForm for Tanh {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        let grown = expm1::<E, N>(x.scaled(1));
        grown / (grown + Wide::pow2(1))
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        (boundary == x || boundary.abs() == Long::ONE).then_some(Less)
    }
}
