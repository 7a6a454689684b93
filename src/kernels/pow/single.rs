//! Powers of floats, in `f64` lanes: x^y = 2^n 2^f, where y log2 x = n + f and |f| <= 1/2.
//!
//! Error, in ULP:
//!
//! | Rounding to `f32` | Logarithm: 104 * 2^-37.7 | 2^f: 2^-28.5 | Total |
//! |---|---|---|---|
//! | 0.5 | 0.01 | 0.05 | 0.56 |

use super::constants::EXP2;
use crate::kernels::log::wide::Quotient;
use crate::kernels::log::{Base, Binary};
use crate::kernels::prelude::*;

/// y log2 x, with `coefficients` for the logarithm of a quotient.
#[inline(always)]
pub fn exponent<W: Lanes>(x: Real<W>, y: Real<W>, coefficients: &[Number]) -> Real<W> {
    let Quotient { k, s } = Quotient::new(x);
    (y * s).fma((s * s).pairwise(coefficients), y * k)
}

#[inline(always)]
fn fractional_power<W: Lanes>(exponent: Real<W>) -> Real<W> {
    (exponent - exponent.round()).estrin(EXP2)
}

/// x^y for a positive `x`, unless some lane is near overflow or underflow.
#[inline(always)]
pub fn attempt<L: Lanes>(x: Real<L>, y: Real<L>) -> Option<Real<L>> {
    let exponent = exponent(x.widen(), y.widen(), Binary::OF_QUOTIENT);
    if exponent.abs().greater(number!(125.5)).any() {
        return None;
    }
    Some(Real::narrow(fractional_power(exponent).scale((exponent + ROUNDER).bits())))
}

/// x^y for a positive `x`. It is rounded before it is scaled, so that exact results raise no flag.
#[inline(always)]
pub fn extended<L: Lanes>(x: Real<L>, y: Real<L>) -> Real<L> {
    let exponent = exponent(x.widen(), y.widen(), Binary::OF_QUOTIENT);
    let exponent = exponent.min(number!(200.0)).max(number!(-200.0));
    Real::<L>::narrow(fractional_power(exponent)).ldexp(Real::narrow(exponent.round()))
}
