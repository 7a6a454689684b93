//! `pow` and `powr` for `librvmath_cr`.

use super::constants::{FINE_EXP2, FINE_LOG2, LONG_LOG2};
use super::double::limited;
use super::power::{Ordinary, Power, rare};
use super::special::{HUGE, TINY, sign};
use crate::kernels::exp::accurate::{self as exp, Fine, POWER_ERROR, TableEntry};
use crate::kernels::exp::base::{self, Base, E};
use crate::kernels::exp::wide;
use crate::kernels::log::accurate::{self as log, Ln};
use crate::kernels::log::wide::{Quotient, by_table};
use crate::kernels::log::{Binary, normalized, not_ordinary};
use crate::kernels::prelude::*;

/// Where a power of floats may not be normal. Read as a number, the bits of x are log2 x within 0.087.
#[inline(always)]
fn may_leave_range<L: Lanes>(x: Real<L>, y: Real<L>) -> Mask<L> {
    let log = (x.bits() - number!(1.0)).shift_right_signed(15).to_real();
    let magnitude = y.abs().bits().min_words(HUGE).as_real();
    ((log.abs() + number!(24.0)) * magnitude).greater(number!(125.5 * 256.0))
}

/// On one lane tables are cheap. The logarithm errs by 2^-48, which is 2^-41.5 in the power, and the
/// exponential by 2^-44.
#[inline(always)]
fn single_by_tables<W: Lanes>(x: Real<W>, y: Real<W>) -> Real<W> {
    const TO_STEPS: Number = number!(1.5 * pow2(44));
    let log = by_table::<Binary, W>(x, FINE_LOG2);
    let rounded = y.fma(log, TO_STEPS);
    let (f, step) = (y.fms(log, rounded - TO_STEPS), TableEntry::whole(rounded.bits()).value);
    f.estrin(FINE_EXP2) * step
}

impl<const SIGNED: bool> SingleEstimator<Two> for Power<SIGNED> {
    /// In vectors the exponent is at most 127 and errs by 2^-44.8 of that, which is 2^-38.3 in the
    /// power. The exponential adds 2^-38.6.
    const ACCURATE_BITS: u32 = 37;

    #[inline(always)]
    fn rare_single<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Mask<L> {
        if L::COUNT == 1 && !not_ordinary(x).all() {
            if y.beyond(TINY, HUGE).all() {
                return !Mask::none();
            }
            // The optimiser shares this logarithm with the estimate.
            let exponent = y.widen() * by_table::<Binary, _>(x.widen(), FINE_LOG2);
            return if exponent.abs().greater(125.5).all() { !Mask::none() } else { Mask::none() };
        }
        rare((x, y)) | (may_leave_range(x, y) & !not_ordinary(x))
    }

    #[inline(always)]
    fn single<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Real<L::Wide> {
        let Some(ordinary @ Ordinary { x, y, .. }) = Ordinary::new(arguments) else {
            return Real::splat(0.0);
        };
        if L::COUNT == 1 {
            return single_by_tables(x.widen(), y.widen());
        }
        let Quotient { k, s } = Quotient::new(x.max(number!(f32::MIN_NORMAL)).widen());
        let exponent = (y.widen() * s).fma((s * s).pairwise(LONG_LOG2), y.widen() * k);
        let power = wide::parts::<base::Two, _>(exponent).power();
        power * ordinary.result(Real::splat(1.0)).widen()
    }
}

/// A bound on the relative error of e^(`ln` `y`), for an exponent of at most 760.
///
/// There the logarithm's low words and the product add less than 2^-73 to the exponential's error.
#[inline(always)]
fn relative_error<L: Lanes>(ln: Ln<L>, y: Real<L>) -> Real<L> {
    (y * ln.cube).abs().fma(log::CUBIC_ERROR, number!(POWER_ERROR + pow2(-73)))
}

/// The exponential of `exponent`, which is `ln` times `y` in two normalised words.
#[inline(always)]
pub(super) fn scaled<L: Lanes>(exponent: DoubleWord<L>, ln: Ln<L>, y: Real<L>) -> Scaled<L> {
    let (value, power_of_two) = exp::exp(limited(exponent));
    // Only a result far beyond the range has more error than this.
    let error = relative_error(ln, y).min(number!(pow2(-56)));
    Estimate::relative(value, error).times_pow2(power_of_two)
}

impl<const SIGNED: bool> DoubleEstimator<Two> for Power<SIGNED> {
    #[inline(always)]
    fn rare_double<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Mask<L> {
        rare(arguments)
    }

    #[inline(always)]
    fn double<L: Lanes>(arguments: (Real<L>, Real<L>)) -> Estimate<L> {
        let Some(ordinary @ Ordinary { x, y, .. }) = Ordinary::new(arguments) else {
            return Estimate::absolute(DoubleWord::new(0.0, 0.0), 0.0);
        };
        let ln = log::ln(x.bits());
        // Lanes beyond the limit get an error that leaves them undecided.
        let is_within = (y * ln.value.hi).abs().less(E::LOW_WORD_LIMIT);
        if L::COUNT == 1 && !is_within.all() {
            return Estimate::absolute(DoubleWord::new(1.0, 0.0), f64::INFINITY);
        }
        let (y, error) = match relative_error(ln, y) {
            error if L::COUNT == 1 => (y, error),
            error => (is_within.keep(y), is_within.select(error, number!(f64::INFINITY))),
        };
        let reduced = Fine::of_double_word(ln.value.normalized() * y);
        let entry = TableEntry::whole(reduced.n());
        let entry = TableEntry { value: ordinary.result(entry.value), ..entry };
        Estimate::relative(reduced.power(entry), error)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>((x, y): (Real<L>, Real<L>)) -> Scaled<L> {
        let ln = log::ln(normalized(x.abs()));
        let mut power = scaled(ln.value.normalized() * y, ln, y);
        if SIGNED {
            power.estimate.value = power.estimate.value.xor(sign(x, y));
        }
        power
    }
}
