//! An angle as a whole number of steps and a remainder of at most half a step, and its functions.
//!
//! Below, p is the precision. No `f32` is within 2^-30 of a nonzero multiple of pi/2, and no `f64`
//! within 2^-61, so the remainder has to be right to p more places than that.

use super::generated::*;
use crate::kernels::prelude::*;
use crate::lanes::unlikely;

/// Below this, sin x and tan x round to x, and cos(pi x) to 1. Above it, no power underflows.
pub const TINY: ByFormat<f64> = ByFormat(pow2(-30), pow2(-100));

/// Vectors carry tiny arguments, infinities and NaNs through the common path.
#[inline(always)]
pub fn rare_angle<L: Lanes>(x: Real<L>) -> Mask<L> {
    if L::STRICT_FLAGS { x.beyond(TINY, L::Float::MAX) } else { Mask::none() }
}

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
    let third = DoubleWord::cancelling_sum(x, words[2], second.lo);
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
    if L::BRANCHES {
        return huge(x, grid);
    }
    // With no steps, nothing alters the bits of a NaN.
    let (is_huge, mut near) = (is_huge & x.is_finite(), moderate(x, grid));
    near.steps = x.is_finite().keep(near.steps.as_real()).bits();
    if !is_huge.any() {
        return near;
    }
    let far = huge(x, grid);
    Reduced {
        steps: is_huge.select_bits(far.steps, near.steps),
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
    // Not fused, since emulating that raises inexact.
    x - (x * 0.5).round() * TWO
}

/// sin(n pi/2) and cos(n pi/2). Adding the first entry keeps the sign of a zero.
#[inline(always)]
pub fn on_axis<L: Lanes>(n: Bits<L>) -> (Real<L>, Real<L>) {
    const SINES: &Cycle = &Cycle::new([-0.0, 1.0, 0.0, -1.0]);
    const COSINES: &Cycle = &Cycle::new([1.0, 0.0, -1.0, 0.0]);
    (SINES.at(n), COSINES.at(n))
}

#[inline(always)]
fn coefficient<L: Lanes>(parity: Bits<L>, term: usize) -> Real<L> {
    if L::SINGLE { parity.lookup(&TAILS_SINGLE[term]) } else { parity.lookup(&TAILS_DOUBLE[term]) }
}

/// How far v falls short of its first term, which is r for even `parity` and r / 2 for odd.
#[inline(always)]
pub fn deficit<L: Lanes>(angle: Reduced<L>, parity: Bits<L>) -> Real<L> {
    let square = angle.head * angle.head;
    let tail = if L::SINGLE {
        coefficient(parity, 2)
            .fma(square, coefficient(parity, 1))
            .fma(square, coefficient(parity, 0))
    } else {
        let low = coefficient(parity, 1).fma(square, coefficient(parity, 0));
        let middle = coefficient(parity, 3).fma(square, coefficient(parity, 2));
        let high = coefficient(parity, 5).fma(square, coefficient(parity, 4));
        high.fma(square * square, middle).fma(square * square, low)
    };
    (angle.head * square).fma(tail, angle.excess)
}

/// The sine of n pi/2 + r, where |r| is at most about pi/4.
///
/// sin r = v and cos r = 1 - r v, for two odd polynomials v of one shape. Each lane looks up
/// the coefficients that the parity of n asks for.
///
/// Error budget of `f64` in ULP, at |r| = pi/4 where it is largest:
///
/// | Source | sin r | cos r |
/// |---|---|---|
/// | Last rounding | 0.5 | 0.5 |
/// | Rounding of v | | 0.2 |
/// | The low word of r, taken at the slope of the first term | 0.15 | 0.04 |
/// | Roundings in the terms from r^3 on | 0.29 | 0.07 |
/// | Approximation | 0.03 | 0.02 |
#[inline(always)]
pub fn sine<L: Lanes>(angle: Reduced<L>) -> Real<L> {
    let (n, r) = (angle.steps, angle.head);
    let lead = if L::SINGLE { n.lookup(&[1.0f32, 0.5]) } else { n.lookup(&[1.0f64, 0.5]) };
    let (axis_sin, axis_cos) = on_axis(n);
    // ±v in even quadrants, and ±(1 - r v) in odd ones.
    r.fms(lead, deficit(angle, n)).fma(r.fnma(axis_sin, axis_cos), axis_sin)
}

/// The tangent of n pi/4 + r, where |r| is at most about pi/8.
///
/// With t = tan r it is (b t - a) / (a t + b), where a and b are 0 or ±1. A first quotient takes r
/// for t and so runs beside the polynomial. A second one corrects it by at most 5.5%.
///
/// Error budget in ULP, at pi/8 where it is largest: 0.5 for the last rounding, 0.16 for the three
/// roundings of the correction, 0.12 for those of t - r, 0.08 for the low word of r taken at slope
/// one (0.14 from half turns), and 0.05 for the approximation.
#[inline(always)]
pub fn tangent<L: Lanes>(Reduced { steps: n, head: r, excess }: Reduced<L>) -> Real<L> {
    const A: &Cycle = &Cycle::new([0.0, 1.0, 1.0, 1.0]);
    const B: &Cycle = &Cycle::new([1.0, -1.0, 0.0, 1.0]);
    let (a, b) = (A.at(n), B.at(n));
    let square = r * r;
    let tail = if L::SINGLE { square.horner(TAN_TAIL) } else { square.even_odd(TAN_TAIL) };
    let r_less_t = (r * square).fnma(tail, excess);

    let denominator = a.fma(r, b);
    let quotient = b.fms(r, a) / denominator;
    // Where a is 1, clearing three bits makes quotient ± 1 exact.
    let low_bits = a.bits() >> (L::Float::WIDTH - 5);
    let quotient = quotient.and_bits(low_bits ^ u64::MAX);
    // The residual, quotient (a t + b) - (b t - a), is linear in t.
    let slope = quotient.fnma(a, b);
    let residual = r_less_t.fma(slope, r.fnma(slope, quotient.fma(b, a)));
    quotient - residual / r_less_t.fnma(a, denominator)
}

pub const TIMES_PI: NearZero = NearZero { slope: PI, limit: NearZero::ODD_LIMIT };

/// Tiny, large or not finite.
#[inline(always)]
pub fn out_of_range<L: Lanes>(x: Real<L>) -> Mask<L> {
    x.abs().outside(TIMES_PI.limit, HALF_TURN_LIMIT)
}

pub const LEAD: Number = number!(3.5);

/// sin(pi a), where a (1 - a) = `z`. `slope` is roughly its derivative in z.
///
/// For a between 0 and 1, sin(pi a) is a short polynomial in z = a (1 - a), and within 15% of 3.5 z.
/// Error budget in ULP, near a = 0 and near a = 1/2: 0.5 for the last rounding, 0.13 and 0.06 for
/// that of the part beyond 3.5 z, 0.16 and 0.14 for the polynomial's, 0.11 and 0.18 for taking the
/// low word of z at a rough slope, and 0.04 for the approximation.
#[inline(always)]
pub fn arch<L: Lanes>(z: DoubleWord<L>, slope: Real<L>) -> Real<L> {
    let (terms, square) = (ARCH.of::<L>(), z.hi * z.hi);
    let ratio = square.fma(z.hi.even_odd(&terms[2..]), z.hi.horner(&terms[..2]));
    z.hi.fma(LEAD, z.hi.fma(ratio, z.lo * slope))
}
