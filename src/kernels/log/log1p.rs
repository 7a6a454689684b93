//! log(1 + x) in any base.
//!
//! Doubles take the logarithm of the rounded sum u, and add (1 + x - u) / u to its tail, so the
//! error is that of `table.rs`. Where x is so small that the two cancel, the natural logarithm
//! rounds a term of half the result's size twice and its sums are exact: 0.5 ULP.
//!
//! Tiny arguments give SLOPE x with one word of SLOPE: 0.5 + 0.4 ULP. In the other bases than e,
//! floats go through `f64` lanes: 0.501 ULP.

use super::table::Reduced;
use super::{Base, log, not_ordinary, single, wide};
use crate::kernels::prelude::*;
use core::marker::PhantomData;

pub struct LogarithmOfOnePlus<B>(PhantomData<B>);

/// Below this, ln(1 + x) rounds to x, and x^2 no longer matters in any base.
pub(super) const TINY: Number = number!(pow2(-29), pow2(-60));

/// `magnitude`, which is not negative where `x` is not, with the sign of `x`.
#[inline(always)]
fn with_sign_of<L: Lanes>(x: Real<L>, magnitude: Real<L>) -> Real<L> {
    (magnitude.bits() | x.sign().bits()).as_real()
}

impl<B: Base> Kernel for LogarithmOfOnePlus<B> {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        if L::COUNT > 1 && (B::IS_NATURAL || L::SINGLE) {
            not_ordinary(x + 1.0)
        } else {
            not_ordinary(x + 1.0) | x.magnitude_below(TINY)
        }
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let hi = x + 1.0;
        let sum = DoubleWord { hi, lo: x - (hi - 1.0) };
        match (L::SINGLE, B::IS_NATURAL) {
            (true, true) => single::ln_1p(x),
            (true, false) => with_sign_of(x, Real::narrow(wide::log_1p::<B, _>(x.widen()))),
            (false, true) if L::COUNT == 1 => log::ln_plus(hi.bits(), sum.lo / hi),
            (false, true) => with_sign_of(x, log::ln_plus(hi.bits(), sum.lo / hi)),
            (false, false) => {
                let (reduced, small) = Reduced::of_one_plus::<B>(x, sum, hi);
                reduced.log::<B>(Some(small))
            }
        }
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        let unchanged = if B::IS_NATURAL { x.magnitude_below(TINY) } else { x.equals(0.0) };
        log::special(x + 1.0).and(unchanged, x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        if B::IS_NATURAL || L::SINGLE {
            return Self::common(x);
        }
        let is_tiny = x.magnitude_below(TINY);
        let linear = is_tiny.keep(x).opaque() * B::SLOPE.hi;
        is_tiny.select(linear, Self::common((!is_tiny).keep(x).opaque()))
    }

    #[inline(always)]
    fn fault(x: f64, y: f64, format: Format) -> Fault {
        if x == -1.0 { Fault::Pole } else { Fault::usual::<One>(x, y, format) }
    }
}
