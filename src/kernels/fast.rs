//! How `librvmath` evaluates a kernel. Its results are the same in every direction.

use super::known::around_known;
use super::{Evaluation, Kernel};
use crate::lanes::{Arity, ByFormat, Direction, Function, Lanes, One, Real, unlikely};
use core::marker::PhantomData;

/// The kernel `K`, below 1 ULP.
pub struct Fast<K, In = One, Out = One>(PhantomData<(K, In, Out)>);

impl<K: Kernel<In, Out>, In: Arity, Out: Arity> Evaluation for Fast<K, In, Out> {
    type Kernel = K;
}

impl<K: Kernel<In, Out>, In: Arity, Out: Arity> Function for Fast<K, In, Out> {
    type In = In;
    type Out = Out;

    const INTERLEAVE: ByFormat<usize> = K::INTERLEAVE;

    #[inline(always)]
    fn attempt<L: Lanes>(x: In::Of<Real<L>>, _: Direction) -> Option<Out::Of<Real<L>>> {
        if K::rare::<L>(x).any() {
            unlikely();
            return None;
        }
        Some(K::common::<L>(x))
    }

    #[inline(always)]
    fn general<L: Lanes>(x: In::Of<Real<L>>, _: Direction) -> Out::Of<Real<L>> {
        around_known::<In, Out, L>(
            (x, K::BENIGN),
            (K::known::<L>(x), Direction::Nearest),
            #[inline(always)]
            |x| K::extended::<L>(x),
        )
    }
}
