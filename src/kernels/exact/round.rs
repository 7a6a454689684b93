//! round in lanes: to nearest, and then away from zero where a tie went toward it.

use crate::kernels::prelude::*;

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
        Known::new(x.is_infinite(), x).and_nan(x)
    }
}
