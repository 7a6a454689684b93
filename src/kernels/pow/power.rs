//! `pow` and `powr`. `single.rs` and `double.rs` have the methods and their errors.

use super::special::{HUGE, TINY, sign, special};
use super::{double, fault, single};
use crate::kernels::log::not_ordinary;
use crate::kernels::prelude::*;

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
    /// `None` for one lane with a zero base.
    #[inline(always)]
    pub fn new((x, y): (Real<L>, Real<L>)) -> Option<Self> {
        if L::COUNT == 1 {
            return (!not_ordinary(x).all()).then_some(Self { x, y, vanishes: Mask::none() });
        }
        let vanishes = vanishes(x, y);
        // The doubles' logarithm of zero is finite, and y is needed much later than x.
        Some(if L::SINGLE {
            Self { x: vanishes.select(1.0, x), y, vanishes }
        } else {
            Self { x, y: (!vanishes).keep(y), vanishes }
        })
    }

    /// `value`, or zero where the base was.
    #[inline(always)]
    pub fn result(self, value: Real<L>) -> Real<L> {
        if L::COUNT == 1 { value } else { (!self.vanishes).keep(value) }
    }
}

impl<const SIGNED: bool> Kernel<Two> for Power<SIGNED> {
    #[inline(always)]
    fn rare<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        if L::COUNT == 1 && !not_ordinary(x).all() {
            return y.beyond(TINY, HUGE);
        }
        (not_ordinary(x) ^ vanishes(x, y)) | y.beyond(TINY, HUGE)
    }

    #[inline(always)]
    fn common<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Real<L> {
        let a = x.abs();
        let power = if L::SINGLE { single::extended(a, y) } else { double::extended(a, y) };
        if SIGNED { power.xor(sign(x, y)) } else { power }
    }

    #[inline(always)]
    fn attempt<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Option<Real<L>> {
        let Some(ordinary @ Ordinary { x, y, .. }) = Ordinary::new(arguments) else {
            return Some(Real::splat(0.0));
        };
        Some(ordinary.result(if L::SINGLE {
            single::attempt(x, y)
        } else {
            double::attempt(x, y)
        }?))
    }

    #[inline(always)]
    fn special<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Known<L> {
        special::<SIGNED, L>(arguments)
    }

    #[inline(always)]
    fn fault((x, y): (f64, f64), power: f64, format: Format) -> Fault {
        match fault::fault(x, y, power, format) {
            Fault::Subnormal if format == Format::SINGLE && fault::is_below_least_float(x, y) => {
                Fault::Underflow
            }
            fault => fault,
        }
    }
}
