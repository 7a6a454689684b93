//! rsqrt x = sqrt(1 / x). The root halves the quotient's error, to at most 0.354 ULP, so the error
//! is at most 0.854 ULP.

use crate::kernels::prelude::*;

pub struct Rsqrt;

/// Between this and its inverse, 1 / x is normal.
const LEAST: ByFormat<f64> = ByFormat(pow2(-126), pow2(-1022));
const GREATEST: ByFormat<f64> = ByFormat(pow2(126), pow2(1022));

/// `x` with its rare lanes scaled into range, and the exponent of two that corrects their results.
#[inline(always)]
fn in_range<L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
    let exponent = Rsqrt::rare(x).keep(x.less(1.0).select(32.0, -32.0)).opaque();
    (x * (exponent + exponent).to_integer().pow2(), exponent)
}

impl Kernel for Rsqrt {
    const INTERLEAVE: ByFormat<usize> = ByFormat(1, 1);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.outside(LEAST, GREATEST)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        (1.0 / x).sqrt()
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(x.is_negative(), f64::NAN)
            .and(x.equals(0.0), x.sign().xor(f64::INFINITY))
            .and(x.is_positive_infinity(), 0.0)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let (x, exponent) = in_range(x);
        Self::common(x).scale(Exponent::nearest(exponent))
    }
}

impl Estimator for Rsqrt {
    /// One Newton step from y, with e = 1 - x y^2 below 2^-22.4, leaves 3 e^2 / 8 < 2^-46.
    const ACCURATE_BITS: u32 = 45;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let y = Self::common(x).widen();
        (y * 0.5).fma((x.widen() * y).fnma(y, 1.0), y)
    }

    /// The same step, with e below 2^-51.4, leaves 2^-104; four roundings add 2^-105 each.
    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let y = Self::common(x);
        let root = DoubleWord::product(x, y);
        let e = root.lo.fnma(y, root.hi.fnma(y, 1.0));
        Estimate::relative(DoubleWord::new(y, y * 0.5 * e), number!(pow2(-102)))
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let (x, exponent) = in_range(x);
        Self::double(x).times_pow2(exponent)
    }

    #[inline(always)]
    fn close<L: Lanes>(x: Real<L>) -> Known<L> {
        close::root_near_one(x, -2.0)
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        close::power_of_two(close::has_no_fraction(x), x.exponent() * -0.5)
    }
}

impl WideForm for Rsqrt {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        x.inverse_root::<2>()
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        Some(Long::ONE.cmp_magnitude(boundary * boundary * x))
    }
}
