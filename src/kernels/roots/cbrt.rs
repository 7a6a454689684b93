//! cbrt x = c (1 - h)^(-2/3), for any g near x^(-1/3), with c = x g^2 and h = 1 - c g.
//!
//! A g of half the precision has an exact square, and rounding c only perturbs x. Error budget in
//! ULP in `f64`: the last rounding 0.5, rounding c at most 0.34, and the rest 0.001. In `f32`, where h
//! is larger, the rest is up to 0.15.

use super::generated::*;
use crate::kernels::pow::wide::power;
use crate::kernels::prelude::*;

pub struct Cbrt;

/// Keeps 12 (`f64`: 26) significant bits.
const SHORT: Number = pattern!(!0xfff, !0x7ff_ffff);

/// x^(-1/3) for a positive x, with |h| < 0.107: the bits of a number are nearly its logarithm.
#[inline(always)]
fn guess<L: Lanes>(x: Real<L>) -> Real<L> {
    /// 4/3 of the bits of 1, less what centres the error.
    const OFFSET: Number = pattern!(
        ((4.0 / 3.0 * 127.0 - 0.07) * pow2(23)) as u64,
        ((4.0 / 3.0 * 1023.0 - 0.068) * pow2(52)) as u64,
    );
    let high_half = x.bits() >> (L::Float::WIDTH / 2);
    (Bits::splat(OFFSET) - high_half.mul32(pattern!(0xffff / 3, 0xffff_ffff / 3))).as_real()
}

/// A better x^(-1/3), by one polynomial step from [`guess`].
#[inline(always)]
fn refined<L: Lanes>(x: Real<L>, series: &[Number]) -> Real<L> {
    let g = guess(x);
    let h = (x * g).fnma(g * g, 1.0);
    (g * h).fma(h.horner(series), g)
}

/// c, c h and ((1 - h)^(-2/3) - 1) / h, where `g` has the sign of `x`.
#[inline(always)]
fn finish<L: Lanes>(x: Real<L>, g: Real<L>, series: &[Number]) -> (Real<L>, Real<L>, Real<L>) {
    let c = x * (g * g);
    let h = c.fnma(g, 1.0);
    (c, c * h, if series.len() > 3 { h.pairwise(series) } else { h.horner(series) })
}

/// `x` with its subnormal lanes made normal, and the factor that corrects their roots.
#[inline(always)]
fn normalized<L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
    let subnormal = x.magnitude_below(L::Float::MIN_NORMAL);
    (x * subnormal.select(pow2(54), 1.0).opaque(), subnormal.select(pow2(-18), 1.0))
}

impl Kernel for Cbrt {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.abs().outside(L::Float::MIN_NORMAL, f64::INFINITY)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let (g, series) = match L::SINGLE {
            true => (guess(x.abs()), SINGLE_FINISH),
            false => (refined(x.abs(), ROUGH_STEP), DOUBLE_FINISH),
        };
        let (c, c_times_h, factor) = finish(x, g.and_bits(SHORT).xor(x.sign()), series);
        c_times_h.fma(factor, c)
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(x.equals(0.0) | x.is_infinite(), x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let (x, factor) = normalized(x);
        Self::common(x) * factor
    }
}

impl Estimator for Cbrt {
    /// The series errs by 2^-39.5, and the roundings by less than 2^-51.
    const ACCURATE_BITS: u32 = 39;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let g = refined(x.abs(), ROUGH_STEP).xor(x.sign());
        let (c, c_times_h, factor) = finish(x.widen(), g.widen(), SHORT_FINISH);
        c_times_h.fma(factor, c)
    }

    /// With |h| < 2^-20, five roundings and the first coefficient each change the low word by at
    /// most 2^-73.5 c. The rounding error of c counts for a third, to within as much again.
    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let g = refined(x.abs(), CLOSE_STEP).and_bits(SHORT).xor(x.sign());
        let (c, c_times_h, factor) = finish(x, g, DOUBLE_WORD_FINISH);
        let lo = c_times_h.fma(factor, x.fms(g * g, c) * number!(1.0 / 3.0));
        Estimate::relative(DoubleWord::new(c, lo), number!(pow2(-70)))
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let (x, factor) = normalized(x);
        Self::double(x).times(factor).unscaled()
    }

    #[inline(always)]
    fn close<L: Lanes>(x: Real<L>) -> Known<L> {
        close::root_near_one(x.abs(), 3.0).xor(x.sign())
    }

    /// The kernel returns an exact root exactly.
    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        let lanes = !x.abs().outside(pow2(-900), pow2(900));
        let root = Self::common(lanes.select(x, 1.0).opaque());
        let cube = close::small_power(lanes, root, Real::splat(3.0));
        Known::new(cube.lanes & cube.value.equals(x) & cube.excess.equals(0.0), root)
    }
}

impl WideForm for Cbrt {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        power(x, Wide::from(3).inverse_root::<1>(), true)
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        Some(x.cmp_magnitude(boundary * boundary * boundary))
    }
}
