//! Integer lanes, of the same size as the floating-point lanes.

use super::{Constant, Float, Lanes, Mask, Number, ROUNDER, Real};
use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

/// One integer in each lane. Arithmetic wraps, `>>` is logical, and shift counts are below the
/// lane's width. Constants are a `Number`'s bits, or a `u64` of which `f32` lanes take the low half.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Bits<L: Lanes>(pub L::Bits);

/// Integer lanes, or a constant to put in every lane.
pub trait BitsOperand<L: Lanes>: Copy {
    fn raw(self) -> L::Bits;
}

impl<L: Lanes> BitsOperand<L> for Bits<L> {
    #[inline(always)]
    fn raw(self) -> L::Bits {
        self.0
    }
}

impl<L: Lanes> BitsOperand<L> for u64 {
    #[inline(always)]
    fn raw(self) -> L::Bits {
        L::to_bits(L::splat(Float::from_raw(self)))
    }
}

impl<L: Lanes> BitsOperand<L> for Number {
    #[inline(always)]
    fn raw(self) -> L::Bits {
        L::to_bits(self.lanes::<L>())
    }
}

impl<L: Lanes> Bits<L> {
    #[inline(always)]
    pub fn splat(value: impl BitsOperand<L>) -> Self {
        Self(value.raw())
    }

    operations! {
        /// The low 32 bits of each of `doubles`'s lanes, in an unspecified order. For `f32` lanes.
        pub fn low_words(doubles: Real<L::Doubles>) -> Self = Self(L::low_words(doubles.0));
        /// The number that has these bits.
        pub fn as_real(self) -> Real<L> = Real(L::from_bits(self.0));
        /// Converts a signed integer below 2^22 in magnitude (`f64` lanes: 2^51).
        pub fn to_real(self) -> Real<L> = Real(L::integer_to_real(self.0));
        /// The arithmetic right shift of each 32-bit word on its own.
        pub fn shift_words_signed(self, count: u32) -> Self =
            Self(L::shift_words_signed(self.0, count));
        /// The signed minimum of each 32-bit word on its own: a cheap clamp that raises no flag.
        pub fn min_words(self, other: impl BitsOperand<L>) -> Self =
            Self(L::min_words(self.0, other.raw()));
        /// The signed maximum of each 32-bit word on its own.
        pub fn max_words(self, other: impl BitsOperand<L>) -> Self =
            Self(L::max_words(self.0, other.raw()));
        /// Signed comparison.
        pub fn greater(self, other: impl BitsOperand<L>) -> Mask<L> =
            Mask(L::bits_greater(self.0, other.raw()));
        pub fn equals(self, other: impl BitsOperand<L>) -> Mask<L> =
            Mask(L::bits_equal(self.0, other.raw()));
        pub fn top_bit_set(self) -> Mask<L> = Mask(L::sign_set(self.0));
    }

    /// `self - bias` as a number, for a small `self` that is not negative. `rounded_bias` is
    /// `bias + ROUNDER`.
    #[inline(always)]
    pub fn unbiased(self, rounded_bias: Number) -> Real<L> {
        if L::CHEAP_CONVERSION {
            (self - (rounded_bias.raw.of::<L>() - ROUNDER.raw.of::<L>())).to_real()
        } else {
            (self | ROUNDER).as_real() - rounded_bias
        }
    }

    /// 2^n, for a normal result, where the low bits hold n as they do in `n + ROUNDER`.
    #[inline(always)]
    pub fn pow2(self) -> Real<L> {
        Real::splat(1.0).add_to_exponent(self)
    }

    /// The power of two whose biased exponent is in the low bits.
    #[inline(always)]
    pub fn as_exponent(self) -> Real<L> {
        (self << L::Float::FRACTION_BITS).as_real()
    }

    /// The product of the low 32 bits of each operand, cut to the lane's width.
    #[inline(always)]
    pub fn mul32(self, other: impl BitsOperand<L>) -> Self {
        Self(L::bits_mul32(self.0, other.raw()))
    }

    /// Moves bit `index` to the sign's place. Bits below it follow; higher ones drop out.
    #[inline(always)]
    pub fn bit_to_top(self, index: u32) -> Self {
        self << (L::Float::WIDTH - 1 - index)
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $backend:ident),*) => {$(
        impl<L: Lanes, O: BitsOperand<L>> $operator<O> for Bits<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: O) -> Self {
                Self(L::$backend(self.0, other.raw()))
            }
        }
    )*};
}
operators!(
    Add add bits_add, Sub sub bits_sub,
    BitAnd bitand bits_and, BitOr bitor bits_or, BitXor bitxor bits_xor
);

impl<L: Lanes> Shl<u32> for Bits<L> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, count: u32) -> Self {
        Self(L::shift_left(self.0, count))
    }
}

impl<L: Lanes> Shr<u32> for Bits<L> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, count: u32) -> Self {
        Self(L::shift_right(self.0, count))
    }
}
