//! atanh a = k ln 2 / 2 + atanh s, where s = (1 + a - 2^k (1 - a)) / (1 + a + 2^k (1 - a)).
//!
//! That needs one division and no table. Below 1/4, k is 0 and s is a; elsewhere |s| <= 1/5. The
//! numerator is exact but for the last few numbers below 1/4. Error of doubles, in ULP, where it is
//! worst, at a result just below 1/2:
//!
//! | Last sum | Rounding the denominator | Division, after its correction | Tail | Total |
//! |---|---|---|---|---|
//! | 0.5 | 0.24 | 0.02 | 0.06 | 0.82 |

use super::{fast::*, generated::*};
use crate::kernels::log::estimates::{RELATIVE_ERROR, ln};
use crate::kernels::log::wide;
use crate::kernels::prelude::*;

pub struct Atanh;

/// Up to here, 1 ± 2^k are exact.
const NEAR_POLE: Number = number!(1.0 - pow2(-22), 1.0 - pow2(-51));

/// The inverse of the denominator where that matters most: a correction needs few bits.
const ROUGH_INVERSE: Number = number!(0.39);

#[derive(Clone, Copy)]
struct Reduced<L: Lanes> {
    k: Real<L>,
    power: Real<L>,
    numerator: Real<L>,
    denominator: Real<L>,
}

impl<L: Lanes> Reduced<L> {
    /// k = floor(log2((1 + 2a) / (1 - a))), which is a difference of bits.
    #[inline(always)]
    fn new(a: Real<L>) -> Self {
        let ratio = a.fma(number!(2.0), 1.0).bits() - (1.0 - a).bits();
        let power = ((ratio & number!(f64::INFINITY)) + number!(1.0)).as_real();
        let (plus, minus) = (1.0 + power, 1.0 - power);
        let k = (ratio >> L::Float::FRACTION_BITS).to_real();
        Self { k, power, numerator: a.fma(plus, minus), denominator: a.fma(minus, plus) }
    }

    #[inline(always)]
    fn atanh(self) -> Real<L> {
        let Self { k, numerator, denominator, .. } = self;
        let s = numerator / denominator;
        let hi = k.fma(HALF_LN_2.hi, s);
        let lo = k.fma(HALF_LN_2.lo, k.fms(HALF_LN_2.hi, hi) + s);
        let lo = s.fnma(denominator, numerator).fma(ROUGH_INVERSE, lo);
        hi + (s * s * s).fma((s * s).estrin(ATANH_TAIL), lo)
    }
}

impl Kernel for Atanh {
    const INTERLEAVE: ByFormat<usize> = ByFormat(4, 4);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), NEAR_POLE)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        Reduced::new(x.abs()).atanh().xor(x.sign())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::near(x.magnitude_below(TINY), x, x)
            .and(x.abs().equals(1.0), x.sign().xor(f64::INFINITY))
            .and(x.magnitude_above(1.0), f64::NAN)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let (a, near_pole) = (x.abs(), x.magnitude_above(NEAR_POLE));
        let reduced = Reduced::new(a);
        let scaled = reduced.power * (1.0 - a);
        let numerator = near_pole.select((1.0 - scaled) + a, reduced.numerator);
        let denominator = near_pole.select((1.0 + scaled) + a, reduced.denominator);
        Reduced { numerator, denominator, ..reduced }.atanh().xor(x.sign())
    }
}

impl Estimator for Atanh {
    /// The polynomial's error, as |atanh s| is at most the result. The roundings add 2^-50.
    const ACCURATE_BITS: u32 = 38;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        let tiny_or_near_pole = x.magnitude_below(TINY) | x.magnitude_above(NEAR_POLE);
        if L::SINGLE { Self::rare(x) } else { tiny_or_near_pole }
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let x = x.widen();
        let Reduced { k, numerator, denominator, .. } = Reduced::new(x.abs());
        let s = numerator / denominator;
        s.fma((s * s).pairwise(SHORT_ATANH), k * ROUNDED_HALF_LN_2).xor(x.sign())
    }

    /// Half of ln q + d, where q is the rounded (1 + x) / (1 - x), and d its relative error. d errs
    /// by less than 2^-101, which is 2^-75 of the least logarithm.
    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let (plus, minus) = (DoubleWord::ordered_sum(1.0, x), DoubleWord::ordered_sum(1.0, -x));
        let quotient = plus.hi / minus.hi;
        let residual = quotient.fnma(minus.hi, plus.hi) + quotient.fnma(minus.lo, plus.lo);
        let ln = ln(quotient.bits()).plus(residual / plus.hi).value;
        Estimate::relative(DoubleWord::new(ln.hi * 0.5, ln.lo * 0.5), RELATIVE_ERROR)
    }
}

impl WideForm for Atanh {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::ln_1p(x.abs().scaled(1) / (Wide::ONE - x.abs())).scaled(-1).with_sign(x.negative)
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        (boundary == x).then_some(Greater)
    }
}
