//! Floating-point lanes.

use super::bits::BitsOperand;
use super::number::{MAGNITUDE, SIGN, literal};
use super::{Bits, ByFormat, Constant, Float, Lanes, Mask, Number, ROUNDER};
use core::ops::{Add, Div, Mul, Neg, Sub};

/// One floating-point number in each lane.
///
/// `less`, `greater`, `min` and `max` raise invalid on a quiet NaN. Code that can see one
/// classifies with the `is_*` and `magnitude_*` tests and with `above` and `below`, which do not.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Real<L: Lanes>(pub L::Real);

/// Lanes, or a constant to put in every lane.
pub trait Operand<L: Lanes>: Copy {
    /// Known from the type, so that the optimiser never sees code that a zero does not need.
    const IS_ZERO: bool = false;

    fn real(self) -> Real<L>;
}

impl<L: Lanes> Operand<L> for Real<L> {
    #[inline(always)]
    fn real(self) -> Self {
        self
    }
}

impl<L: Lanes> Operand<L> for f64 {
    #[inline(always)]
    fn real(self) -> Real<L> {
        Real(literal::<L>(self))
    }
}

impl<L: Lanes> Operand<L> for ByFormat<f64> {
    #[inline(always)]
    fn real(self) -> Real<L> {
        self.of::<L>().real()
    }
}

impl<L: Lanes> Operand<L> for Number {
    #[inline(always)]
    fn real(self) -> Real<L> {
        Real(self.lanes::<L>())
    }
}

/// From [`Lanes::if_strict`].
#[derive(Clone, Copy)]
pub struct IfStrict<T>(pub(super) T);

impl<L: Lanes, T: Operand<L>> Operand<L> for IfStrict<T> {
    const IS_ZERO: bool = !L::STRICT_FLAGS;

    #[inline(always)]
    fn real(self) -> Real<L> {
        if L::STRICT_FLAGS { self.0.real() } else { Real::splat(0.0) }
    }
}

impl<L: Lanes> Real<L> {
    #[inline(always)]
    pub fn splat(value: impl Operand<L>) -> Self {
        value.real()
    }

    operations! {
        /// `self * factor + addend`, rounded once.
        pub fn fma(self, factor: impl Operand<L>, addend: impl Operand<L>) -> Self =
            Self(L::fma(self.0, factor.real().0, addend.real().0));
        /// `self * factor - subtrahend`, rounded once.
        pub fn fms(self, factor: impl Operand<L>, subtrahend: impl Operand<L>) -> Self =
            self.fma(factor, -subtrahend.real());
        /// `minuend - self * factor`, rounded once.
        pub fn fnma(self, factor: impl Operand<L>, minuend: impl Operand<L>) -> Self =
            (-self).fma(factor, minuend);
        pub fn sqrt(self) -> Self = Self(L::sqrt(self.0));
        /// The nearest integer, ties to even.
        pub fn round(self) -> Self = Self(L::round(self.0));
        /// For no NaN, and not for zeros of opposite signs: instruction sets disagree on those.
        pub fn min(self, other: impl Operand<L>) -> Self = Self(L::min(self.0, other.real().0));
        /// Under the conditions of `min`.
        pub fn max(self, other: impl Operand<L>) -> Self = Self(L::max(self.0, other.real().0));
        pub fn bits(self) -> Bits<L> = Bits(L::to_bits(self.0));
        /// Keeps the bits that are set in `mask`, without leaving the floating-point registers.
        pub fn and_bits(self, mask: impl BitsOperand<L>) -> Self =
            Self(L::and(self.0, L::from_bits(mask.raw())));
        /// The exclusive or of the bits: with a signed zero, a conditional negation.
        pub fn xor(self, other: impl Operand<L>) -> Self = Self(L::xor(self.0, other.real().0));
        /// The same values in `f64` lanes.
        pub fn widen(self) -> Real<L::Doubles> = Real(L::widen(self.0));
        /// Rounds `f64` lanes to this format.
        pub fn narrow(doubles: Real<L::Doubles>) -> Self = Self(L::narrow(doubles.0));
    }

    /// The number less its nearest integer, exactly.
    #[inline(always)]
    pub fn fraction(self) -> Self {
        self - self.round()
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self.and_bits(MAGNITUDE)
    }

    /// A zero with the sign of `self`.
    #[inline(always)]
    pub fn sign(self) -> Self {
        self.and_bits(SIGN)
    }

    #[inline(always)]
    pub fn copysign(self, source: Self) -> Self {
        self.abs().xor(source.sign())
    }

    /// Sets the sign bit where `source` has it: cheaper than `copysign`.
    #[inline(always)]
    pub fn or_sign_of(self, source: Self) -> Self {
        (self.bits() | source.sign().bits()).as_real()
    }

    /// `min(|self|, limit)`, raising nothing. An `f64` limit has `i32::MAX` as its low word, and
    /// then only the high word is clamped.
    #[inline(always)]
    pub fn clamped_magnitude(self, limit: Number) -> Self {
        self.abs().bits().min_words(limit).as_real()
    }

    /// The nearest integer in the low bits, as `pow2` and the look-ups take it.
    #[inline(always)]
    pub fn to_integer(self) -> Bits<L> {
        (self + ROUNDER).bits()
    }

    /// For `n + ROUNDER`: a zero that is negative where n is odd.
    #[inline(always)]
    pub fn parity_sign(self) -> Self {
        self.bits().bit_to_top(0).as_real()
    }

    /// The rounded sum and its exact error, in 6 operations.
    #[inline(always)]
    pub fn two_sum(self, other: Self) -> (Self, Self) {
        let sum = self + other;
        let from_other = sum - self;
        (sum, (self - (sum - from_other)) + (other - from_other))
    }

    operations! {
        pub fn less(self, other: impl Operand<L>) -> Mask<L> =
            Mask(L::less(self.0, other.real().0));
        pub fn greater(self, other: impl Operand<L>) -> Mask<L> = other.real().less(self);
        /// Raises nothing on a quiet NaN, unless `other` is a constant infinity: see `is_infinite`.
        pub fn equals(self, other: impl Operand<L>) -> Mask<L> =
            Mask(L::equal(self.0, other.real().0));
        /// `self > limit` for a `limit` of +0 or more. Holds for a NaN with a clear sign bit too.
        pub fn above(self, limit: impl Operand<L>) -> Mask<L> =
            self.bits().greater(Self::splat(limit).bits());
        /// `self < limit` for a `limit` of -0 or less. Holds for a NaN with a set sign bit too.
        pub fn below(self, limit: impl Constant<f64>) -> Mask<L> = (-self).above(-limit.of::<L>());
        /// `|self| > limit`, or NaN.
        pub fn magnitude_above(self, limit: impl Operand<L>) -> Mask<L> =
            (self.bits() & MAGNITUDE).as_real().above(limit);
        /// `|self| < limit`.
        pub fn magnitude_below(self, limit: impl Operand<L>) -> Mask<L> =
            Self::splat(limit).bits().greater(self.bits() & MAGNITUDE);
        pub fn is_nan(self) -> Mask<L> = self.magnitude_above(f64::INFINITY);
        pub fn is_finite(self) -> Mask<L> = self.magnitude_below(f64::INFINITY);
        pub fn is_positive_infinity(self) -> Mask<L> = self.bits().equals(L::Float::EXPONENT_MASK);
        /// Holds for infinities too.
        pub fn is_integer(self) -> Mask<L> = self.round().equals(self);
        /// Whether the sign bit is set.
        pub fn is_negative(self) -> Mask<L> = self.bits().top_bit_set();
    }

    /// Not `low <= self < high`, for bounds of +0 or more, in one comparison. Holds for any NaN
    /// and any number with a set sign bit. `f64` bounds count only in their high 32 bits.
    #[inline(always)]
    pub fn outside(self, low: impl Constant<f64>, high: impl Constant<f64>) -> Mask<L> {
        let low_word = if L::SINGLE { 0 } else { u32::MAX as u64 };
        let low = L::Float::from_f64(low.of::<L>()).to_raw() & !low_word;
        let high = L::Float::from_f64(high.of::<L>()).to_raw() & !low_word;
        let offset = L::Float::SIGN_BIT.wrapping_sub(low);
        let last = Bits::<L>::splat((high - 1).wrapping_add(offset));
        Mask(L::high_word_greater((self.bits() + offset).0, last.0))
    }

    /// `|self| < tiny`, `|self| > high` or NaN, in one comparison.
    #[inline(always)]
    pub fn beyond<T: Operand<L>>(self, tiny: T, high: impl Operand<L>) -> Mask<L> {
        if T::IS_ZERO {
            return self.magnitude_above(high);
        }
        // Doubling drops the sign, and flipping the top bit makes the comparison unsigned.
        let origin = (tiny.real().bits() << 1) ^ L::Float::SIGN_BIT;
        ((self.bits() << 1) - origin).greater((high.real().bits() << 1) - origin)
    }

    #[inline(always)]
    pub fn is_infinite(self) -> Mask<L> {
        // As a comparison of numbers this can compile to `>=`, which raises invalid on a quiet NaN.
        (self.bits() & MAGNITUDE).equals(L::Float::EXPONENT_MASK)
    }

    /// Hides the value from the optimiser, which otherwise moves arithmetic ahead of the selection
    /// that made it harmless, and so raises flags. Costs a store and a load.
    #[inline(always)]
    pub fn opaque(self) -> Self {
        core::hint::black_box(self)
    }

    /// The value in lane `index % L::COUNT`.
    #[inline(always)]
    pub fn lane(self, index: usize) -> L::Float {
        // SAFETY: `L::Real` is laid out as `L::COUNT` elements.
        unsafe { (&raw const self.0).cast::<L::Float>().add(index % L::COUNT).read() }
    }

    #[inline(always)]
    pub fn set_lane(&mut self, index: usize, value: L::Float) {
        // SAFETY: as in `lane`.
        unsafe { (&raw mut self.0).cast::<L::Float>().add(index % L::COUNT).write(value) }
    }
}

impl<L: Lanes> Neg for Real<L> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(L::neg(self.0))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<L: Lanes, O: Operand<L>> $operator<O> for Real<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: O) -> Self {
                Self(L::$method(self.0, other.real().0))
            }
        }
        operators!(@left f64, $operator $method);
        operators!(@left Number, $operator $method);
        operators!(@left ByFormat<f64>, $operator $method);
    )*};
    (@left $constant:ty, $operator:ident $method:ident) => {
        impl<L: Lanes> $operator<Real<L>> for $constant {
            type Output = Real<L>;

            #[inline(always)]
            fn $method(self, other: Real<L>) -> Real<L> {
                Real(L::$method(Real::<L>::splat(self).0, other.0))
            }
        }
    };
}
operators!(Add add, Sub sub, Mul mul, Div div);
