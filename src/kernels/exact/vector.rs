//! The exact functions that Clang vectorises, as kernels.

use crate::kernels::prelude::*;

/// round in lanes: to nearest, and then away from zero where a tie went toward it.
pub struct Round;

impl Kernel for Round {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        !x.is_finite()
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let even = x.abs().round();
        (even + (x.abs() - even).equals(0.5).keep(1.0)).xor(x.sign())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(x.is_infinite(), x)
    }
}

/// fdim in lanes: x - y where that is positive, and +0 elsewhere.
pub struct Fdim;

impl Kernel<Two> for Fdim {
    #[cfg(all(target_arch = "aarch64", feature = "elf"))]
    const KEEPS_MODE: bool = true;

    #[inline(always)]
    fn rare<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        x.is_nan() | y.is_nan()
    }

    #[inline(always)]
    fn common<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Real<L> {
        // The other lanes' differences might overflow, or be infinity less infinity.
        let positive = x.greater(y);
        // Downward, 0 - 0 is -0.
        (positive.keep(x).opaque() - positive.keep(y).opaque()).abs()
    }

    #[inline(always)]
    fn special<L: Lanes>(_: (Real<L>, Real<L>)) -> Known<L> {
        Known::none()
    }
}

/// fmod in lanes: x - q y is exact for an integer q within one of x / y.
pub struct Fmod;

/// Lanes whose quotient has too many bits for one step, or whose remainder may be subnormal.
#[inline(always)]
fn needs_integers<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
    let widest_gap = u64::from(L::Float::FRACTION_BITS - 2) << L::Float::FRACTION_BITS;
    x.rough_log_ratio(y).greater(widest_gap)
        | y.abs().outside(ByFormat(pow2(-100), pow2(-960)), f64::INFINITY)
}

impl Kernel<Two> for Fmod {
    #[inline(always)]
    fn rare<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        needs_integers((x, y)) | !x.is_finite()
    }

    #[inline(always)]
    fn common<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Real<L> {
        let (a, b) = (x.abs(), y.abs());
        let rest = (a / b).round().fnma(b, a);
        (rest + rest.less(0.0).keep(b)).xor(x.sign())
    }

    #[inline(always)]
    fn special<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Known<L> {
        Known::new(y.is_infinite(), x).and(x.is_infinite() | y.equals(0.0), f64::NAN)
    }

    #[inline(always)]
    fn extended<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Real<L> {
        let far = needs_integers((x, y));
        let mut rest = Self::common((far.select(1.0, x).opaque(), far.select(1.0, y).opaque()));
        for lane in (0..L::COUNT).filter(|lane| far.flags() >> lane & 1 != 0) {
            let (x, y) = (x.lane(lane), y.lane(lane));
            rest.set_lane(lane, super::remainder::divided::<_, false, false>(x, y).0);
        }
        rest
    }
}
