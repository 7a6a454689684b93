//! The bases, and the reductions of floats and of doubles. An argument comes as bits, whose exponent
//! field may run a little past either end.

use super::generated::*;
use crate::kernels::prelude::*;
use core::f32::consts::FRAC_1_SQRT_2;

/// The constants of a base, which `generated` describes.
pub trait Base {
    const SLOPE: Split;
    const STEP: Split;
    const ROUNDED_STEP: Number;
    const TAIL: ByFormat<&'static [Number]>;
    const LONG_TAIL: &'static [Number];
    const SHORT: &'static [Number];
    const OF_QUOTIENT: &'static [Number];
    const TABLE: &'static [[f64; 4]; 256];

    const IS_NATURAL: bool = Self::SLOPE.hi.raw.1 == 1f64.to_bits();
    const IS_BINARY: bool = Self::STEP.hi.raw.1 == 1f64.to_bits();

    /// `k log 2 + addend`, with only the high word of log 2.
    #[inline(always)]
    fn plus_steps<L: Lanes>(k: Real<L>, addend: Real<L>) -> Real<L> {
        if Self::IS_BINARY { k + addend } else { k.fma(Self::STEP.hi, addend) }
    }
}

pub struct Natural;
pub struct Binary;
pub struct Decimal;

pub const FRACTION: Number = pattern!(f32::FRACTION_MASK, f64::FRACTION_MASK);

/// The least ordinary double is `START` times 2^LEAST_EXPONENT, so that one addition serves both
/// the test for ordinary arguments and the reduction.
pub const LEAST_EXPONENT: i32 = -1021;
const LEAST: ByFormat<u64> =
    ByFormat(f32::MIN_POSITIVE.to_bits() as u64, (START * pow2(LEAST_EXPONENT)).to_bits());

/// Takes the least ordinary number to the least signed integer.
pub const OFFSET: Number = pattern!(f32::SIGN_BIT - LEAST.0, f64::SIGN_BIT - LEAST.1);
const LAST: Number = pattern!(
    f32::EXPONENT_MASK - 1 + OFFSET.raw.0 as u32 as u64,
    f64::EXPONENT_MASK - 1 + OFFSET.raw.1
);

/// Where `x` is not positive, finite and normal, and in a part of the lowest binade.
#[inline(always)]
pub fn not_ordinary<L: Lanes>(x: Real<L>) -> Mask<L> {
    (x.bits() + OFFSET).greater(LAST)
}

/// The bits of a positive `x`, with an exponent field of zero or less if it is subnormal.
#[inline(always)]
pub fn normalized<L: Lanes>(x: Real<L>) -> Bits<L> {
    const MIN_NORMAL: Number = number!(f32::MIN_NORMAL, f64::MIN_NORMAL);
    const SCALE: Number = pattern!(126 << 23, 1022 << 52);
    // No lane overflows this way, and none has a subnormal operand, which some CPUs are slow on.
    let scaled = ((x.bits() & FRACTION) | Real::splat(1.0).bits()).as_real() - 1.0;
    Real::splat(MIN_NORMAL).above(x).select((scaled.bits() - SCALE).as_real(), x).bits()
}

/// The least 1 + f. With it f is exact for ln(1 + x) too.
pub const NATURAL_START: Number = number!(0.75);
/// In base 2, a range that is symmetric keeps |log(1 + f)| below the result.
pub const SYMMETRIC_START: Number = number!(FRAC_1_SQRT_2 as f64);

/// k and 1 + f.
#[inline(always)]
fn split<L: Lanes>(x: Bits<L>, start: Number) -> (Real<L>, Real<L>) {
    let shifted = x - start;
    (shifted.shift_words_signed(23).to_real(), ((shifted & FRACTION) + start).as_real())
}

/// k and f for floats: log x = k log 2 + log(1 + f), where x = 2^k (1 + f) and f is exact.
///
/// The errors are known from sweeps. They are worst for k from -2 to 1, where the rounding errors of
/// log(1 + f) count most: 0.96 ULP in base e, 0.98 in base 2 and 0.92 in base 10.
#[inline(always)]
pub fn reduced<L: Lanes>(x: Bits<L>, start: Number) -> (Real<L>, Real<L>) {
    let (k, mantissa) = split(x, start);
    (k, mantissa - 1.0)
}

/// (log(1 + f) - SLOPE f) / f^2. The last step is Horner's, which rounds only once at full size.
#[inline(always)]
pub fn tail<B: Base, L: Lanes>(f: Real<L>) -> Real<L> {
    f.estrin(&B::TAIL.0[1..]).fma(f, B::TAIL.0[0])
}

/// log2 x in two words, with the intervals of [`Reduced`], within a relative 2^-32.3.
///
/// The high word is within 2^-19. The error is worst at the edge of the row that holds 1, where
/// four roundings of the quadratic term cost 4.4 * 2^-43 of a logarithm of 1.44 * 2^-9.
#[inline(always)]
pub fn precise_log2<L: Lanes>(x: Bits<L>) -> DoubleWord<L> {
    const FIRST: Number = number!(START);
    let (k, z) = split(x, FIRST);
    let [inverse, log_hi, log_lo, _] = ((x - FIRST) >> 15).rows(&SINGLE_BINARY.0);
    let (r, slope) = (z.fms(inverse, 1.0), Binary::SLOPE);
    let leading = DoubleWord::ordered_sum(k, log_hi).plus_low(log_lo);
    let hi = r.fma(r.fma(SINGLE_BINARY_TAIL[0], slope.hi), leading.hi);
    let linear_rest = r.fma(slope.hi, leading.hi - hi);
    let tail = (r * r).fma(r.horner(SINGLE_BINARY_TAIL), r.fma(slope.lo, leading.lo));
    DoubleWord { hi, lo: linear_rest + tail }
}

/// Logarithms of doubles: log x = k log 2 + log c + log(1 + r), where x = 2^k c (1 + r).
///
/// 1 / c has so few bits that r is exact, and |r| <= 1.5 * 2^-9. The result is t + v, where t, the
/// high words of k log 2 + log c, is exact. The table's generator checks that the exponent of v is
/// never above the result's. Where they are equal the sum is exact. Error, in ULP:
///
/// | Rounding v and t + v | Polynomial | Roundings in the tail | Total |
/// |---|---|---|---|
/// | 0.75 | 0.04 | 0.01 | 0.80 |
#[derive(Clone, Copy)]
pub struct Reduced<L: Lanes> {
    pub k: Real<L>,
    pub r: Real<L>,
    pub log_c: DoubleWord<L>,
    /// log c in one word.
    pub rounded_log_c: Real<L>,
}

/// `low` plus r^2 times a polynomial, by Estrin's scheme.
#[inline(always)]
pub fn plus_tail<L: Lanes>(r: Real<L>, coefficients: &[Number], low: Real<L>) -> Real<L> {
    let (square, (first, rest)) = (r * r, coefficients.split_at(2));
    (square * square).fma(r.estrin(rest), square.fma(r.horner(first), low))
}

impl<L: Lanes> Reduced<L> {
    #[inline(always)]
    pub fn new<B: Base>(x: Bits<L>) -> Self {
        const BIAS: Number = number!(1.5 * pow2(52) + (2048 - LEAST_EXPONENT) as f64);
        let shifted = x + OFFSET;
        let z = ((shifted & FRACTION) + number!(START)).as_real();
        let [inverse, hi, lo, rounded_log_c] = (shifted >> 44).rows(B::TABLE);
        let k = (shifted >> 52).unbiased(BIAS);
        Self { k, r: z.fms(inverse, 1.0), log_c: DoubleWord { hi, lo }, rounded_log_c }
    }

    /// For 1 + x, given as `sum`: the reduction, and what to add to the natural logarithm, which is
    /// `sum.lo / divisor`. Next to 1, r is x itself, so that nothing cancels for tiny x.
    #[inline(always)]
    pub fn of_one_plus<B: Base>(
        x: Real<L>,
        sum: DoubleWord<L>,
        divisor: Real<L>,
    ) -> (Self, Real<L>) {
        let reduced = Self::new::<B>(sum.hi.bits());
        let is_far = x.abs().greater(number!(pow2(-11)));
        (Self { r: is_far.select(reduced.r, x), ..reduced }, is_far.keep(sum.lo / divisor))
    }

    /// k log 2 + log c. The high word is exact; the low word errs by less than 2^-94 (1 + |k|).
    #[inline(always)]
    pub fn leading<B: Base>(self) -> DoubleWord<L> {
        let Self { k, log_c, .. } = self;
        let lo = if B::IS_BINARY { log_c.lo } else { k.fma(B::STEP.lo, log_c.lo) };
        DoubleWord { hi: B::plus_steps(k, log_c.hi), lo }
    }

    /// The logarithm, plus `small`.
    #[inline(always)]
    pub fn log<B: Base>(self, small: Option<Real<L>>) -> Real<L> {
        let (r, leading) = (self.r, self.leading::<B>());
        let low = if B::IS_NATURAL { leading.lo } else { r.fma(B::SLOPE.lo, leading.lo) };
        let low = match small {
            None => low,
            Some(small) if B::IS_NATURAL => low + small,
            Some(small) => small.fma(B::SLOPE.hi, low),
        };
        let tail = plus_tail(r, B::TAIL.1, low);
        leading.hi + if B::IS_NATURAL { r + tail } else { r.fma(B::SLOPE.hi, tail) }
    }
}

/// ln x + `small`, where `small` is below 2^-10 of the result.
#[inline(always)]
pub fn ln_plus<L: Lanes>(x: Bits<L>, small: Real<L>) -> Real<L> {
    if L::SINGLE {
        let (k, f) = reduced(x, NATURAL_START);
        Natural::plus_steps(k, f + (f * f).fma(tail::<Natural, L>(f), small))
    } else {
        Reduced::new::<Natural>(x).log::<Natural>(Some(small))
    }
}
