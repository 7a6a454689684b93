//! A result before its last additions, and the two units in which it is returned.

use super::constants::{INVERSE_PI, OCTANT};
use crate::kernels::prelude::*;
use crate::kernels::trig::{NearZero, cancelling_sum};

/// Below this, each odd function is linear. Above it, no power of the argument underflows.
pub const TINY: ByFormat<f64> = NearZero::LIMIT;
pub const OVER_PI: NearZero = NearZero(INVERSE_PI);
pub const TWO: Number = number!(2.0);
const QUARTER: Number = number!(0.25);

pub trait Unit {
    const HALF_TURNS: bool;

    /// A multiple of pi/4 up to pi, correctly rounded.
    #[inline(always)]
    fn octants<L: Lanes>(count: Real<L>) -> Real<L> {
        if Self::HALF_TURNS { count * QUARTER } else { count.fma(OCTANT.hi, count * OCTANT.lo) }
    }

    /// Where an odd function with slope one in radians is special near zero.
    #[inline(always)]
    fn near_zero<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::new(if Self::HALF_TURNS { x.equals(0.0) } else { x.magnitude_below(TINY) }, x)
    }
}

pub struct Radians;
pub struct HalfTurns;

impl Unit for Radians {
    const HALF_TURNS: bool = false;
}

impl Unit for HalfTurns {
    const HALF_TURNS: bool = true;
}

/// [`Kernel::extended`] for an odd function, which in half turns must serve tiny arguments.
#[inline(always)]
pub fn odd_anywhere<K: Kernel, U: Unit, L: Lanes>(x: Real<L>) -> Real<L> {
    if !U::HALF_TURNS {
        return K::common(x);
    }
    OVER_PI.or(
        x,
        #[inline(always)]
        |x| K::common(x),
    )
}

/// Where the reduced angle starts.
#[derive(Clone, Copy)]
pub enum Base<L: Lanes> {
    /// A multiple of pi/4.
    Octants(Real<L>),
    Radians(DoubleWord<L>),
}

/// `base` + `head` + `low` + the product of `tail`, in radians.
#[derive(Clone, Copy)]
pub struct Angle<L: Lanes> {
    pub base: Base<L>,
    pub head: Real<L>,
    pub low: Option<Real<L>>,
    pub tail: (Real<L>, Real<L>),
}

impl<L: Lanes> Angle<L> {
    /// Half turns round only the sum of the small terms; radians round all but the base.
    #[inline(always)]
    pub fn in_unit<U: Unit>(self) -> Real<L> {
        if U::HALF_TURNS { self.half_turns() } else { self.radians() }
    }

    #[inline(always)]
    fn radians(self) -> Real<L> {
        let Self { base, head, low, tail: (a, b) } = self;
        match (base, low) {
            (Base::Octants(count), None) => {
                count.fma(OCTANT.hi, head + a.fma(b, count * OCTANT.lo))
            }
            (Base::Octants(count), Some(low)) => {
                count.fma(OCTANT.hi, head + a.fma(b, count.fma(OCTANT.lo, low)))
            }
            (Base::Radians(base), None) => base.hi + a.fma(b, head + base.lo),
            (Base::Radians(base), Some(low)) => base.hi + (head + (a.fma(b, base.lo) + low)),
        }
    }

    #[inline(always)]
    fn half_turns(self) -> Real<L> {
        let Self { base, head, low, tail: (a, b) } = self;
        let small = if let Some(low) = low { a.fma(b, low) } else { a * b };
        let inverse_pi = DoubleWord::splat(INVERSE_PI);
        let lead = match base {
            Base::Octants(count) => cancelling_sum(head, inverse_pi.hi, count * QUARTER),
            Base::Radians(base) => {
                let base = base * inverse_pi;
                cancelling_sum(head, inverse_pi.hi, base.hi).plus_low(base.lo)
            }
        };
        lead.hi + small.fma(inverse_pi.hi, head.fma(inverse_pi.lo, lead.lo))
    }
}
