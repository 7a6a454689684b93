//! Wide exponentials: 2^t = 2^(k/64) 2^r, where |r| <= 1/128. The series loses 14 bits of
//! 2^t - 1, and the rounding of t up to 16 where the result is in range.

use super::{fast::Base, generated::*};
use crate::kernels::prelude::*;

/// b^x or b^x - 1. Powers stop at 2^±2^15, beyond every format's range.
fn power<B: Base, const N: usize>(x: Wide<N>, minus_one: bool) -> Wide<N> {
    let t = if B::IS_TWO {
        x
    } else {
        x * (if B::IS_E { WIDE_LOG2_E } else { WIDE_LOG2_10 }).resized()
    };
    let t = if t.exponent > 15 { Wide::pow2(15).with_sign(t.negative) } else { t };
    let (k, rest) = t.scaled(6).split_integer();
    let (power, r) = (Wide::entry(&WIDE_POWERS, k & 63).scaled((k >> 6) as i32), rest.scaled(-6));
    WIDE_EXP2M1.added_to(if minus_one { power - Wide::ONE } else { power }, power * r, r)
}

pub fn exp<B: Base, const N: usize>(x: Wide<N>) -> Wide<N> {
    power::<B, N>(x, false)
}

pub fn expm1<B: Base, const N: usize>(x: Wide<N>) -> Wide<N> {
    power::<B, N>(x, true).with_sign(x.negative)
}

/// b^x, if it is a short number.
pub fn exact<B: Base>(x: Long) -> Option<Long> {
    if B::IS_E { None } else { Long::from(if B::IS_TWO { 2 } else { 10 }).exact_power(x) }
}
