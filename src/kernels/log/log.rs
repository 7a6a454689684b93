//! log x in any base. `single.rs` and `table.rs` have the methods and their errors.

use super::table::Reduced;
use super::{Base, Natural, normalized, not_ordinary, single};
use crate::kernels::prelude::*;
use core::marker::PhantomData;

pub struct Logarithm<B>(PhantomData<B>);

#[inline(always)]
fn log<B: Base, L: Lanes>(x: Bits<L>) -> Real<L> {
    if L::SINGLE { single::log::<B, L>(x) } else { Reduced::new::<B>(x).log::<B>(None) }
}

/// ln x + `small`, where `small` is below 2^-10 of the result.
#[inline(always)]
pub fn ln_plus<L: Lanes>(x: Bits<L>, small: Real<L>) -> Real<L> {
    if L::SINGLE {
        single::ln_plus(x, small)
    } else {
        Reduced::new::<Natural>(x).log::<Natural>(Some(small))
    }
}

/// The logarithms of zeros, negative numbers, infinity and NaNs.
#[inline(always)]
pub(super) fn special<L: Lanes>(x: Real<L>) -> Known<L> {
    const INFINITY: Number = number!(f64::INFINITY);
    Known::new(x.is_negative() | x.above(INFINITY), number!(f64::NAN))
        .and(x.equals(INFINITY), INFINITY)
        .and(x.equals(0.0), number!(f64::NEG_INFINITY))
}

impl<B: Base> Kernel for Logarithm<B> {
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 4);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        not_ordinary(x)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        log::<B, L>(x.bits())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        special(x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        log::<B, L>(normalized(x))
    }

    #[inline(always)]
    fn fault(x: f64, y: f64, format: Format) -> Fault {
        match x {
            0.0 => Fault::Pole,
            1.0 => Fault::None,
            _ => Fault::usual::<One>(x, y, format),
        }
    }
}
