//! atan |x| = n pi/4 + atan z, where z is |x| up to 0.6, (|x| - 1) / (|x| + 1) up to 2, and
//! -1 / |x| beyond. From 0.6 on the result is so much larger than z that z needs no low word.
//!
//! Error budget in ULP, where each case is worst:
//!
//! | Source | n = 0 | n = 1 | n = 2 |
//! |---|---|---|---|
//! | Last rounding | 0.5 | 0.5 | 0.5 |
//! | Roundings of z | | 0.28 | 0.1 |
//! | Rounding of atan z | | 0.13 | 0.13 |
//! | Roundings in the tail | 0.3 | 0.02 | 0.06 |
//! | Approximation | 0.06 | 0.02 | 0.02 |
//!
//! Half turns do not round atan z, and the roundings of z cost them 0.34.

use super::angle::{Angle, OVER_PI, TINY, TWO, Unit, series};
use super::constants::ATAN_TAIL;
use crate::kernels::prelude::*;
use core::marker::PhantomData;

pub struct Arctangent<U>(PhantomData<U>);

/// The tangent at which the first case ends.
pub const REACH: Number = number!(0.6);
/// Beyond this, the result rounds to a right angle.
pub const HUGE: Number = number!(pow2(30), pow2(60));

/// The terms of atan z from z^3 on, as two factors.
#[inline(always)]
pub fn tail<L: Lanes>(z: Real<L>) -> (Real<L>, Real<L>) {
    (z * (z * z), series(z * z, ATAN_TAIL))
}

impl<U: Unit> Kernel for Arctangent<U> {
    /// Vectors carry infinities and NaNs through the common path.
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        match (L::COUNT, U::HALF_TURNS) {
            (1, _) => x.beyond(TINY, f64::INFINITY),
            (_, true) => x.magnitude_below(TINY),
            (_, false) => Mask::none(),
        }
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        // One lane sees no NaN, so it can compare in its own registers, but it must not underflow.
        let size = if L::COUNT == 1 { x.abs().min(HUGE) } else { x.abs() };
        let (steep, shallow) = if L::COUNT == 1 {
            (x.abs().greater(REACH), x.abs().less(TWO))
        } else {
            (size.above(REACH), x.magnitude_below(TWO))
        };
        let (sine, cosine) = (steep.keep(1.0), shallow.keep(1.0));
        let z = (shallow.keep(size) - sine) / (steep.keep(size) + cosine);
        let octants = sine - cosine + 1.0;
        Angle { octants, head: z, low: None, tail: tail(z) }.in_unit::<U>().xor(x.sign())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        U::near_zero(x).and(!x.magnitude_below(HUGE), U::octants(x.sign().xor(TWO))).and_nan(x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        if !U::HALF_TURNS {
            return Self::common(x);
        }
        OVER_PI.or(
            x,
            #[inline(always)]
            |x| Self::common(x),
        )
    }
}
