//! Estimates of the `f32` functions.
//!
//! Below 2^32, two words of pi reduce an angle with an error of 2^-53 r + 2^-76. That is a relative
//! 2^-46, as no `f32` is within 2^-30 of a nonzero multiple of pi/2. Half turns reduce exactly.
//! The approximations err by less than 2^-41.5, and their roundings by less than 2^-49.

use super::constants::{PI, QUARTER_TURN, QUARTER_TURNS_PER_RADIAN};
use super::estimate_constants::*;
use super::half_turns::out_of_range;
use super::radians::TINY;
use super::reduction::{QUADRANTS, half_turns, parity};
use super::{Cos, Cospi, Sin, SinCos, Sinpi, Tan, Tanpi};
use crate::kernels::prelude::*;

const LIMIT: Number = number!(pow2(32));
const ACCURATE_BITS: u32 = 41;

/// sin(x - n pi), negated where `k` is odd.
#[inline(always)]
fn sine<L: Lanes>(x: Real<L>, n: Real<L>, k: Real<L>) -> Real<L> {
    let r = n.fnma(PI.lo, n.fnma(PI.hi, x));
    r.xor(parity(k)) * (r * r).even_odd(SIN_RATIO)
}

#[inline(always)]
fn sin<L: Lanes>(x: Real<L>) -> Real<L> {
    let k = x.fma(HALF_TURNS_PER_RADIAN, ROUNDER);
    sine(x, k - ROUNDER, k)
}

#[inline(always)]
fn cos<L: Lanes>(x: Real<L>) -> Real<L> {
    let k = x.fma(HALF_TURNS_PER_RADIAN, 0.5) + ROUNDER;
    sine(x, (k - ROUNDER) - 0.5, k)
}

/// sin(pi r) for |r| <= 1/2 in `f64` lanes, within a relative 2^-43.
#[inline(always)]
pub fn sinpi_near_zero<L: Lanes>(r: Real<L>) -> Real<L> {
    r * (r * r).even_odd(SINPI_RATIO)
}

/// tan(n pi/2 + r).
#[inline(always)]
fn tangent<L: Lanes>(n: Bits<L>, r: Real<L>) -> Real<L> {
    let (top, bottom) = (r * (r * r).horner(TAN_NUMERATOR), (r * r).horner(TAN_DENOMINATOR));
    let odd = n.bit_to_top(0).top_bit_set();
    odd.select(-bottom, top) / odd.select(top, bottom)
}

#[inline(always)]
fn tan<L: Lanes>(x: Real<L>) -> Real<L> {
    let words = QUARTER_TURN.of::<L>();
    let k = x.fma(QUARTER_TURNS_PER_RADIAN, ROUNDER);
    let n = k - ROUNDER;
    tangent(k.bits(), n.fnma(words[1], n.fnma(words[0], x)))
}

macro_rules! in_radians {
    ($($name:ty, $out:ty, $result:ty: |$x:ident| $estimate:expr;)*) => {$(
        impl SingleEstimator<One, $out> for $name {
            const ACCURATE_BITS: u32 = ACCURATE_BITS;

            #[inline(always)]
            fn rare_single<L: Lanes>(x: Real<L>) -> Mask<L> {
                x.beyond(TINY, LIMIT)
            }

            #[inline(always)]
            fn single<L: Lanes>(x: Real<L>) -> $result {
                let $x = x.widen();
                $estimate
            }
        }
    )*};
}

in_radians! {
    Sin, One, Real<L::Wide>: |x| sin(x);
    Cos, One, Real<L::Wide>: |x| cos(x);
    Tan, One, Real<L::Wide>: |x| tan(x);
    SinCos, Two, (Real<L::Wide>, Real<L::Wide>): |x| (sin(x), cos(x));
}

impl SingleEstimator for Sinpi {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn rare_single<L: Lanes>(x: Real<L>) -> Mask<L> {
        out_of_range(x)
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        let k = x.abs() + ROUNDER;
        // Negating both terms leaves a difference of zero positive.
        let r = x.abs().xor(parity(k)) - (k - ROUNDER).xor(parity(k));
        sinpi_near_zero(r.xor(x.sign()).widen())
    }
}

impl SingleEstimator for Cospi {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        let k = x + ROUNDER;
        let distance = (x - (k - ROUNDER)).abs().xor(parity(k)).widen();
        sinpi_near_zero(distance.sign().xor(0.5) - distance)
    }
}

impl SingleEstimator for Tanpi {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Wide> {
        let (n, r) = half_turns(x.widen(), QUADRANTS);
        tangent(n, r * PI.hi)
    }
}
