//! fmod in lanes: x - q y is exact for an integer q within one of x / y.

use super::remainder::remainder;
use crate::kernels::prelude::*;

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
        Known::new(y.is_infinite(), x).and(!x.is_finite() | y.equals(0.0) | y.is_nan(), f64::NAN)
    }

    #[inline(always)]
    fn extended<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Real<L> {
        let far = needs_integers((x, y));
        let mut rest = Self::common((far.select(1.0, x).opaque(), far.select(1.0, y).opaque()));
        for lane in (0..L::COUNT).filter(|lane| far.flags() >> lane & 1 != 0) {
            rest.set_lane(lane, remainder::<_, false, false>(x.lane(lane), y.lane(lane)).0);
        }
        rest
    }
}
