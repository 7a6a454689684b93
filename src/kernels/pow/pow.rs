//! `pow` and `powr`. `fast.rs` has the method for doubles and its error.

use super::close::{close_power, power_of_power_of_two};
use super::{estimates::*, fast::*, generated::*, wide};
use crate::kernels::exp::estimates::{Fine, Parts, TableEntry};
use crate::kernels::exp::fast::{self as base, Base, E};
use crate::kernels::log::estimates::{Quotient, by_table, ln};
use crate::kernels::log::fast::{Binary, normalized, not_ordinary, precise_log2};
use crate::kernels::{Fast, prelude::*};
use crate::lanes::{Direction, General, Routine, unlikely};

/// `pow` if `SIGNED`, and else `powr`.
pub struct Power<const SIGNED: bool>;

/// Below this exponent, a power rounds to 1.
const TINY: Number = number!(pow2(-33), pow2(-66));
/// Above this exponent, every base but ±1 overflows or underflows to zero.
const HUGE: Number = number!(pow2(32), pow2(64));

const INFINITY: Number = number!(f64::INFINITY);
const NAN: Number = number!(f64::NAN);

/// The sign of x^y: that of `x` where `y` is an odd integer.
#[inline(always)]
fn sign<L: Lanes>(x: Real<L>, y: Real<L>) -> Real<L> {
    let half = y.round() * 0.5;
    (y.is_integer() & !half.is_integer()).keep(x.sign())
}

/// Adding this rounds a number to eighths, whose count lands in the sum's low bits.
const TO_EIGHTHS: Number = number!(1.5 * pow2(20));

/// Powers of floats: x^y = 2^(n/8) 2^f, where y log2 x = n/8 + f and |f| < 0.0628.
///
/// Error of a normal result, in ULP:
///
/// | Last sum | Logarithm: 128 ln 2 * 2^-32.3 | Roundings of f | Of 2^f - 1 | Polynomial | Total |
/// |---|---|---|---|---|---|
/// | 0.5 | 0.29 | 0.09 | 0.07 | 0.01 | 0.96 |
///
/// A subnormal result is rounded twice, which keeps exact results from raising a flag.
///
/// 2^(y log - n/8 + scale/8), where `rounded` is `n/8 + TO_EIGHTHS`, and the low bits of `scale`
/// hold n, or n modulo 8.
#[inline(always)]
fn single_power<L: Lanes>(
    log: DoubleWord<L>,
    y: Real<L>,
    rounded: Real<L>,
    scale: Bits<L>,
) -> Real<L> {
    let f = y.fma(log.lo, y.fms(log.hi, rounded - TO_EIGHTHS));
    let step = (scale.lookup(EIGHTHS).bits() + (scale << 20)).as_real();
    step.fma(f.fma(f.estrin(EXP2_SLOPE), scale.lookup(EIGHTHS_CORRECTIONS)), step)
}

#[inline(always)]
fn single_extended<L: Lanes>(x: Real<L>, y: Real<L>) -> Real<L> {
    const LIMIT: Number = number!(200.0);
    let log = precise_log2(normalized(x));
    let exponent = y * log.hi;
    let is_within = exponent.abs().less(LIMIT);
    let y = is_within.keep(y);
    let rounded = y.fma(log.hi, TO_EIGHTHS);
    let whole = rounded.and_bits(pattern!(!7)) - TO_EIGHTHS;
    let value = single_power(log, y, rounded, rounded.bits() & pattern!(7));
    value.ldexp(is_within.select(whole, exponent.sign().xor(LIMIT)))
}

/// Where +0 is raised to a positive power. The common path serves that, as images are full of it.
#[inline(always)]
fn vanishes<L: Lanes>(x: Real<L>, y: Real<L>) -> Mask<L> {
    x.bits().equals(0) & y.above(0.0)
}

/// Arguments that are not rare, with harmless ones in place of a zero base.
#[derive(Clone, Copy)]
struct Ordinary<L: Lanes> {
    x: Real<L>,
    y: Real<L>,
    vanishes: Mask<L>,
}

impl<L: Lanes> Ordinary<L> {
    /// `None` for one lane whose base is not ordinary.
    #[inline(always)]
    fn new((x, y): (Real<L>, Real<L>)) -> Option<Self> {
        if L::BRANCHES {
            return (!not_ordinary(x).all()).then_some(Self { x, y, vanishes: Mask::none() });
        }
        // The logarithms take zero for a small number, and y is needed much later than x.
        let vanishes = x.equals(0.0);
        Some(Self { x, y: (!vanishes).keep(y), vanishes })
    }

    /// `value`, or zero where the base was.
    #[inline(always)]
    fn result(self, value: Real<L>) -> Real<L> {
        if L::BRANCHES { value } else { (!self.vanishes).keep(value) }
    }
}

/// The lanes that [`Ordinary::new`] must not see.
#[inline(always)]
fn rare<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
    if L::BRANCHES {
        if !not_ordinary(x).all() {
            return y.beyond(L::if_strict(TINY), HUGE);
        }
        unlikely();
    }
    (not_ordinary(x) ^ vanishes(x, y)) | y.beyond(L::if_strict(TINY), HUGE)
}

/// In base 2 for floats, and e for doubles. It raises nothing, whatever `x` is.
#[inline(always)]
fn logarithm<L: Lanes>(x: Real<L>) -> DoubleWord<L> {
    if L::SINGLE { precise_log2(x.bits()) } else { ln(x.bits()).value }
}

/// Where a power is near overflow or underflow.
#[inline(always)]
fn leaves_range<L: Lanes>(log: DoubleWord<L>, y: Real<L>) -> Mask<L> {
    // A float needs the rounded product anyway, but vectors have no register to keep it in.
    let exponent = if L::SINGLE && L::STRICT_FLAGS {
        y.fma(log.hi, TO_EIGHTHS) - TO_EIGHTHS
    } else {
        y * log.hi
    };
    exponent.abs().greater(number!(125.4, 708.0))
}

/// [`leaves_range`] and a little more, for a `y` from 0 to `HUGE`, without a logarithm. Read as a
/// number, the bits of x are log2 x within 0.087.
#[inline(always)]
fn may_leave_range<L: Lanes>(x: Real<L>, y: Real<L>) -> Mask<L> {
    const BIAS: Number = number!(1.5 * pow2(23) + 127.0 * 256.0, 1.5 * pow2(52) + 1023.0 * 256.0);
    let log = (x.bits() >> (L::Float::FRACTION_BITS - 8)).unbiased(BIAS);
    ((log.abs() + number!(24.0)) * y).greater(number!(125.4 * 256.0, 1021.0 * 256.0))
}

/// The power whose base has this logarithm, where it stays in range.
#[inline(always)]
fn ordinary_power<L: Lanes>(log: DoubleWord<L>, y: Real<L>) -> Real<L> {
    if L::SINGLE {
        let rounded = y.fma(log.hi, TO_EIGHTHS);
        return single_power(log, y, rounded, rounded.bits());
    }
    let reduced = Fine::new::<E>((log * y).hi);
    double_power(reduced, (log * y).lo, TableEntry::whole(reduced.n()))
}

/// The common path for a negative base. Inline, it would take registers from the main one.
struct OfNegative;

impl Routine for OfNegative {
    type In = Two;
    type Out = One;

    #[inline(always)]
    fn run<L: Lanes>((x, y): (Real<L>, Real<L>), _: Direction) -> Real<L> {
        ordinary_power(logarithm(-x), y).xor(sign(x, y))
    }
}

impl<const SIGNED: bool> Kernel<Two> for Power<SIGNED> {
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 4);

    #[inline(always)]
    fn rare<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        if !L::STRICT_FLAGS {
            return rare((x, y));
        }
        // Only what precedes every branch does the optimiser share with `common`.
        let log = logarithm(x);
        if y.beyond(TINY, HUGE).all() {
            return !Mask::none();
        }
        if !not_ordinary(x).all() {
            return leaves_range(log, y);
        }
        unlikely();
        // Scalar code is full of squares and cubes of negative numbers.
        let is_real = SIGNED && !not_ordinary(-x).all() && y.is_integer().all();
        if is_real { may_leave_range(-x, y.abs()) } else { !vanishes(x, y) }
    }

    #[inline(always)]
    fn common<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Real<L> {
        let Some(ordinary) = Ordinary::new((x, y)) else {
            unlikely();
            return if SIGNED && x.is_negative().all() {
                L::outlined::<OfNegative>((x, y), Direction::Nearest)
            } else {
                x
            };
        };
        let log = logarithm(x);
        // Vectors learn only here that a lane leaves the range.
        if !L::STRICT_FLAGS && leaves_range(log, ordinary.y).any() {
            unlikely();
            return L::outlined::<General<Fast<Self, Two>>>((x, y), Direction::Nearest);
        }
        ordinary.result(ordinary_power(log, ordinary.y))
    }

    #[inline(always)]
    fn extended<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Real<L> {
        let a = x.abs();
        let power = if L::SINGLE {
            single_extended(a, y)
        } else {
            rounded_exp(ln(normalized(a)).value * y)
        };
        if SIGNED { power.xor(sign(x, y)) } else { power }
    }

    #[inline(always)]
    fn special<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Known<L> {
        let a = x.abs();
        let is_extreme = x.equals(0.0) | a.equals(INFINITY);
        let is_huge = y.magnitude_above(HUGE);
        let (is_unit, grows) = (a.equals(1.0), a.above(1.0) ^ y.is_negative());
        let trend = (!(is_extreme | is_unit | y.equals(0.0) | y.is_infinite()))
            .keep(grows.select(1.0, -1.0));
        let limit =
            if SIGNED { grows.keep(INFINITY).xor(sign(x, y)) } else { grows.keep(INFINITY) };
        let is_one = (y.magnitude_below(TINY) & !is_extreme) | (is_unit & is_huge);
        let known = Known::near(is_extreme | is_huge, limit, -trend).and_near(is_one, 1.0, trend);
        if SIGNED {
            let is_complex = x.is_negative() & !(is_extreme | y.is_integer());
            known.and(is_complex, NAN).and(x.equals(1.0) | y.equals(0.0), 1.0)
        } else {
            let is_indeterminate = (is_extreme & y.equals(0.0)) | (is_unit & y.is_infinite());
            known.and(x.equals(1.0), 1.0).and(is_indeterminate | x.below(-0.0), NAN)
        }
    }

    #[inline(always)]
    fn ignores_nan<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        if SIGNED { x.equals(1.0) | y.equals(0.0) } else { Mask::none() }
    }

    #[inline(always)]
    fn is_exact((x, y): (f64, f64), power: f64, _: Format) -> bool {
        Self::side((x.into(), y.into()), power.into()) == Some(Equal)
    }
}

/// On one lane tables are cheap. The logarithm errs by 2^-48, which is 2^-41.5 in the power, and the
/// exponential by 2^-44.
#[inline(always)]
fn single_by_tables<D: Lanes>(x: Real<D>, y: Real<D>) -> Real<D> {
    const TO_STEPS: Number = number!(1.5 * pow2(44));
    let log = by_table::<Binary, D>(x, FINE_LOG2);
    let rounded = y.fma(log, TO_STEPS);
    let (f, step) = (y.fms(log, rounded - TO_STEPS), TableEntry::whole(rounded.bits()).value);
    f.estrin(FINE_EXP2) * step
}

impl<const SIGNED: bool> Estimator<Two> for Power<SIGNED> {
    /// In vectors the exponent is at most 127 and errs by 2^-44.8 of that, which is 2^-38.3 in the
    /// power. The exponential adds 2^-38.6.
    const ACCURATE_BITS: u32 = 37;

    #[inline(always)]
    fn rare_estimate<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        // The rounding test would raise inexact.
        if L::STRICT_FLAGS && x.bits().equals(number!(1.0)).all() {
            return !Mask::none();
        }
        if !L::SINGLE {
            return rare((x, y));
        }
        if L::CHEAP_ROWS && L::BRANCHES {
            if not_ordinary(x).all() || y.beyond(L::if_strict(TINY), HUGE).all() {
                return !Mask::none();
            }
            // The optimiser shares this logarithm with the estimate.
            let exponent = y.widen() * by_table::<Binary, _>(x.widen(), FINE_LOG2);
            return if exponent.magnitude_above(125.5).all() {
                !Mask::none()
            } else {
                Mask::none()
            };
        }
        rare((x, y)) | may_leave_range(x, (!not_ordinary(x)).keep(y.clamped_magnitude(HUGE)))
    }

    #[inline(always)]
    fn single<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Real<L::Doubles> {
        let Some(ordinary @ Ordinary { x, y, .. }) = Ordinary::new(arguments) else {
            return Real::splat(0.0);
        };
        if L::CHEAP_ROWS {
            return single_by_tables(x.widen(), y.widen());
        }
        let Quotient { k, s } = Quotient::new(x.max(number!(f32::MIN_NORMAL)).widen());
        let exponent = (y.widen() * s).fma((s * s).pairwise(LONG_LOG2), y.widen() * k);
        let power = Parts::new::<base::Two>(exponent).power();
        power * ordinary.result(Real::splat(1.0)).widen()
    }

    #[inline(always)]
    fn double<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Estimate<L> {
        let Some(ordinary @ Ordinary { x, y, .. }) = Ordinary::new(arguments) else {
            return Estimate::absolute(DoubleWord::new(0.0, 0.0), 0.0);
        };
        let ln = ln(x.bits());
        // Lanes beyond the limit get an error that leaves them undecided.
        let is_within = (y * ln.value.hi).abs().less(E::LOW_WORD_LIMIT);
        if L::BRANCHES && !is_within.all() {
            return Estimate::absolute(DoubleWord::new(1.0, 0.0), f64::INFINITY);
        }
        let (y, error) = match relative_error(ln, y) {
            error if L::BRANCHES => (y, error),
            error => (is_within.keep(y), is_within.select(error, number!(f64::INFINITY))),
        };
        let reduced = Fine::of_double_word(ln.value.normalized() * y);
        let entry = TableEntry::whole(reduced.n());
        let entry = TableEntry { value: ordinary.result(entry.value), ..entry };
        Estimate::relative(reduced.power(entry), error)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Scaled<L> {
        let ln = ln(normalized(x.abs()));
        let mut power = scaled(ln.value.normalized() * y, ln, y);
        if SIGNED {
            power.estimate.value = power.estimate.value.xor(sign(x, y));
        }
        power
    }

    #[inline(always)]
    fn close<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Known<L> {
        close_power(x, y)
    }

    #[inline(always)]
    fn exact<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Known<L> {
        power_of_power_of_two(x, y).xor(sign(x, y))
    }
}

impl<const SIGNED: bool> WideForm<Two> for Power<SIGNED> {
    fn wide<const N: usize>((x, y): (Wide<N>, Wide<N>)) -> Wide<N> {
        wide::power(x, y, SIGNED && wide::is_odd(y))
    }

    fn side((x, y): (Long, Long), boundary: Long) -> Option<Ordering> {
        wide::side(x, y, boundary)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_exact_subnormal_powers_from_rounded_ones() {
        let is_exact = |x, y, power| Power::<true>::is_exact((x, y), power, Format::DOUBLE);
        let least = f64::from_bits(1);
        assert!(is_exact(least, 1.0, least));
        assert!(is_exact(4.0, -537.0, least));
        assert!(is_exact(-3.0 * pow2(-358), 3.0, -27.0 * least));
        assert!(is_exact(9.0 * pow2(-716), 1.5, 27.0 * least));
        assert!(!is_exact(3.0 * pow2(-716), 1.5, 5.0 * least));
        assert!(!is_exact(3.0 * pow2(-538), 2.0, 2.0 * least));
        assert!(!is_exact(2.0, -1073.5, least));
        assert!(!is_exact(0.75, 2588.0, least));
    }
}
