//! What an instruction set provides. Kernels use it through `Real`, `Bits` and `Mask`, which
//! document each operation.

use super::real::IfStrict;
use super::{Arity, Bits, Broadcast, Direction, Float, ROUNDER, Real, number, pow2};

/// Code that [`Lanes::outlined`] can keep out of its caller.
pub trait Routine {
    type In: Arity;
    type Out: Arity;

    fn run<L: Lanes>(x: Input<Self, L>, direction: Direction) -> Output<Self, L>;
}

pub type Input<R, L> = <<R as Routine>::In as Arity>::Of<Real<L>>;
pub type Output<R, L> = <<R as Routine>::Out as Arity>::Of<Real<L>>;

/// The most lanes in one register.
const MAX_COUNT: usize = 16;

/// A number of lanes of one format on one instruction set.
pub trait Lanes: Copy + 'static {
    type Float: Float;
    type Real: Copy;
    type Bits: Copy;
    type Mask: Copy;
    /// As many lanes of `f64`.
    type Doubles: Lanes<Float = f64>;

    const COUNT: usize;
    const SINGLE: bool = Self::Float::SINGLE;
    /// A mask holds in every lane or in none, and a branch on it is cheaper than a selection.
    const BRANCHES: bool = Self::COUNT == 1;
    /// The scalar names' duty: nothing underflows on the way to a normal result, and every argument
    /// that has a fault is rare. Vectors may carry such arguments through the common path.
    const STRICT_FLAGS: bool = Self::COUNT == 1;
    /// A row of a large table costs no more than its loads.
    const CHEAP_ROWS: bool = Self::COUNT == 1;
    /// Converting a 64-bit integer is cheaper than building the number from its bits.
    const CHEAP_CONVERSION: bool = Self::COUNT == 1;

    /// A lower limit that is needed only to keep [`Lanes::STRICT_FLAGS`], and is zero otherwise.
    #[inline(always)]
    fn if_strict<T>(limit: T) -> IfStrict<T> {
        IfStrict(limit)
    }

    /// Calls `R` as a function of its own that keeps this back end's target features.
    fn outlined<R: Routine>(x: Input<R, Self>, direction: Direction) -> Output<R, Self>;

    fn splat(value: Self::Float) -> Self::Real;
    fn add(a: Self::Real, b: Self::Real) -> Self::Real;
    fn sub(a: Self::Real, b: Self::Real) -> Self::Real;
    fn mul(a: Self::Real, b: Self::Real) -> Self::Real;
    fn div(a: Self::Real, b: Self::Real) -> Self::Real;
    fn fma(a: Self::Real, b: Self::Real, c: Self::Real) -> Self::Real;
    fn sqrt(a: Self::Real) -> Self::Real;
    fn round(a: Self::Real) -> Self::Real;
    fn min(a: Self::Real, b: Self::Real) -> Self::Real;
    fn max(a: Self::Real, b: Self::Real) -> Self::Real;
    fn less(a: Self::Real, b: Self::Real) -> Self::Mask;
    fn equal(a: Self::Real, b: Self::Real) -> Self::Mask;
    fn widen(a: Self::Real) -> <Self::Doubles as Lanes>::Real;
    fn narrow(a: <Self::Doubles as Lanes>::Real) -> Self::Real;
    fn low_words(a: <Self::Doubles as Lanes>::Real) -> Self::Bits;

    fn to_bits(a: Self::Real) -> Self::Bits;
    fn from_bits(a: Self::Bits) -> Self::Real;
    fn bits_add(a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn bits_sub(a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn bits_mul32(a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn bits_and(a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn bits_or(a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn bits_xor(a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn shift_left(a: Self::Bits, count: u32) -> Self::Bits;
    fn shift_right(a: Self::Bits, count: u32) -> Self::Bits;
    fn shift_words_signed(a: Self::Bits, count: u32) -> Self::Bits;
    fn min_words(a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn max_words(a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn bits_greater(a: Self::Bits, b: Self::Bits) -> Self::Mask;
    fn bits_equal(a: Self::Bits, b: Self::Bits) -> Self::Mask;

    fn mask_and(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn mask_or(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn mask_xor(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn mask_not(a: Self::Mask) -> Self::Mask;
    /// Bit `i` is set where lane `i` is.
    fn mask_flags(a: Self::Mask) -> u64;
    fn select(mask: Self::Mask, yes: Self::Real, no: Self::Real) -> Self::Real;

    operations! {
        /// `splat(value)`, which `stored` holds too.
        fn number(value: Self::Float, _stored: &Broadcast) -> Self::Real = Self::splat(value);
        fn any(a: Self::Mask) -> bool = Self::mask_flags(a) != 0;
        fn all(a: Self::Mask) -> bool = Self::mask_flags(a) == u64::MAX >> (64 - Self::COUNT);
        fn keep(mask: Self::Mask, a: Self::Real) -> Self::Real =
            Self::select(mask, a, Self::splat(Float::from_raw(0)));
        fn neg(a: Self::Real) -> Self::Real =
            Self::xor(a, Self::splat(Float::from_raw(Self::Float::SIGN_BIT)));
        fn and(a: Self::Real, b: Self::Real) -> Self::Real =
            Self::from_bits(Self::bits_and(Self::to_bits(a), Self::to_bits(b)));
        fn xor(a: Self::Real, b: Self::Real) -> Self::Real =
            Self::from_bits(Self::bits_xor(Self::to_bits(a), Self::to_bits(b)));
        fn sign_set(a: Self::Bits) -> Self::Mask = Self::bits_greater(Bits::<Self>::splat(0).0, a);
        /// `bits_greater` for a `b` whose low 32 bits are all ones in `f64` lanes, so that
        /// comparing the high words is enough.
        fn high_word_greater(a: Self::Bits, b: Self::Bits) -> Self::Mask = Self::bits_greater(a, b);
        fn integer_to_real(a: Self::Bits) -> Self::Real = integer_to_real_by_rounder::<Self>(a);
        fn scale(a: Self::Real, _exponent: Self::Real, low_bits: Self::Bits) -> Self::Real =
            Self::add_to_exponent(a, low_bits);
        /// `table[index % table.len()]`, where the length is a power of two.
        fn lookup<T: Float>(index: Self::Bits, table: &[T]) -> Self::Real =
            lookup_in_memory::<Self, T>(index, table);
    }

    #[inline(always)]
    fn add_to_exponent(a: Self::Real, exponent: Self::Bits) -> Self::Real {
        let in_place = Self::shift_left(exponent, Self::Float::FRACTION_BITS);
        Self::from_bits(Self::bits_add(Self::to_bits(a), in_place))
    }

    #[inline(always)]
    fn exponent(a: Self::Real) -> Self::Real {
        let field = Real::<Self>(a).bits() >> Self::Float::FRACTION_BITS;
        field.unbiased(number!(1.5 * pow2(23) + 127.0, 1.5 * pow2(52) + 1023.0)).0
    }

    #[inline(always)]
    fn split_exponent(a: Self::Real) -> [Self::Real; 2] {
        let subnormal = Real::<Self>(a).magnitude_below(Self::Float::MIN_NORMAL);
        let normal = Real(a) * subnormal.select(pow2(60), 1.0).opaque();
        let significand = normal.and_bits(!Self::Float::EXPONENT_MASK).xor(1.0);
        [significand.0, (normal.abs().exponent() - subnormal.keep(60.0)).0]
    }

    #[inline(always)]
    fn ldexp(a: Self::Real, exponent: Self::Real) -> Self::Real {
        let biased = Real::<Self>(exponent) + ROUNDER;
        let first = (biased.bits() >> 1).pow2();
        let second = (biased.bits() - (biased.bits() >> 1)).pow2();
        (Real::<Self>(a) * first * second).0
    }

    /// # Safety
    /// `source` points to `COUNT` readable elements.
    #[inline(always)]
    unsafe fn load(source: *const Self::Float) -> Self::Real {
        // SAFETY: `Real` is laid out as `COUNT` elements.
        unsafe { source.cast::<Self::Real>().read_unaligned() }
    }

    /// # Safety
    /// `target` points to `COUNT` writable elements.
    #[inline(always)]
    unsafe fn store(target: *mut Self::Float, a: Self::Real) {
        // SAFETY: as in `load`.
        unsafe { target.cast::<Self::Real>().write_unaligned(a) }
    }

    /// `store`, past the caches where the CPU can. [`Lanes::end_streaming`] must follow.
    ///
    /// # Safety
    /// As for `store`, and `target` is aligned to the register's size.
    #[inline(always)]
    unsafe fn stream(target: *mut Self::Float, a: Self::Real) {
        // SAFETY: passed on from the caller.
        unsafe { Self::store(target, a) }
    }

    #[inline(always)]
    fn end_streaming() {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has SSE.
        unsafe {
            core::arch::x86_64::_mm_sfence();
        }
    }

    /// Hints that the cache line at `address` will be read. Any address is allowed.
    #[inline(always)]
    fn prefetch(_address: *const Self::Float) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has SSE, and a prefetch never faults.
        unsafe {
            use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_address.cast());
        }
    }

    /// The `N` columns of the row that each lane's byte offset names.
    ///
    /// # Safety
    /// Each offset is that of a row of the table at `table`.
    #[inline(always)]
    unsafe fn rows<T: Float, const N: usize>(
        offsets: Self::Bits,
        table: *const [T; N],
    ) -> [Self::Real; N] {
        let mut columns = [Self::splat(Float::from_raw(0)); N];
        for (index, column) in columns.iter_mut().enumerate() {
            // SAFETY: passed on from the caller.
            *column = unsafe { column_by_lane::<Self, T>(offsets, table.cast::<T>().add(index)) };
        }
        columns
    }
}

#[inline(always)]
pub(super) fn integer_to_real_by_rounder<L: Lanes>(a: L::Bits) -> L::Real {
    let rounder = Real::<L>::splat(ROUNDER);
    ((Bits::<L>(a) + rounder.bits()).as_real() - rounder).0
}

#[inline(always)]
pub(super) fn lookup_in_memory<L: Lanes, T: Float>(index: L::Bits, table: &[T]) -> L::Real {
    let [entry] = Bits::<L>(index).rows(table.as_chunks::<1>().0);
    entry.0
}

/// A register of the entries from `first` on, for a permute. A short table repeats.
#[inline(always)]
pub(super) fn entries<L: Lanes, T: Float>(table: &[T], first: usize) -> L::Real {
    let mut entries = Real::<L>::splat(0.0);
    for lane in 0..L::COUNT {
        entries.set_lane(lane, Float::from_f64(table[(first + lane) % table.len()].to_f64()));
    }
    entries.0
}

/// Each lane's offset, which is below 2^32.
#[inline(always)]
pub(super) fn offsets_by_lane<L: Lanes>(offsets: L::Bits) -> [usize; MAX_COUNT] {
    let mut by_lane = [0; MAX_COUNT];
    for (lane, offset) in by_lane.iter_mut().enumerate().take(L::COUNT) {
        *offset = Bits::<L>(offsets).as_real().lane(lane).to_raw() as usize;
    }
    by_lane
}

/// # Safety
/// There is a `T` at each lane's byte offset from `first`.
#[inline(always)]
pub(super) unsafe fn column_by_lane<L: Lanes, T: Float>(
    offsets: L::Bits,
    first: *const T,
) -> L::Real {
    let offsets = offsets_by_lane::<L>(offsets);
    let mut column = Real::<L>::splat(0.0);
    for (lane, &offset) in offsets.iter().enumerate().take(L::COUNT) {
        // SAFETY: the caller's promise.
        let entry = unsafe { *first.byte_add(offset) };
        column.set_lane(lane, Float::from_f64(entry.to_f64()));
    }
    column.0
}

/// Defines `outlined_in`, which is [`Lanes::outlined`] for lanes that need these target features.
macro_rules! outlined_with {
    ($($features:literal)?) => {
        #[inline(always)]
        fn outlined_in<R: $crate::lanes::Routine, L: $crate::lanes::Lanes>(
            x: $crate::lanes::Input<R, L>,
            direction: $crate::lanes::Direction,
        ) -> $crate::lanes::Output<R, L> {
            use $crate::lanes::{Arity, Direction, Input, Lanes, Output, Real, Routine};

            // The C convention passes vectors in registers, which makes the call a plain jump.
            #[allow(improper_ctypes_definitions)]
            #[inline(never)]
            $(#[target_feature(enable = $features)])?
            unsafe extern "C" fn run<R: Routine, L: Lanes>(
                first: Real<L>,
                rest: <R::In as Arity>::Rest<Real<L>>,
                direction: Direction,
            ) -> Output<R, L> {
                R::run::<L>(R::In::join(first, rest), direction)
            }
            // Only a caller that has the features may pass vectors that way.
            #[inline]
            $(#[target_feature(enable = $features)])?
            unsafe fn call<R: Routine, L: Lanes>(x: Input<R, L>, to: Direction) -> Output<R, L> {
                let (first, rest) = R::In::split::<Real<L>>(x);
                // SAFETY: `run` needs the features that this function has.
                unsafe { run::<R, L>(first, rest, to) }
            }
            // SAFETY: this back end is in use, so the CPU has its features.
            unsafe { call::<R, L>(x, direction) }
        }
    };
}
pub(super) use outlined_with;
