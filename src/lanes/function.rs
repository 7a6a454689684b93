//! A mathematical function as the drivers see it: a short common path and a general one.

use super::one_lane::ScalarUnit;
use super::{Arity, ByFormat, Float, Lanes, Mask, OneLane, Real, Routine};
use core::marker::PhantomData;

pub type Arguments<F, X> = <<F as Function>::In as Arity>::Of<X>;
pub type Results<F, X> = <<F as Function>::Out as Arity>::Of<X>;

pub trait Function {
    type In: Arity;
    type Out: Arity;

    /// Every argument at this value takes the common path and raises no flag but inexact.
    const BENIGN: f64;
    /// How many registers an array loop evaluates in lockstep: 1, 2 or 4.
    const INTERLEAVE: ByFormat<usize>;

    /// The lanes that `common` must not see.
    fn rare<L: Lanes>(x: Arguments<Self, Real<L>>) -> Mask<L>;
    /// The results, and whether they are in doubt and must come from `general` after all.
    fn common<L: Lanes>(x: Arguments<Self, Real<L>>) -> (Results<Self, Real<L>>, bool);
    /// The results for any arguments.
    fn general<L: Lanes>(x: Arguments<Self, Real<L>>) -> Results<Self, Real<L>>;

    /// The results from the common path, if it serves every lane.
    #[inline(always)]
    fn attempt<L: Lanes>(x: Arguments<Self, Real<L>>) -> Option<Results<Self, Real<L>>> {
        if Self::rare::<L>(x).any() {
            unlikely();
            return None;
        }
        let (results, in_doubt) = Self::common::<L>(x);
        if in_doubt {
            unlikely();
            return None;
        }
        Some(results)
    }
}

/// Marks its branch as rarely taken.
#[cold]
#[inline(always)]
pub fn unlikely() {}

/// `F` on any arguments, with the common path inline.
#[inline(always)]
pub fn evaluate<F: Function, L: Lanes>(x: Arguments<F, Real<L>>) -> Results<F, Real<L>> {
    match F::attempt::<L>(x) {
        Some(results) => results,
        None => L::outlined::<General<F>>(x),
    }
}

/// [`Function::general`] as a routine.
pub struct General<F>(PhantomData<F>);

impl<F: Function> Routine for General<F> {
    type In = F::In;
    type Out = F::Out;

    #[inline(always)]
    fn run<L: Lanes>(x: Arguments<F, Real<L>>) -> Results<F, Real<L>> {
        F::general::<L>(x)
    }
}

/// [`evaluate`] as a routine.
pub struct Whole<F>(PhantomData<F>);

impl<F: Function> Routine for Whole<F> {
    type In = F::In;
    type Out = F::Out;

    #[inline(always)]
    fn run<L: Lanes>(x: Arguments<F, Real<L>>) -> Results<F, Real<L>> {
        evaluate::<F, L>(x)
    }
}

/// Calls `R`, out of line, on plain numbers.
#[inline(always)]
pub fn on_one_lane<R: Routine, T: Float, U: ScalarUnit>(
    x: <R::In as Arity>::Of<T>,
) -> <R::Out as Arity>::Of<T> {
    let results = OneLane::<T, U>::outlined::<R>(R::In::map(x, Real::<OneLane<T, U>>));
    R::Out::map(results, |y: Real<OneLane<T, U>>| y.0)
}
