//! acosh x = ln(x + sqrt(x^2 - 1)). `fast.rs` has the method and its error.

use super::fast::*;
use crate::kernels::log::estimates::{SHORT_LOG_BITS, short_log};
use crate::kernels::log::{fast::Natural, wide};
use crate::kernels::prelude::*;

pub struct Acosh;

impl Kernel for Acosh {
    const BENIGN: f64 = 1.5;
    const INTERLEAVE: ByFormat<usize> = ByFormat(4, 2);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        // The offset takes the number after 1 to the least signed integer.
        const ONE: ByFormat<u64> = ByFormat(1f32.to_bits() as u64, 1f64.to_bits());
        const OFFSET: Number = pattern!(f32::SIGN_BIT - ONE.0 - 1, f64::SIGN_BIT - ONE.1 - 1);
        const LAST: Number =
            pattern!(f32::EXPONENT_MASK - 1 + OFFSET.raw.0, f64::EXPONENT_MASK - 1 + OFFSET.raw.1);
        (x.bits() + OFFSET).greater(LAST)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        RootSum::with_minus_one(x).ln()
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(Self::rare(x), f64::NAN).and(x.equals(1.0), 0.0).and(x.is_positive_infinity(), x)
    }
}

impl Estimator for Acosh {
    /// The logarithm's 2^-37.7, and 2^-40.4 from the sum, whose relative error of 1.5 * 2^-52 is
    /// the absolute error of a result above 2^-11.01.
    const ACCURATE_BITS: u32 = SHORT_LOG_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let x = x.widen();
        short_log::<Natural, _>(x + x.fms(x, 1.0).sqrt())
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        // Next to 1, where y^2 - 1 > 2^-24.6, Newton's step errs by less than 2^-81.
        let estimate = RootSum::with_minus_one(x).estimate();
        Estimate { error: estimate.error + number!(pow2(-80)), ..estimate }
    }

    /// acosh(1 + d) = √(2 d) (1 - d / 12 + 3 d^2 / 160 - 5 d^3 / 896 + ...)
    #[inline(always)]
    fn close<L: Lanes>(x: Real<L>) -> Known<L> {
        let lanes = x.less(1.0 + close::SMALL);
        if !lanes.any() {
            return Known::none();
        }
        let d = lanes.select(x, 2.0).opaque() - 1.0;
        let root = DoubleWord::new(d + d, 0.0).sqrt();
        let tail = root.hi * d * d.fma(d.fma(-5.0 / 896.0, 3.0 / 160.0), -1.0 / 12.0);
        close::beside(lanes, root.hi, DoubleWord::new(0.0, root.lo), tail)
    }
}

impl WideForm for Acosh {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::ln_1p(x - Wide::ONE + (x * x - Wide::ONE).sqrt())
    }
}
