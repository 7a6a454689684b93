//! fdim in lanes: x - y where that is positive, and +0 elsewhere.

use crate::kernels::prelude::*;

pub struct Fdim;

impl Kernel<Two> for Fdim {
    #[inline(always)]
    fn rare<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        x.is_nan() | y.is_nan()
    }

    #[inline(always)]
    fn common<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Real<L> {
        // The other lanes' differences might overflow, or be infinity less infinity.
        let positive = x.greater(y);
        positive.keep(x).opaque() - positive.keep(y).opaque()
    }

    #[inline(always)]
    fn special<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Known<L> {
        Known::new(Self::rare(arguments), f64::NAN)
    }
}
