//! hypot = sqrt(a^2 + b^2) for a >= b, with the sum as 2 a b + (a - b)^2 where a < 2 b.
//!
//! Either way, the square that is rounded first is at most a fifth of the sum. Error budget in ULP:
//! the root's rounding 0.5, the sum's 0.354 and the square's 0.089, or 0.943 in all.

use crate::kernels::prelude::*;

pub struct Hypot;

/// Between these, no square overflows, nor does one that matters underflow.
const LEAST: ByFormat<f64> = ByFormat(pow2(-38), pow2(-420));
const GREATEST: ByFormat<f64> = ByFormat(pow2(62), pow2(510));

/// The larger and the smaller magnitude.
#[inline(always)]
fn ordered<L: Lanes>((x, y): (Real<L>, Real<L>)) -> (Real<L>, Real<L>) {
    (x.abs().max(y.abs()), x.abs().min(y.abs()))
}

#[inline(always)]
fn root<L: Lanes>((a, b): (Real<L>, Real<L>)) -> Real<L> {
    let small = (a - b).min(b);
    a.fma(a.max(b + b), small * small).sqrt()
}

/// One Newton step from [`root`]. It leaves 2^-105, and the roundings add less than 2^-102.
#[inline(always)]
fn corrected<L: Lanes>((a, b): (Real<L>, Real<L>)) -> DoubleWord<L> {
    let (large, small) = (DoubleWord::product(a, a), DoubleWord::product(b, b));
    let sum = DoubleWord::ordered_sum(large.hi, small.hi);
    sum.plus_low(large.lo + small.lo).sqrt()
}

/// The ordered magnitudes scaled into range, and the exponent of two that corrects the result.
#[inline(always)]
fn in_range<L: Lanes>(arguments: (Real<L>, Real<L>)) -> ((Real<L>, Real<L>), Real<L>) {
    const SHIFT: ByFormat<f64> = ByFormat(100.0, 700.0);
    let (a, b) = ordered(arguments);
    let shift = a.less(LEAST).select(-SHIFT, ByFormat(66.0, 600.0));
    let exponent = a.outside(LEAST, GREATEST).keep(shift);
    let factor = (ROUNDER - exponent).bits().pow2().opaque();
    ((a * factor, b * factor), exponent)
}

/// Whether the larger magnitude is outside `least..greatest`, or either is NaN.
#[inline(always)]
fn larger_outside<L: Lanes>(
    (x, y): (Real<L>, Real<L>),
    least: impl Constant<f64>,
    greatest: impl Constant<f64>,
) -> Mask<L> {
    x.abs().bits().max_words(y.abs().bits()).as_real().outside(least, greatest)
}

/// Whether `b` is zero, or under 2^-16 (`f64`: 2^-31) times `a`, and so changes nothing.
#[inline(always)]
fn dwarfs<L: Lanes>(a: Real<L>, b: Real<L>) -> Mask<L> {
    let gap = u64::from(L::Float::FRACTION_BITS / 2 + 6) << L::Float::FRACTION_BITS;
    a.rough_log_ratio(b).greater(gap) | b.equals(0.0)
}

impl Kernel<Two> for Hypot {
    #[inline(always)]
    fn rare<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        if L::STRICT_FLAGS {
            return x.beyond(LEAST, GREATEST) | y.beyond(LEAST, GREATEST);
        }
        larger_outside((x, y), LEAST, GREATEST)
    }

    #[inline(always)]
    fn common<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Real<L> {
        root(ordered(arguments))
    }

    #[inline(always)]
    fn special<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Known<L> {
        Known::near(dwarfs(y, x), y.abs(), x.abs())
            .and_near(dwarfs(x, y), x.abs(), y.abs())
            .and(Self::ignores_nan((x, y)), f64::INFINITY)
    }

    #[inline(always)]
    fn ignores_nan<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        x.is_infinite() | y.is_infinite()
    }

    #[inline(always)]
    fn is_exact((x, y): (f64, f64), result: f64, _: Format) -> bool {
        Self::side((x.into(), y.into()), result.into()) == Some(Equal)
    }

    #[inline(always)]
    fn extended<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Real<L> {
        let (sides, exponent) = in_range(arguments);
        let mut y = root(sides);
        // Whether the result overflows must not depend on a rounding error.
        let near_overflow = ordered(arguments).0.greater(L::Float::MAX / 2.0);
        if near_overflow.any() {
            y = near_overflow.select(corrected(sides).rounded(), y).opaque();
        }
        y.ldexp(exponent)
    }
}

impl Estimator<Two> for Hypot {
    /// Two roundings of 2^-53.
    const ACCURATE_BITS: u32 = 51;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Mask<L> {
        if L::SINGLE {
            larger_outside(arguments, f32::MIN_NORMAL, pow2(127))
        } else {
            Self::rare(arguments)
        }
    }

    #[inline(always)]
    fn single<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Real<L::Doubles> {
        let (x, y) = (x.widen(), y.widen());
        x.fma(x, y * y).sqrt()
    }

    #[inline(always)]
    fn double<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Estimate<L> {
        Estimate::relative(corrected(ordered(arguments)), number!(pow2(-101)))
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Scaled<L> {
        let (sides, exponent) = in_range(arguments);
        Estimate::relative(corrected(sides), pow2(-101)).times_pow2(exponent)
    }

    /// Right triangles with short sides.
    #[inline(always)]
    fn exact<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Known<L> {
        let (a, b) = ordered(arguments);
        let lanes = !a.outside(LEAST, GREATEST);
        let (a, b) = (lanes.keep(a).opaque(), lanes.keep(b).opaque());
        let (large, small) = (DoubleWord::product(a, a), DoubleWord::product(b, b));
        let sum = DoubleWord::ordered_sum(large.hi, small.hi);
        let root = sum.hi.sqrt();
        let lost = large.lo.abs() + small.lo.abs() + sum.lo.abs() + root.fms(root, sum.hi).abs();
        Known::new(lanes & lost.equals(0.0), root)
    }
}

impl WideForm<Two> for Hypot {
    fn wide<const N: usize>((x, y): (Wide<N>, Wide<N>)) -> Wide<N> {
        (x * x + y * y).sqrt()
    }

    fn side((x, y): (Long, Long), boundary: Long) -> Option<Ordering> {
        let (small, large) = if x.exponent < y.exponent { (x, y) } else { (y, x) };
        Some((large * large - boundary * boundary + small * small).sign())
    }
}
