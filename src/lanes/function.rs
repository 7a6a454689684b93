//! A mathematical function as the loops and entries see it: a short common path and a general one.

use super::{Arity, ByFormat, Direction, Float, Lanes, OneLane, Real, Routine};
use super::{ScalarUnit, native};
use core::marker::PhantomData;

pub type Arguments<F, X> = <<F as Function>::In as Arity>::Of<X>;
pub type Results<F, X> = <<F as Function>::Out as Arity>::Of<X>;

pub trait Function {
    type In: Arity;
    type Out: Arity;

    /// How many registers an array loop evaluates in lockstep: 1, 2 or 4.
    const INTERLEAVE: ByFormat<usize>;

    /// The results from the common path, if it serves every lane.
    fn attempt<L: Lanes>(
        x: Arguments<Self, Real<L>>,
        direction: Direction,
    ) -> Option<Results<Self, Real<L>>>;

    /// The results for any arguments.
    fn general<L: Lanes>(
        x: Arguments<Self, Real<L>>,
        direction: Direction,
    ) -> Results<Self, Real<L>>;
}

/// Marks its branch as rarely taken.
#[cold]
#[inline(always)]
pub fn unlikely() {}

/// `F` on any arguments, with the common path inline.
#[inline(always)]
pub fn evaluate<F: Function, L: Lanes>(
    x: Arguments<F, Real<L>>,
    direction: Direction,
) -> Results<F, Real<L>> {
    match F::attempt::<L>(x, direction) {
        Some(results) => results,
        None => L::outlined::<General<F>>(x, direction),
    }
}

/// [`Function::general`] as a routine: the least code.
pub struct General<F>(PhantomData<F>);

impl<F: Function> Routine for General<F> {
    type In = F::In;
    type Out = F::Out;

    #[inline(always)]
    fn run<L: Lanes>(x: Arguments<F, Real<L>>, direction: Direction) -> Results<F, Real<L>> {
        F::general::<L>(x, direction)
    }
}

/// [`evaluate`] as a routine. It is faster if it need not be `DIRECTED`, and rounds to nearest.
pub struct Whole<F, const DIRECTED: bool>(PhantomData<F>);

impl<F: Function, const DIRECTED: bool> Routine for Whole<F, DIRECTED> {
    type In = F::In;
    type Out = F::Out;

    #[inline(always)]
    fn run<L: Lanes>(x: Arguments<F, Real<L>>, direction: Direction) -> Results<F, Real<L>> {
        evaluate::<F, L>(x, if DIRECTED { direction } else { Direction::Nearest })
    }
}

/// `F` on plain numbers, by the routine `R`.
#[inline(always)]
pub fn scalar<F: Function, R: Routine<In = F::In, Out = F::Out>, T: Float>(
    x: Arguments<F, T>,
    direction: Direction,
) -> Results<F, T> {
    native::on_this_cpu::<R, General<F>, T>(x, direction)
}

/// Calls `R`, out of line, on plain numbers.
#[inline(always)]
pub(super) fn on_one_lane<R: Routine, T: Float, U: ScalarUnit>(
    x: <R::In as Arity>::Of<T>,
    direction: Direction,
) -> <R::Out as Arity>::Of<T> {
    let results = OneLane::<T, U>::outlined::<R>(R::In::map(x, Real::<OneLane<T, U>>), direction);
    R::Out::map(results, |y: Real<OneLane<T, U>>| y.0)
}
