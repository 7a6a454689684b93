//! `pow` and `powr`. `single.rs` and `double.rs` have the methods and their errors.

use super::special::{HUGE, TINY, sign, special};
use super::{double, fault, single};
use crate::kernels::log::not_ordinary;
use crate::kernels::prelude::*;
use crate::lanes::unlikely;

/// `pow` if `SIGNED`, and else `powr`.
pub struct Power<const SIGNED: bool>;

/// Where +0 is raised to a positive power. The common path serves that, as images are full of it.
#[inline(always)]
fn vanishes<L: Lanes>(x: Real<L>, y: Real<L>) -> Mask<L> {
    x.bits().equals(0) & y.above(0.0)
}

/// Arguments that are not rare, with harmless ones in place of a zero base.
#[derive(Clone, Copy)]
pub(super) struct Ordinary<L: Lanes> {
    pub x: Real<L>,
    pub y: Real<L>,
    vanishes: Mask<L>,
}

impl<L: Lanes> Ordinary<L> {
    /// `None` for one lane whose base is not ordinary.
    #[inline(always)]
    pub fn new((x, y): (Real<L>, Real<L>)) -> Option<Self> {
        if L::COUNT == 1 {
            return (!not_ordinary(x).all()).then_some(Self { x, y, vanishes: Mask::none() });
        }
        // The logarithms take zero for a small number, and y is needed much later than x.
        let vanishes = x.equals(0.0);
        Some(Self { x, y: (!vanishes).keep(y), vanishes })
    }

    /// `value`, or zero where the base was.
    #[inline(always)]
    pub fn result(self, value: Real<L>) -> Real<L> {
        if L::COUNT == 1 { value } else { (!self.vanishes).keep(value) }
    }
}

/// The lanes that [`Ordinary::new`] must not see.
#[inline(always)]
pub(super) fn rare<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
    if L::COUNT == 1 {
        if !not_ordinary(x).all() {
            return y.beyond(TINY, HUGE);
        }
        unlikely();
    }
    (not_ordinary(x) ^ vanishes(x, y)) | y.beyond(TINY, HUGE)
}

#[inline(always)]
fn attempt<L: Lanes>(x: Real<L>, y: Real<L>) -> Option<Real<L>> {
    if L::SINGLE { single::attempt(x, y) } else { double::attempt(x, y) }
}

impl<const SIGNED: bool> Kernel<Two> for Power<SIGNED> {
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 4);

    /// One lane looks at its base in `attempt`.
    #[inline(always)]
    fn rare<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        if L::COUNT == 1 { y.beyond(TINY, HUGE) } else { rare((x, y)) }
    }

    /// Serves every lane that is not special, as `attempt` is the common path.
    #[inline(always)]
    fn common<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Real<L> {
        let a = x.abs();
        let power = if L::SINGLE { single::extended(a, y) } else { double::extended(a, y) };
        if SIGNED { power.xor(sign(x, y)) } else { power }
    }

    #[inline(always)]
    fn attempt<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Option<Real<L>> {
        if L::COUNT == 1 && not_ordinary(x).all() {
            unlikely();
            if vanishes(x, y).all() {
                return Some(Real::splat(0.0));
            }
            // Scalar code is full of squares and cubes of negative numbers.
            let is_real = SIGNED && !not_ordinary(-x).all() && y.equals(y.round()).all();
            return if is_real { Some(attempt(-x, y)?.xor(sign(x, y))) } else { None };
        }
        let ordinary = Ordinary::new((x, y))?;
        Some(ordinary.result(attempt(ordinary.x, ordinary.y)?))
    }

    #[inline(always)]
    fn special<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Known<L> {
        special::<SIGNED, L>(arguments)
    }

    #[inline(always)]
    fn fault((x, y): (f64, f64), power: f64, format: Format) -> Fault {
        match fault::fault(x, y, power, format) {
            Fault::Subnormal
                if SIGNED && format == Format::SINGLE && fault::is_below_least_float(x, y) =>
            {
                Fault::Underflow
            }
            fault => fault,
        }
    }
}
