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

/// `octants` pi/4 + `head` + `low` + the product of `tail`, in radians.
#[derive(Clone, Copy)]
pub struct Angle<L: Lanes> {
    pub octants: Real<L>,
    pub head: Real<L>,
    pub low: Option<Real<L>>,
    pub tail: (Real<L>, Real<L>),
}

impl<L: Lanes> Angle<L> {
    /// Radians round the sum of all but the octants, and half turns only that of the small terms.
    #[inline(always)]
    pub fn in_unit<U: Unit>(self) -> Real<L> {
        let Self { octants, head, low, tail: (a, b) } = self;
        if U::HALF_TURNS {
            let small = if let Some(low) = low { a.fma(b, low) } else { a * b };
            let lead = cancelling_sum(head, Real::splat(INVERSE_PI.hi), octants * QUARTER);
            return lead.hi + small.fma(INVERSE_PI.hi, head.fma(INVERSE_PI.lo, lead.lo));
        }
        let low =
            if let Some(low) = low { octants.fma(OCTANT.lo, low) } else { octants * OCTANT.lo };
        octants.fma(OCTANT.hi, head + a.fma(b, low))
    }
}

/// A polynomial in a short chain, but with only one rounding at the size of its first term.
#[inline(always)]
pub fn series<L: Lanes>(z: Real<L>, coefficients: ByFormat<&[Number]>) -> Real<L> {
    let coefficients = coefficients.of::<L>();
    let rest =
        if L::SINGLE { z.pairwise(&coefficients[1..]) } else { z.estrin(&coefficients[1..]) };
    rest.fma(z, coefficients[0])
}
