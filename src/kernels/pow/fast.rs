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

use super::generated::*;
use crate::kernels::exp::estimates::{Fine, TableEntry};
use crate::kernels::exp::fast::E;
use crate::kernels::prelude::*;

/// `entry` e^r, where r is what `reduced` leaves plus `low`.
#[inline(always)]
pub fn double_power<L: Lanes>(reduced: Fine<L>, low: Real<L>, entry: TableEntry<L>) -> Real<L> {
    let r = reduced.0.rounded + low;
    entry.value.fma((r * r).fma(r.estrin(EXP_TAIL), r + entry.correction), entry.value)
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
pub fn rounded_exp<L: Lanes>(exponent: DoubleWord<L>) -> Real<L> {
    let exponent = limited(exponent);
    let reduced = Fine::new::<E>(exponent.hi);
    double_power(reduced, exponent.lo, TableEntry::fraction(reduced.n())).ldexp(reduced.exponent())
}
