//! Logarithms in `f64` lanes, to the accuracy that floats need.
//!
//! Vectors use log x = k log 2 + log((1 + s) / (1 - s)), where s = (x - 2^k) / (x + 2^k) and
//! |s| < 0.1716. The second term is never the larger, so the sum has no more relative error than
//! its polynomial; the roundings add less than 2^-50. One lane is faster with the doubles' table.

use super::Base;
use super::argument::unbiased;
use super::table::Reduced;
use crate::kernels::prelude::*;
use core::f64::consts::FRAC_1_SQRT_2;

/// [`log`] and [`log_1p`] have a relative error below 2^-37.7, and so below 2^-ACCURATE_BITS.
pub const ACCURATE_BITS: u32 = 37;

/// x = 2^k (1 + s) / (1 - s).
#[derive(Clone, Copy)]
pub struct Quotient<W: Lanes> {
    pub k: Real<W>,
    pub s: Real<W>,
}

/// k and 2^k.
#[inline(always)]
fn nearest_power<W: Lanes>(x: Real<W>) -> (Real<W>, Real<W>) {
    let shifted = x.bits() + pattern!(1f64.to_bits() - FRAC_1_SQRT_2.to_bits());
    let k = unbiased(shifted >> 52, number!(1.5 * pow2(52) + 1023.0));
    (k, (shifted & number!(f64::INFINITY)).as_real())
}

impl<W: Lanes> Quotient<W> {
    /// For a positive normal `x` below 2^1022.
    #[inline(always)]
    pub fn new(x: Real<W>) -> Self {
        let (k, power) = nearest_power(x);
        Self { k, s: (x - power) / (x + power) }
    }

    #[inline(always)]
    fn of_one_plus(x: Real<W>) -> Self {
        let (k, power) = nearest_power(x + 1.0);
        Self { k, s: (x - (power - 1.0)) / (x + 1.0 + power) }
    }

    #[inline(always)]
    pub fn log<B: Base>(self) -> Real<W> {
        let Self { k, s } = self;
        s.fma((s * s).pairwise(B::OF_QUOTIENT), if B::IS_BINARY { k } else { k * B::ROUNDED_STEP })
    }
}

/// log x, for a positive normal `x` below 2^1022. One lane and vectors differ in the last bits.
#[inline(always)]
pub fn log<B: Base, W: Lanes>(x: Real<W>) -> Real<W> {
    if W::COUNT > 1 { Quotient::new(x).log::<B>() } else { by_table::<B, W>(x, B::SHORT) }
}

/// log x, with the relative error of `coefficients`, which give log(1 + r) / r, and 2^-50 more.
#[inline(always)]
pub fn by_table<B: Base, W: Lanes>(x: Real<W>, coefficients: &[Number]) -> Real<W> {
    // |log(1 + r)| is at most 1.01 times the result.
    let Reduced { k, r, rounded_log_c, .. } = Reduced::new::<B>(x.bits());
    let leading =
        if B::IS_BINARY { k + rounded_log_c } else { k.fma(B::ROUNDED_STEP, rounded_log_c) };
    r.fma(r.estrin(coefficients), leading)
}

/// log(1 + x), for a float `x` above -1, with the same bits at every width. Zeros come out as +0.
#[inline(always)]
pub fn log_1p<B: Base, W: Lanes>(x: Real<W>) -> Real<W> {
    Quotient::of_one_plus(x).log::<B>()
}
