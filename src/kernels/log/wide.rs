//! Wide logarithms: ln(2^n m) = n ln 2 - ln c + ln(mc), where 3/4 <= m < 3/2 and c is the multiple
//! of 1/128 nearest to 1/m. They lose 9 bits, as the series is far within its bound wherever
//! it is a large part of the result, and 14 if mc or 1 + x is not exact.

use super::{fast::Base, generated::*};
use crate::kernels::exp::generated::WIDE_LOG2_E;
use crate::kernels::prelude::*;
use crate::numeric::Fraction;

/// Of the magnitude.
pub fn ln<const N: usize>(x: Wide<N>) -> Wide<N> {
    let n = x.exponent - i32::from(x.significand.0[0] < 3 << 62);
    let m = x.abs().scaled(-n);
    let steps = Wide::pow2(7).rough_quotient(m);
    // Modulo 1, mc is r = mc - 1 in two's complement.
    let excess =
        (m.significand * Fraction::of(&[(steps as u64) << (55 + m.exponent as u32 % 2)])) << 2;
    let negative = excess.0[0] >> 63 == 1;
    let r = Wide::normalized(negative, 0, Fraction::ZERO.plus_or_minus(excess, negative));
    let leading =
        Wide::from(i64::from(n)) * WIDE_LN_2.resized() - Wide::entry(&WIDE_LOGARITHMS, steps - 85);
    WIDE_LOG1P.added_to(leading, r, -r)
}

pub fn ln_1p<const N: usize>(x: Wide<N>) -> Wide<N> {
    if x.exponent <= -8 { WIDE_LOG1P.times(x, -x) } else { ln(Wide::ONE + x) }
}

pub fn in_base<B: Base, const N: usize>(ln: Wide<N>) -> Wide<N> {
    if B::IS_NATURAL {
        ln
    } else {
        ln * (if B::IS_BINARY { WIDE_LOG2_E } else { WIDE_LOG10_E }).resized()
    }
}

/// The number whose logarithm is `y`, if it is short.
pub fn exact_inverse<B: Base>(y: Long) -> Option<Long> {
    if B::IS_NATURAL { None } else { Long::from(if B::IS_BINARY { 2 } else { 10 }).exact_power(y) }
}
