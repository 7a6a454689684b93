//! What a vector name runs where its caller does not round to nearest.

use crate::cpu;
use crate::lanes::{Arity, Direction, Lanes, Real, Routine};
use core::marker::PhantomData;

/// `R` in round-to-nearest, and for the caller's direction.
pub struct InNearest<R>(PhantomData<R>);

impl<R: Routine> Routine for InNearest<R> {
    type In = R::In;
    type Out = R::Out;

    #[inline(always)]
    fn run<L: Lanes>(
        x: <R::In as Arity>::Of<Real<L>>,
        _: Direction,
    ) -> <R::Out as Arity>::Of<Real<L>> {
        cpu::in_nearest(
            x,
            #[inline(always)]
            |x, callers| L::outlined::<R>(x, callers),
        )
    }
}
