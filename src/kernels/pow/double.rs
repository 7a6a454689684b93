//! Powers of doubles: x^y = 2^(n/256) e^r, where y ln x = n ln 2 / 256 + r.
//!
//! n comes from the logarithm's high word alone, so the table is read while the low word is still
//! under way, and |r| < 3 * 2^-10. Error of a normal result, in ULP:
//!
//! | Last sum | Logarithm: 710 * 2^-66.7 | Roundings of r and e^r - 1 | Polynomial | Total |
//! |---|---|---|---|---|
//! | 0.5 | 0.06 | 0.02 | 0.01 | 0.59 |
//!
//! A subnormal result is rounded twice: 0.5 + 0.59 / 2.

use super::constants::EXP_TAIL;
use crate::kernels::exp::accurate::{Fine, TableEntry};
use crate::kernels::exp::base::{Base, E};
use crate::kernels::log::{accurate, normalized};
use crate::kernels::prelude::*;

/// `entry` e^r, where r is what `reduced` leaves plus `low`.
#[inline(always)]
fn power<L: Lanes>(reduced: Fine<L>, low: Real<L>, entry: TableEntry<L>) -> Real<L> {
    let r = reduced.0.rounded + low;
    entry.value.fma((r * r).fma(r.estrin(EXP_TAIL), r + entry.correction), entry.value)
}

/// x^y for an ordinary `x`, unless some lane is near overflow or underflow.
#[inline(always)]
pub fn attempt<L: Lanes>(x: Real<L>, y: Real<L>) -> Option<Real<L>> {
    let exponent = accurate::ln(x.bits()).value * y;
    if exponent.hi.abs().greater(E::NORMAL_LIMIT).any() {
        return None;
    }
    let reduced = Fine::new::<E>(exponent.hi);
    Some(power(reduced, exponent.lo, TableEntry::whole(reduced.n())))
}

/// `exponent`, or one that overflows or underflows just as well.
#[inline(always)]
pub fn limited<L: Lanes>(exponent: DoubleWord<L>) -> DoubleWord<L> {
    const LIMIT: Number = number!(760.0);
    let hi = exponent.hi.min(LIMIT).max(number!(-760.0));
    DoubleWord { hi, lo: exponent.hi.abs().less(LIMIT).keep(exponent.lo) }
}

/// e^`exponent`, for any result.
#[inline(always)]
pub fn exp<L: Lanes>(exponent: DoubleWord<L>) -> Real<L> {
    let exponent = limited(exponent);
    let reduced = Fine::new::<E>(exponent.hi);
    power(reduced, exponent.lo, TableEntry::fraction(reduced.n())).ldexp(reduced.exponent())
}

/// x^y for a positive `x`.
#[inline(always)]
pub fn extended<L: Lanes>(x: Real<L>, y: Real<L>) -> Real<L> {
    exp(accurate::ln(normalized(x)).value * y)
}
