//! How `librvmath` evaluates a kernel.

use super::kernel::around_special;
use super::{Evaluation, Kernel};
use crate::lanes::{Arity, ByFormat, Function, Lanes, Mask, One, Real};
use core::marker::PhantomData;

/// The kernel `K`, below 1 ULP.
pub struct Fast<K, In = One, Out = One>(PhantomData<(K, In, Out)>);

impl<K: Kernel<In, Out>, In: Arity, Out: Arity> Evaluation for Fast<K, In, Out> {
    type Kernel = K;
}

impl<K: Kernel<In, Out>, In: Arity, Out: Arity> Function for Fast<K, In, Out> {
    type In = In;
    type Out = Out;

    const BENIGN: f64 = K::BENIGN;
    const INTERLEAVE: ByFormat<usize> = K::INTERLEAVE;

    #[inline(always)]
    fn rare<L: Lanes>(x: In::Of<Real<L>>) -> Mask<L> {
        K::rare::<L>(x)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: In::Of<Real<L>>) -> (Out::Of<Real<L>>, bool) {
        (K::common::<L>(x), false)
    }

    #[inline(always)]
    fn general<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Real<L>> {
        around_special::<In, Out, L>(
            x,
            K::special::<L>(x),
            K::BENIGN,
            #[inline(always)]
            |x| K::extended::<L>(x),
        )
    }
}
