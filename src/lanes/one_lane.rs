//! The back end for scalars.

use super::{Direction, Float, Input, Lanes, Output, Routine};
use core::marker::PhantomData;

/// The few scalar operations that `core` lacks, or that an instruction set does better.
pub trait ScalarUnit: Copy + 'static {
    fn fma<T: Float>(a: T, b: T, c: T) -> T;
    fn sqrt<T: Float>(a: T) -> T;
    fn round<T: Float>(a: T) -> T;
    fn outlined_in<R: Routine, L: Lanes>(x: Input<R, L>, direction: Direction) -> Output<R, L>;

    operations! {
        /// `a < b` in the sign bit.
        fn less_in_sign<T: Float>(a: T, b: T) -> T = Truth::from_bool(a < b).in_sign;
        fn select<T: Float>(mask: Truth<T>, yes: T, no: T) -> T =
            core::hint::select_unpredictable(mask.holds, yes, no);
        fn and<T: Float>(a: T, b: T) -> T = T::from_raw(a.to_raw() & b.to_raw());
        /// Adds the low bits of `exponent` to the exponent field of `a`.
        fn add_to_exponent<T: Float>(a: T, exponent: T) -> T =
            T::from_raw(a.to_raw().wrapping_add(exponent.to_raw() << T::FRACTION_BITS));
        fn xor<T: Float>(a: T, b: T) -> T = T::from_raw(a.to_raw() ^ b.to_raw());
    }
}

/// A truth value in the form that a branch needs and the form that a blend needs. The optimiser
/// drops the one that is not used.
#[derive(Clone, Copy)]
pub struct Truth<T> {
    pub holds: bool,
    pub in_sign: T,
}

impl<T: Float> Truth<T> {
    #[inline(always)]
    fn from_bool(holds: bool) -> Self {
        Self { holds, in_sign: T::from_raw(u64::from(holds).wrapping_neg()) }
    }
}

#[derive(Clone, Copy)]
pub struct OneLane<T, U>(PhantomData<(T, U)>);

/// Integer operations, written on zero-extended words.
macro_rules! on_words {
    ($($name:ident($a:ident, $b:ident) = $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(a: T::Word, b: T::Word) -> T::Word {
            let ($a, $b) = (T::zero_extend(a), T::zero_extend(b));
            T::truncate_word($value)
        }
    )*};
}

#[inline(always)]
fn each_half(a: u64, b: u64, combine: impl Fn(i32, i32) -> i32) -> u64 {
    let half =
        |shift: u32| (combine((a >> shift) as i32, (b >> shift) as i32) as u32 as u64) << shift;
    half(0) | half(32)
}

impl<T: Float, U: ScalarUnit> Lanes for OneLane<T, U> {
    type Float = T;
    type Real = T;
    type Bits = T::Word;
    type Mask = Truth<T>;
    type Doubles = OneLane<f64, U>;

    const COUNT: usize = 1;

    on_words! {
        bits_add(a, b) = a.wrapping_add(b);
        bits_sub(a, b) = a.wrapping_sub(b);
        bits_mul32(a, b) = (a as u32 as u64) * (b as u32 as u64);
        bits_and(a, b) = a & b;
        bits_or(a, b) = a | b;
        bits_xor(a, b) = a ^ b;
        min_words(a, b) = each_half(a, b, i32::min);
        max_words(a, b) = each_half(a, b, i32::max);
    }

    operations! {
        fn splat(value: T) -> T = value;
        fn add(a: T, b: T) -> T = a + b;
        fn sub(a: T, b: T) -> T = a - b;
        fn mul(a: T, b: T) -> T = a * b;
        fn div(a: T, b: T) -> T = a / b;
        fn neg(a: T) -> T = -a;
        fn fma(a: T, b: T, c: T) -> T = U::fma(a, b, c);
        fn sqrt(a: T) -> T = U::sqrt(a);
        fn round(a: T) -> T = U::round(a);
        fn min(a: T, b: T) -> T = if a < b { a } else { b };
        fn max(a: T, b: T) -> T = if a > b { a } else { b };
        fn and(a: T, b: T) -> T = U::and(a, b);
        fn xor(a: T, b: T) -> T = U::xor(a, b);
        fn outlined<R: Routine>(x: Input<R, Self>, direction: Direction) -> Output<R, Self> =
            U::outlined_in::<R, Self>(x, direction);
        fn add_to_exponent(a: T, exponent: T::Word) -> T =
            U::add_to_exponent(a, Self::from_bits(exponent));
        fn less(a: T, b: T) -> Truth<T> = Truth { holds: a < b, in_sign: U::less_in_sign(a, b) };
        fn equal(a: T, b: T) -> Truth<T> = Truth::from_bool(a == b);
        fn widen(a: T) -> f64 = a.to_f64();
        fn narrow(a: f64) -> T = T::from_f64(a);
        fn low_words(a: f64) -> T::Word = T::truncate_word(a.to_bits());
        fn to_bits(a: T) -> T::Word = T::truncate_word(a.to_raw());
        fn from_bits(a: T::Word) -> T = T::from_raw(T::zero_extend(a));
        fn shift_left(a: T::Word, count: u32) -> T::Word =
            T::truncate_word(T::zero_extend(a) << count);
        fn shift_right(a: T::Word, count: u32) -> T::Word =
            T::truncate_word(T::zero_extend(a) >> count);
        fn shift_words_signed(a: T::Word, count: u32) -> T::Word =
            T::truncate_word(each_half(T::zero_extend(a), 0, |word, _| word >> count));
        fn bits_greater(a: T::Word, b: T::Word) -> Truth<T> =
            Truth::from_bool(T::sign_extend(a) > T::sign_extend(b));
        fn bits_equal(a: T::Word, b: T::Word) -> Truth<T> =
            Truth::from_bool(T::zero_extend(a) == T::zero_extend(b));
        fn sign_set(a: T::Word) -> Truth<T> =
            Truth { holds: T::sign_extend(a) < 0, in_sign: Self::from_bits(a) };
        fn mask_and(a: Truth<T>, b: Truth<T>) -> Truth<T> =
            Truth { holds: a.holds & b.holds, in_sign: U::and(a.in_sign, b.in_sign) };
        fn mask_xor(a: Truth<T>, b: Truth<T>) -> Truth<T> =
            Truth { holds: a.holds ^ b.holds, in_sign: U::xor(a.in_sign, b.in_sign) };
        fn mask_not(a: Truth<T>) -> Truth<T> = Truth { holds: !a.holds, in_sign: -a.in_sign };
        fn mask_flags(a: Truth<T>) -> u64 = u64::from(a.holds);
        fn select(mask: Truth<T>, yes: T, no: T) -> T = U::select(mask, yes, no);
    }

    #[inline(always)]
    fn integer_to_real(a: T::Word) -> T {
        let integer = T::sign_extend(a);
        T::from_f64(if T::SINGLE { integer as i32 as f32 as f64 } else { integer as f64 })
    }
    #[inline(always)]
    fn mask_or(a: Truth<T>, b: Truth<T>) -> Truth<T> {
        let in_sign = T::from_raw(a.in_sign.to_raw() | b.in_sign.to_raw());
        Truth { holds: a.holds | b.holds, in_sign }
    }
}
