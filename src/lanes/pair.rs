//! Two registers in lockstep: what `f32` lanes widen to, and how array loops interleave.

use super::{Arity, Broadcast, Direction, Float, Input, Lanes, Output, Real, Routine};
use core::marker::PhantomData;

#[derive(Clone, Copy)]
pub struct Pair<L>(PhantomData<L>);

macro_rules! on_both_halves {
    ($($name:ident($($argument:ident: $kind:ident),*) -> $result:ident;)*) => {$(
        #[inline(always)]
        fn $name($($argument: Self::$kind),*) -> Self::$result {
            [L::$name($($argument[0]),*), L::$name($($argument[1]),*)]
        }
    )*};
}

impl<L: Lanes> Lanes for Pair<L> {
    type Float = L::Float;
    type Real = [L::Real; 2];
    type Bits = [L::Bits; 2];
    type Mask = [L::Mask; 2];
    type Doubles = Pair<L::Doubles>;

    const COUNT: usize = 2 * L::COUNT;

    on_both_halves! {
        add(a: Real, b: Real) -> Real;
        sub(a: Real, b: Real) -> Real;
        mul(a: Real, b: Real) -> Real;
        div(a: Real, b: Real) -> Real;
        fma(a: Real, b: Real, c: Real) -> Real;
        sqrt(a: Real) -> Real;
        round(a: Real) -> Real;
        min(a: Real, b: Real) -> Real;
        max(a: Real, b: Real) -> Real;
        neg(a: Real) -> Real;
        and(a: Real, b: Real) -> Real;
        xor(a: Real, b: Real) -> Real;
        ldexp(a: Real, exponent: Real) -> Real;
        scale(a: Real, exponent: Real, low_bits: Bits) -> Real;
        exponent(a: Real) -> Real;
        less(a: Real, b: Real) -> Mask;
        equal(a: Real, b: Real) -> Mask;
        to_bits(a: Real) -> Bits;
        from_bits(a: Bits) -> Real;
        integer_to_real(a: Bits) -> Real;
        bits_add(a: Bits, b: Bits) -> Bits;
        bits_sub(a: Bits, b: Bits) -> Bits;
        bits_mul32(a: Bits, b: Bits) -> Bits;
        bits_and(a: Bits, b: Bits) -> Bits;
        bits_or(a: Bits, b: Bits) -> Bits;
        bits_xor(a: Bits, b: Bits) -> Bits;
        min_words(a: Bits, b: Bits) -> Bits;
        max_words(a: Bits, b: Bits) -> Bits;
        bits_greater(a: Bits, b: Bits) -> Mask;
        high_word_greater(a: Bits, b: Bits) -> Mask;
        bits_equal(a: Bits, b: Bits) -> Mask;
        sign_set(a: Bits) -> Mask;
        mask_and(a: Mask, b: Mask) -> Mask;
        mask_or(a: Mask, b: Mask) -> Mask;
        mask_xor(a: Mask, b: Mask) -> Mask;
        mask_not(a: Mask) -> Mask;
        select(mask: Mask, yes: Real, no: Real) -> Real;
        keep(mask: Mask, a: Real) -> Real;
    }

    #[inline(always)]
    fn outlined<R: Routine>(x: Input<R, Self>, direction: Direction) -> Output<R, Self> {
        let low = L::outlined::<R>(R::In::map(x, |x: Real<Self>| Real::<L>(x.0[0])), direction);
        let high = L::outlined::<R>(R::In::map(x, |x: Real<Self>| Real::<L>(x.0[1])), direction);
        let result = |half, index| R::Out::get::<Real<L>>(half, index).0;
        R::Out::build(|index| Real::<Self>([result(low, index), result(high, index)]))
    }

    operations! {
        fn shift_left(a: Self::Bits, count: u32) -> Self::Bits =
            [L::shift_left(a[0], count), L::shift_left(a[1], count)];
        fn shift_right(a: Self::Bits, count: u32) -> Self::Bits =
            [L::shift_right(a[0], count), L::shift_right(a[1], count)];
        fn shift_words_signed(a: Self::Bits, count: u32) -> Self::Bits =
            [L::shift_words_signed(a[0], count), L::shift_words_signed(a[1], count)];
        fn splat(value: L::Float) -> Self::Real = [L::splat(value); 2];
        fn number(value: L::Float, stored: &Broadcast) -> Self::Real =
            [L::number(value, stored); 2];
        fn widen(a: Self::Real) -> <Self::Doubles as Lanes>::Real =
            [L::widen(a[0]), L::widen(a[1])];
        fn narrow(a: <Self::Doubles as Lanes>::Real) -> Self::Real =
            [L::narrow(a[0]), L::narrow(a[1])];
        fn low_words(a: <Self::Doubles as Lanes>::Real) -> Self::Bits =
            [L::low_words(a[0]), L::low_words(a[1])];
        fn mask_flags(a: Self::Mask) -> u64 = L::mask_flags(a[0]) | L::mask_flags(a[1]) << L::COUNT;
        fn any(a: Self::Mask) -> bool = L::any(L::mask_or(a[0], a[1]));
        fn all(a: Self::Mask) -> bool = L::all(L::mask_and(a[0], a[1]));
        fn lookup<T: Float>(index: Self::Bits, table: &[T]) -> Self::Real =
            [L::lookup(index[0], table), L::lookup(index[1], table)];
    }

    #[inline(always)]
    fn split_exponent(a: Self::Real) -> [Self::Real; 2] {
        let (low, high) = (L::split_exponent(a[0]), L::split_exponent(a[1]));
        [[low[0], high[0]], [low[1], high[1]]]
    }
    /// Half by half: copying the pair whole costs some array loops 3% more instructions.
    #[inline(always)]
    unsafe fn load(source: *const L::Float) -> Self::Real {
        // SAFETY: passed on from the caller.
        unsafe { [L::load(source), L::load(source.add(L::COUNT))] }
    }
    #[inline(always)]
    unsafe fn store(target: *mut L::Float, a: Self::Real) {
        // SAFETY: passed on from the caller.
        unsafe {
            L::store(target, a[0]);
            L::store(target.add(L::COUNT), a[1]);
        }
    }
    #[inline(always)]
    unsafe fn stream(target: *mut L::Float, a: Self::Real) {
        // SAFETY: passed on from the caller.
        unsafe {
            L::stream(target, a[0]);
            L::stream(target.add(L::COUNT), a[1]);
        }
    }
    #[inline(always)]
    unsafe fn rows<T: Float, const N: usize>(
        offsets: Self::Bits,
        table: *const [T; N],
    ) -> [Self::Real; N] {
        // SAFETY: passed on from the caller.
        let (low, high) = unsafe { (L::rows(offsets[0], table), L::rows(offsets[1], table)) };
        let mut columns = [[low[0]; 2]; N];
        for (index, column) in columns.iter_mut().enumerate() {
            *column = [low[index], high[index]];
        }
        columns
    }
}
