//! The two floating-point formats, and constants that depend on the format.

use super::{Lanes, Number, Pair};
use core::ops::{Add, Div, Mul, Neg, Sub};

/// `f32` or `f64`.
pub trait Float:
    Copy
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + 'static
{
    const SINGLE: bool;
    const WIDTH: u32 = if Self::SINGLE { 32 } else { 64 };
    const FRACTION_BITS: u32 = if Self::SINGLE { 23 } else { 52 };
    const EXPONENT_BIAS: u64 = if Self::SINGLE { 127 } else { 1023 };
    const SIGN_BIT: u64 = 1 << (Self::WIDTH - 1);
    const FRACTION_MASK: u64 = (1 << Self::FRACTION_BITS) - 1;
    /// Also the bits of infinity.
    const EXPONENT_MASK: u64 = Self::SIGN_BIT - 1 - Self::FRACTION_MASK;
    const QUIET_BIT: u64 = 1 << (Self::FRACTION_BITS - 1);
    const MAX: f64 = if Self::SINGLE { f32::MAX as f64 } else { f64::MAX };
    const MIN_NORMAL: f64 = pow2(1 - Self::EXPONENT_BIAS as i32);

    /// The unsigned integer of the same width.
    type Word: Copy;
    /// As many `f64` lanes as a register of `Self` has lanes, where `D` is that register of `f64`.
    type Doubles<D: Lanes<Float = f64>>: Lanes<Float = f64>;

    fn from_f64(value: f64) -> Self;
    fn to_f64(self) -> f64;
    /// Takes the low `WIDTH` bits.
    fn from_raw(bits: u64) -> Self;
    fn to_raw(self) -> u64;
    fn truncate_word(bits: u64) -> Self::Word;
    fn zero_extend(word: Self::Word) -> u64;
    fn sign_extend(word: Self::Word) -> i64;
    /// Joins the widened halves of a register. `f64` has only the first.
    fn join<D: Lanes<Float = f64>>(halves: [D::Real; 2]) -> <Self::Doubles<D> as Lanes>::Real;
    fn split<D: Lanes<Float = f64>>(doubles: <Self::Doubles<D> as Lanes>::Real) -> [D::Real; 2];
}

macro_rules! conversions {
    ($float:ty, $word:ty, $signed:ty) => {
        type Word = $word;

        operations! {
            fn from_f64(value: f64) -> Self = value as $float;
            fn to_f64(self) -> f64 = self as f64;
            fn from_raw(bits: u64) -> Self = Self::from_bits(bits as $word);
            fn to_raw(self) -> u64 = self.to_bits() as u64;
            fn truncate_word(bits: u64) -> $word = bits as $word;
            fn zero_extend(word: $word) -> u64 = word as u64;
            fn sign_extend(word: $word) -> i64 = word as $signed as i64;
        }
    };
}

impl Float for f32 {
    const SINGLE: bool = true;
    type Doubles<D: Lanes<Float = f64>> = Pair<D>;
    conversions!(f32, u32, i32);

    operations! {
        fn join<D: Lanes<Float = f64>>(halves: [D::Real; 2]) -> [D::Real; 2] = halves;
        fn split<D: Lanes<Float = f64>>(doubles: [D::Real; 2]) -> [D::Real; 2] = doubles;
    }
}

impl Float for f64 {
    const SINGLE: bool = false;
    type Doubles<D: Lanes<Float = f64>> = D;
    conversions!(f64, u64, i64);

    operations! {
        fn join<D: Lanes<Float = f64>>(halves: [D::Real; 2]) -> D::Real = halves[0];
        fn split<D: Lanes<Float = f64>>(doubles: D::Real) -> [D::Real; 2] = [doubles, doubles];
    }
}

/// 2^exponent, for the exponent of a normal `f64`.
#[inline(always)]
pub const fn pow2(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

/// One value for `f32` lanes and one for `f64` lanes.
#[derive(Clone, Copy, Debug)]
pub struct ByFormat<V>(pub V, pub V);

/// A `V`, or a [`ByFormat<V>`]. Numbers are written as `f64` for both formats.
pub trait Constant<V>: Copy {
    fn of<L: Lanes>(self) -> V;
}

impl<V: Copy> Constant<V> for ByFormat<V> {
    #[inline(always)]
    fn of<L: Lanes>(self) -> V {
        if L::SINGLE { self.0 } else { self.1 }
    }
}

impl Constant<f64> for f64 {
    #[inline(always)]
    fn of<L: Lanes>(self) -> f64 {
        self
    }
}

impl<'a> Constant<&'a [Number]> for &'a [Number] {
    #[inline(always)]
    fn of<L: Lanes>(self) -> Self {
        self
    }
}

impl Neg for ByFormat<f64> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}
