//! asinh x = ±ln(|x| + sqrt(x^2 + 1)). `fast.rs` has the method and its error.

use super::fast::*;
use crate::kernels::log::estimates::{SHORT_LOG_BITS, short_log};
use crate::kernels::log::{fast::Natural, wide};
use crate::kernels::prelude::*;

pub struct Asinh;

const MAX: Number = number!(f32::MAX as f64, f64::MAX);

impl Kernel for Asinh {
    const INTERLEAVE: ByFormat<usize> = ByFormat(4, 2);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), MAX)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let y = RootSum::with_plus_one(x.abs()).ln().xor(x.sign());
        if L::STRICT_FLAGS { y } else { x.magnitude_below(TINY).select(x, y) }
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        let tiny = x.magnitude_below(TINY);
        Known::near(tiny | x.is_infinite(), x, tiny.keep(-x))
    }
}

impl Estimator for Asinh {
    /// The logarithm's 2^-37.7, and 2^-39.4 from the sum, whose relative error of 1.5 * 2^-52 is
    /// the absolute error of a result above 2^-12.01.
    const ACCURATE_BITS: u32 = SHORT_LOG_BITS;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        if L::SINGLE { Self::rare(x) } else { x.magnitude_below(TINY) | x.magnitude_above(MAX) }
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let x = x.widen();
        let radicand = x.fma(x, 1.0);
        let y = short_log::<Natural, _>(x.abs() + radicand.sqrt()).xor(x.sign());
        if L::STRICT_FLAGS {
            return y;
        }
        // x - x^3/6 is within 2^-50 there.
        let cubic = x * radicand.fnma(number!(1.0 / 6.0), number!(7.0 / 6.0));
        x.abs().less(number!(pow2(-12))).select(cubic, y)
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let magnitude = RootSum::with_plus_one(x.abs()).estimate();
        Estimate { value: magnitude.value.xor(x.sign()), ..magnitude }
    }
}

impl WideForm for Asinh {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        let root = (Wide::ONE + x * x).sqrt();
        let magnitude = if x.exponent > -8 {
            wide::ln(x.abs() + root)
        } else {
            wide::ln_1p(x.abs() + x * x / (Wide::ONE + root))
        };
        magnitude.with_sign(x.negative)
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        (boundary == x).then_some(Less)
    }
}
