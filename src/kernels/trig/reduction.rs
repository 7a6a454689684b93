//! An angle as a whole number of steps and a remainder of at most half a step.
//!
//! Below, p is the precision. No `f32` is within 2^-30 of a nonzero multiple of pi/2, and no `f64`
//! within 2^-61, so the remainder has to be right to p more places than that.

use super::constants::*;
use crate::kernels::prelude::*;
use crate::lanes::unlikely;

/// Up to here, three words of pi/2 leave an error below 2^-(p+4) of the remainder.
pub const MODERATE_LIMIT: Number = number!(pow2(17), pow2(38));
/// Up to here, a number of half turns can be rounded to any grid by an addition.
pub const HALF_TURN_LIMIT: Number = number!(pow2(19), pow2(40));

/// A number whose last place is the step, in quarter turns, and whose low bits are step zero's.
#[derive(Clone, Copy)]
pub struct Grid(Number);

const QUARTER_ROUNDER: ByFormat<f64> = ByFormat(1.5 * pow2(23), 1.5 * pow2(52));

pub const QUADRANTS: Grid = Grid(ROUNDER);
/// Counts from one, which turns a sine into a cosine.
pub const NEXT_QUADRANTS: Grid = Grid(number!(QUARTER_ROUNDER.0 + 1.0, QUARTER_ROUNDER.1 + 1.0));
pub const OCTANTS: Grid = Grid(number!(QUARTER_ROUNDER.0 / 2.0, QUARTER_ROUNDER.1 / 2.0));
/// Steps of pi/256, for `f64` lanes.
pub const SECTOR_GRID: Grid = Grid(number!(QUARTER_ROUNDER.1 / 128.0));

const TWO: Number = number!(2.0);

/// `steps` steps, in the low bits, plus `head - excess` radians.
///
/// The low word is subtracted because -0 - +0 is -0, which carries the sign of a zero through.
#[derive(Clone, Copy)]
pub struct Reduced<L: Lanes> {
    pub steps: Bits<L>,
    pub head: Real<L>,
    pub excess: Real<L>,
}

/// Values that repeat every four steps.
pub struct Cycle([f32; 4], [f64; 4]);

impl Cycle {
    pub const fn new([a, b, c, d]: [f32; 4]) -> Self {
        Self([a, b, c, d], [a as f64, b as f64, c as f64, d as f64])
    }

    #[inline(always)]
    pub fn at<L: Lanes>(&self, steps: Bits<L>) -> Real<L> {
        if L::SINGLE { steps.lookup(&self.0) } else { steps.lookup(&self.1) }
    }
}

/// `a * b + c`, where the last place of `c` is no finer than the product's. The only rounding is
/// that of the low word, even if the terms cancel.
#[inline(always)]
pub fn cancelling_sum<L: Lanes>(a: Real<L>, b: Real<L>, c: Real<L>) -> DoubleWord<L> {
    let hi = c + a * b;
    DoubleWord::new(hi, a.fma(b, c - hi))
}

/// Cody and Waite's method, for |x| up to [`MODERATE_LIMIT`].
#[inline(always)]
pub fn moderate<L: Lanes>(x: Real<L>, Grid(rounder): Grid) -> Reduced<L> {
    let words = QUARTER_TURN.of::<L>();
    let k = x.fma(QUARTER_TURNS_PER_RADIAN, rounder);
    let n = k - rounder;
    let exact = n.fnma(words[0], x);
    let head = exact - n * words[1];
    let excess = n.fma(words[2], n.fma(words[1], head - exact));
    Reduced { steps: k.bits(), head, excess }
}

/// Payne and Hanek's method, in floating point, for |x| of 2 or more.
///
/// The high bits of the exponent choose the digits of 1/(2 pi) that matter, and the low four stay
/// with the significand. The words end at fixed places, so whole turns drop out exactly, and the
/// first error that cancellation can expose is the rounding of the last product: 2^(15 - 3p) turns.
#[inline(always)]
fn huge<L: Lanes>(x: Real<L>, Grid(rounder): Grid) -> Reduced<L> {
    const WITHIN_GROUP: Number = pattern!(!(0x7 << 27), !(0x3f << 56));
    let group = x.bits() >> (L::Float::FRACTION_BITS + 4);
    let words = if L::SINGLE {
        [
            group.lookup(TURNS_SINGLE_0),
            group.lookup(TURNS_SINGLE_1),
            group.lookup(TURNS_SINGLE_2),
            group.lookup(TURNS_SINGLE_3),
        ]
    } else {
        group.rows(&TURNS_DOUBLE.0)
    };
    let x = x.and_bits(WITHIN_GROUP);
    let first = x.fms(words[0], (x * words[0]).round());
    let rounder = rounder.of::<L>() / 4.0;
    let k = x.fma(words[1], first) + rounder;
    let second = DoubleWord::product(x, words[1]);
    let third = cancelling_sum(x, words[2], second.lo);
    let leading = DoubleWord::ordered_sum(first - (k - rounder), second.hi);
    let turns = DoubleWord::ordered_sum(leading.hi, third.hi);
    let low = turns.lo + (leading.lo + x.fma(words[3], third.lo));
    let radians = DoubleWord::splat(TURN) * turns.hi;
    let radians = DoubleWord::new(radians.hi, low.fma(TURN.hi, radians.lo));
    let head = radians.rounded();
    Reduced { steps: k.bits(), head, excess: (head - radians.hi) - radians.lo }
}

/// Lanes up to `limit` get the bits of [`moderate`]. In vectors, those that are not finite get NaN.
#[inline(always)]
pub fn any_size<L: Lanes>(x: Real<L>, grid: Grid, limit: Number) -> Reduced<L> {
    let is_huge = x.magnitude_above(limit);
    if !is_huge.any() {
        return moderate(x, grid);
    }
    unlikely();
    if L::COUNT == 1 {
        return huge(x, grid);
    }
    let is_huge = is_huge & x.is_finite();
    if !is_huge.any() {
        return moderate(x, grid);
    }
    let (far, near) = (huge(x, grid), moderate(x, grid));
    Reduced {
        steps: is_huge.select(far.steps.as_real(), near.steps.as_real()).bits(),
        head: is_huge.select(far.head, near.head),
        excess: is_huge.select(far.excess, near.excess),
    }
}

/// The steps in `x` half turns, and the exact remainder, for |x| up to [`HALF_TURN_LIMIT`].
#[inline(always)]
pub fn half_turns<L: Lanes>(x: Real<L>, Grid(rounder): Grid) -> (Bits<L>, Real<L>) {
    let k = x.fma(TWO, rounder);
    (k.bits(), (k - rounder).fnma(0.5, x))
}

/// [`half_turns`], with the remainder in radians.
#[inline(always)]
pub fn half_turns_as_radians<L: Lanes>(x: Real<L>, grid: Grid) -> Reduced<L> {
    let (steps, r) = half_turns(x, grid);
    let head = r * PI.hi;
    Reduced { steps, head, excess: r.fnma(PI.lo, r.fnma(PI.hi, head)) }
}

/// `x` half turns less the nearest whole turn, exactly.
#[inline(always)]
pub fn within_turn<L: Lanes>(x: Real<L>) -> Real<L> {
    (x * 0.5).round().fnma(TWO, x)
}

/// A zero that is negative where the integer in the low bits of `k` is odd.
#[inline(always)]
pub fn parity<L: Lanes>(k: Real<L>) -> Real<L> {
    k.bits().bit_to_top(0).as_real()
}
