//! The three bases, and how each reduces an argument: b^x = 2^(n/steps) e^r.

use super::generated::*;
use crate::kernels::prelude::*;

/// How many steps make a factor of two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Steps {
    /// One, so that |r| <= ln 2 / 2.
    Coarse,
    /// 256, so that |r| <= ln 2 / 512. For `f64` lanes.
    Fine,
}

#[derive(Clone, Copy)]
pub struct Reduced<L: Lanes> {
    /// `n + ROUNDER`.
    pub k: Real<L>,
    /// r = `hi + lo`, where `lo` is up to 2^-22 (`f64`: 2^-43) whatever `hi` is.
    pub r: DoubleWord<L>,
    /// r, rounded.
    pub rounded: Real<L>,
}

pub trait Base {
    const LOG2: Number;
    const LN: Split;
    /// Up to this magnitude of x, 2^n and b^x are normal.
    const NORMAL_LIMIT: Number;
    /// Up to this magnitude, so is the low word of b^x in `f64`.
    const LOW_WORD_LIMIT: Number;
    const OVERFLOW_LIMIT: Number;
    /// Below this, b^x rounds to zero.
    const UNDERFLOW_LIMIT: ByFormat<f64>;
    /// Below this, b^x - 1 rounds to -1.
    const SATURATION_LIMIT: ByFormat<f64>;
    const IS_E: bool = false;
    const IS_TWO: bool = false;

    fn reduce<L: Lanes>(x: Real<L>, steps: Steps) -> Reduced<L>;
}

/// x = n step + r, where `inverse` is 1/step. The first subtraction is exact, as its result is
/// small and a multiple of the last place of x or of `step.hi`.
#[inline(always)]
pub fn reduce_by<L: Lanes>(
    x: Real<L>,
    inverse: Number,
    step: Split,
    rounder: Number,
) -> Reduced<L> {
    let k = x.fma(inverse, rounder);
    let minus_n = rounder - k;
    let r = DoubleWord::new(minus_n.fma(step.hi, x), minus_n * step.lo);
    Reduced { k, r, rounded: minus_n.fma(step.lo, r.hi) }
}

pub struct E;

impl Base for E {
    const LOG2: Number = LOG2_E;
    const LN: Split = Split { hi: number!(1.0), lo: number!(0.0) };
    const NORMAL_LIMIT: Number = number!(87.0, 708.0);
    const LOW_WORD_LIMIT: Number = number!(600.0);
    const OVERFLOW_LIMIT: Number = number!(89.0, 710.0);
    const UNDERFLOW_LIMIT: ByFormat<f64> = ByFormat(-104.0, -746.0);
    const SATURATION_LIMIT: ByFormat<f64> = ByFormat(-18.0, -38.0);
    const IS_E: bool = true;

    #[inline(always)]
    fn reduce<L: Lanes>(x: Real<L>, steps: Steps) -> Reduced<L> {
        match steps {
            Steps::Coarse => reduce_by(x, LOG2_E, LN_2, ROUNDER),
            Steps::Fine => reduce_by(x, FINE_STEPS_E, FINE_STEP_E, ROUNDER),
        }
    }
}

pub struct Two;

impl Base for Two {
    const LOG2: Number = number!(1.0);
    const LN: Split = LN_2;
    const NORMAL_LIMIT: Number = number!(125.0, 1021.0);
    const LOW_WORD_LIMIT: Number = number!(865.0);
    const OVERFLOW_LIMIT: Number = number!(128.0, 1024.0);
    const UNDERFLOW_LIMIT: ByFormat<f64> = ByFormat(-150.0, -1075.0);
    const SATURATION_LIMIT: ByFormat<f64> = ByFormat(-26.0, -55.0);
    const IS_TWO: bool = true;

    #[inline(always)]
    fn reduce<L: Lanes>(x: Real<L>, steps: Steps) -> Reduced<L> {
        let (k, fraction) = match steps {
            Steps::Coarse => (x + ROUNDER, x.fraction()),
            Steps::Fine => {
                let k = x.fma(number!(256.0), ROUNDER);
                (k, (k - ROUNDER).fnma(number!(1.0 / 256.0), x))
            }
        };
        let r = DoubleWord::splat(LN_2) * fraction;
        Reduced { k, r, rounded: r.hi }
    }
}

pub struct Ten;

impl Base for Ten {
    const LOG2: Number = LOG2_10;
    const LN: Split = LN_10;
    const NORMAL_LIMIT: Number = number!(37.5, 307.0);
    const LOW_WORD_LIMIT: Number = number!(260.0);
    const OVERFLOW_LIMIT: Number = number!(38.6, 308.3);
    const UNDERFLOW_LIMIT: ByFormat<f64> = ByFormat(-45.5, -324.0);
    const SATURATION_LIMIT: ByFormat<f64> = ByFormat(-8.0, -17.0);

    #[inline(always)]
    fn reduce<L: Lanes>(x: Real<L>, steps: Steps) -> Reduced<L> {
        let (per_unit, step, rest) = match steps {
            Steps::Coarse => (LOG2_10, LOG10_2.hi, LOG10_2_REST),
            Steps::Fine => (FINE_STEPS_10, FINE_STEP_10.hi, FINE_STEP_10_REST),
        };
        let k = x.fma(per_unit, ROUNDER);
        let minus_n = ROUNDER - k;
        let fraction = minus_n.fma(step, x);
        let small = fraction.fma(LN_10.lo, minus_n * rest);
        let r = DoubleWord::product(fraction, LN_10.hi).plus_low(small);
        Reduced { k, r, rounded: fraction.fma(LN_10.hi, small) }
    }
}
