//! Doubles whose results lie on a tie or a number, or closer to one than an estimate can tell.
//!
//! Plain data has these in bulk: a short argument makes the first terms of a series short too.

use super::prelude::*;

/// Below this, three terms of a series' tail leave less than 2^-54 of that tail.
pub const SMALL: f64 = pow2(-18);

/// `base + term + tail` in those of `lanes` where its rounding is certain. Both are far below
/// `base`. `term.hi` is exact, and `term.lo` and `tail` each err by less than 2^-49 of themselves.
#[inline(always)]
pub fn beside<L: Lanes>(
    lanes: Mask<L>,
    base: Real<L>,
    term: DoubleWord<L>,
    tail: Real<L>,
) -> Known<L> {
    let (sum, error) =
        (DoubleWord::ordered_sum(base, term.hi), (tail.abs() + term.lo.abs()) * pow2(-48));
    let low = rounded_sum(lanes, sum, term.lo + tail - error);
    let high = rounded_sum(lanes, sum, term.lo + tail + error);
    let same_side = (low.excess.greater(0.0) & high.excess.greater(0.0))
        | (low.excess.less(0.0) & high.excess.less(0.0));
    Known { lanes: lanes & low.value.equals(high.value) & (same_side | error.equals(0.0)), ..low }
}

/// An odd last bit keeps what the first of the two additions loses.
#[inline(always)]
fn rounded_sum<L: Lanes>(lanes: Mask<L>, sum: DoubleWord<L>, small: Real<L>) -> Known<L> {
    let DoubleWord { hi, lo } = DoubleWord::sum(sum.lo, small);
    let DoubleWord { hi, lo } =
        DoubleWord::ordered_sum(sum.hi, Known::near(lanes, hi, lo).to_odd());
    Known::near(lanes, hi, lo)
}

/// A Taylor series, where `x` is small and no power of it underflows. The `leading` coefficients are
/// those up to x or x^2. They are zeros, a 1, and at most one power of two after that.
#[inline(always)]
pub fn taylor<L: Lanes>(x: Real<L>, leading: &[f64], tail: &[f64]) -> Known<L> {
    let lanes = x.magnitude_below(SMALL);
    if !lanes.any() {
        return Known::none();
    }
    let x = lanes.keep(x).opaque();
    let (base, term, power) = match *leading {
        [constant, linear] => (Real::splat(constant), DoubleWord::new(x * linear, 0.0), x * x),
        [constant, linear, .., square] => {
            (x * linear + constant, DoubleWord::product(x, x * square), x * x * x)
        }
        _ => return Known::none(),
    };
    let mut sum = Real::splat(0.0);
    for &coefficient in tail.iter().rev() {
        sum = sum.fma(x, coefficient);
    }
    beside(lanes, base, term, power * sum)
}

/// x + `cubic` x^3 + `quintic` x^5 + ...
#[inline(always)]
pub fn odd<L: Lanes>(x: Real<L>, cubic: f64, quintic: f64) -> Known<L> {
    taylor(x, &[0.0, 1.0, 0.0], &[cubic, 0.0, quintic])
}

/// (1 + d)^y in `lanes`, where d and `term`, which is d y, are small.
#[inline(always)]
pub fn binomial<L: Lanes>(lanes: Mask<L>, d: Real<L>, y: Real<L>, term: DoubleWord<L>) -> Known<L> {
    let factors = ((y - 2.0) * d * (1.0 / 3.0)).fma(((y - 3.0) * d).fma(0.25, 1.0), 1.0);
    beside(lanes, Real::splat(1.0), term, term.hi * ((y - 1.0) * d * 0.5) * factors)
}

/// x^(1/`degree`) next to 1.
#[inline(always)]
pub fn root_near_one<L: Lanes>(x: Real<L>, degree: f64) -> Known<L> {
    let lanes = !x.outside(1.0 - SMALL, 1.0 + SMALL);
    if !lanes.any() {
        return Known::none();
    }
    let d = lanes.select(x, 1.0).opaque() - 1.0;
    let share = d / degree;
    binomial(
        lanes,
        d,
        Real::splat(1.0 / degree),
        DoubleWord::new(share, share.fnma(degree, d) / degree),
    )
}

/// x^n in those of `lanes` where n is an integer from 1 to 64, and x^ceil(n/2) is exact. That covers
/// every square, and every such power that is exact or a tie, short of the range's ends.
#[inline(always)]
pub fn small_power<L: Lanes>(lanes: Mask<L>, x: Real<L>, n: Real<L>) -> Known<L> {
    let mut lanes =
        lanes & n.is_integer() & !n.outside(1.0, 65.0) & !x.abs().outside(pow2(-450), pow2(450));
    if !lanes.any() {
        return Known::none();
    }
    // The exponent of a zero may be infinite.
    let binades = lanes.select(x, 1.0).opaque().abs().exponent().abs();
    lanes = lanes & ((binades + 1.0) * lanes.keep(n).opaque()).less(901.0);
    let (x, n) = (lanes.select(x, 1.0).opaque(), lanes.keep(n).opaque().to_integer() & 127);
    let (mut half, mut square, mut remaining) = (Real::splat(1.0), x, n >> 1);
    loop {
        let product = DoubleWord::product(half, (remaining & 1).equals(1).select(square, 1.0));
        (half, lanes, remaining) = (product.hi, lanes & product.lo.equals(0.0), remaining >> 1);
        let is_done = remaining.equals(0) | !lanes;
        if is_done.all() {
            break;
        }
        let product = DoubleWord::product(square, is_done.select(1.0, square));
        (square, lanes) = (product.hi, lanes & product.lo.equals(0.0));
    }
    let other_half = DoubleWord::product(half, (n & 1).equals(1).select(x, 1.0));
    let power = DoubleWord::product(half, other_half.hi);
    Known::near(lanes & other_half.lo.equals(0.0), power.hi, power.lo)
}

/// Holds for the normal powers of two, of either sign, and for zeros and infinities.
#[inline(always)]
pub fn has_no_fraction<L: Lanes>(x: Real<L>) -> Mask<L> {
    (x.bits() & L::Float::FRACTION_MASK).equals(0)
}

/// 2^n, in those of `lanes` where n is an integer and the power is normal.
#[inline(always)]
pub fn power_of_two<L: Lanes>(lanes: Mask<L>, n: Real<L>) -> Known<L> {
    Known::new(lanes & n.is_integer() & n.magnitude_below(1023.0), n.to_integer().pow2())
}
