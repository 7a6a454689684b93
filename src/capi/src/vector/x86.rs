//! The x86-64 vector names.
//!
//! An entry is compiled for AVX2 and FMA, and tests the CPU before it runs any of their
//! instructions. Falling through into the kernel like this is free; a jump to it costs 9%.

use crate::lanes::x86::{Avx2, Avx512, SseFused, SseUnfused, cpu};
use crate::lanes::{
    Arguments, Arity, Bits, Float, Function, General, Lanes, Mask, One, Pair, Real, Results, Two,
    evaluate,
};
use core::mem::transmute_copy;

/// `F` in SSE2 alone, on the registers of `L`. `Unfused` has their size.
#[inline(always)]
fn without_fma<F: Function, L: Lanes, Unfused: Lanes>(
    first: Real<L>,
    rest: <F::In as Arity>::Rest<Real<L>>,
) -> Results<F, Real<L>> {
    // The first call of all lands here too. Its results are the same, and the next call is fast.
    cpu::level();
    let x = F::In::map(F::In::join(first, rest), recast::<L, Unfused>);
    F::Out::map(Unfused::outlined::<General<F>>(x), recast::<Unfused, L>)
}

macro_rules! entry {
    ($name:ident: $lanes:ty, or $unfused:ty, with $features:literal) => {
        /// # Safety
        /// The CPU has registers of this width.
        #[inline]
        #[target_feature(enable = "avx2,fma")]
        pub unsafe fn $name<F: Function, T: Float>(
            x: Arguments<F, Real<$lanes>>,
        ) -> Results<F, Real<$lanes>> {
            #[cold]
            #[inline(never)]
            #[target_feature(enable = $features)]
            #[allow(improper_ctypes_definitions)]
            unsafe extern "C" fn fallback<F: Function, T: Float>(
                first: Real<$lanes>,
                rest: <F::In as Arity>::Rest<Real<$lanes>>,
            ) -> Results<F, Real<$lanes>> {
                without_fma::<F, $lanes, $unfused>(first, rest)
            }
            if cpu::known_to_have_avx2() {
                return evaluate::<F, $lanes>(x);
            }
            let (first, rest) = F::In::split::<Real<$lanes>>(x);
            // SAFETY: passed on from the caller.
            unsafe { fallback::<F, T>(first, rest) }
        }
    };
}
entry!(call_128: SseFused<T>, or SseUnfused<T>, with "sse2");
entry!(call_256: Avx2<T>, or Pair<SseUnfused<T>>, with "avx");

/// Defines an entry that stores its two results. All of it but the choice to fall back needs AVX2.
macro_rules! storing_entry {
    ($name:ident: $lanes:ty, or $unfused:ty, with $features:literal) => {
        /// # Safety
        /// The CPU has registers of this width, and each pointer has room for one.
        #[inline]
        #[target_feature(enable = "avx2,fma")]
        pub unsafe fn $name<F: Function<In = One, Out = Two>, T: Float>(
            x: Real<$lanes>,
            targets: (*mut T, *mut T),
        ) {
            #[cold]
            #[inline(never)]
            #[target_feature(enable = $features)]
            #[allow(improper_ctypes_definitions)]
            unsafe extern "C" fn fallback<F: Function<In = One, Out = Two>, T: Float>(
                x: Real<$lanes>,
                first: *mut T,
                second: *mut T,
            ) {
                // SAFETY: passed on from the caller.
                unsafe { store(without_fma::<F, $lanes, $unfused>(x, ()), (first, second)) }
            }
            // SAFETY: passed on from the caller.
            unsafe {
                if cpu::known_to_have_avx2() {
                    store(evaluate::<F, $lanes>(x), targets)
                } else {
                    fallback::<F, T>(x, targets.0, targets.1)
                }
            }
        }
    };
}
storing_entry!(store_128: SseFused<T>, or SseUnfused<T>, with "sse2");
storing_entry!(store_256: Avx2<T>, or Pair<SseUnfused<T>>, with "avx");

/// Whoever passes 512-bit registers has AVX-512F, so there is nothing to test.
#[inline(always)]
pub unsafe fn call_512<F: Function, T: Float>(
    x: Arguments<F, Real<Avx512<T>>>,
) -> Results<F, Real<Avx512<T>>> {
    evaluate::<F, Avx512<T>>(x)
}

#[inline(always)]
pub unsafe fn store_512<F: Function<In = One, Out = Two>, T: Float>(
    x: Real<Avx512<T>>,
    targets: (*mut T, *mut T),
) {
    // SAFETY: passed on from the caller.
    unsafe { store(evaluate::<F, Avx512<T>>(x), targets) }
}

#[inline(always)]
unsafe fn store<L: Lanes>(y: (Real<L>, Real<L>), targets: (*mut L::Float, *mut L::Float)) {
    // SAFETY: passed on from the caller.
    unsafe {
        L::store(targets.0, y.0.0);
        L::store(targets.1, y.1.0);
    }
}

/// The same bits as another back end of the same width sees them.
#[inline(always)]
fn recast<From: Lanes, To: Lanes>(x: Real<From>) -> Real<To> {
    const { assert!(size_of::<From::Real>() == size_of::<To::Real>()) };
    // SAFETY: both types are plain registers of one size.
    unsafe { transmute_copy(&x) }
}

/// The active lanes of a `b`, `c` or `d` name: those of `mask` in which any bit is set.
#[inline(always)]
pub fn active_in_vector<Baseline: Lanes, L: Lanes>(mask: Real<L>) -> Mask<Baseline> {
    !recast::<L, Baseline>(mask).bits().equals(0)
}

/// The active lanes of an `e` name, whose mask has a bit for each.
#[inline(always)]
pub fn active_in_integer<T: Float>(mask: u32) -> Mask<Avx512<T>> {
    Mask((mask & ((1 << Avx512::<T>::COUNT) - 1)) as u16)
}

/// `x` with arguments in its inactive lanes that raise no flag and take the common path.
#[inline(always)]
pub fn harmless<F: Function, Baseline: Lanes, L: Lanes>(
    x: Real<L>,
    active: Mask<Baseline>,
) -> Real<L> {
    let benign = Real(Baseline::splat(Float::from_f64(F::BENIGN)));
    recast(active.select(recast::<L, Baseline>(x), benign))
}

/// Where the two results go, if the pointers for each are consecutive, as in most loops.
/// `pointers` holds those for the first result, and then those for the second.
#[inline(always)]
pub fn consecutive<T: Float, P: Lanes<Float = f64>, const N: usize>(
    pointers: [Real<P>; N],
) -> Option<(*mut T, *mut T)> {
    let starts = [pointers[0].lane(0), pointers[N / 2].lane(0)];
    let mut difference = Bits::<P>::splat(0);
    for (index, register) in pointers.iter().enumerate() {
        let mut offsets = Real::<P>::splat(0.0);
        for lane in 0..P::COUNT {
            let element = index % (N / 2) * P::COUNT + lane;
            offsets.set_lane(lane, f64::from_bits((element * size_of::<T>()) as u64));
        }
        let start = Bits::<P>::splat(starts[index / (N / 2)].to_bits());
        difference = difference | ((register.bits() - offsets.bits()) ^ start);
    }
    difference.equals(0).all().then_some((pointer(starts[0]), pointer(starts[1])))
}

#[inline(always)]
fn pointer<T>(lane: f64) -> *mut T {
    core::ptr::with_exposed_provenance_mut(lane.to_bits() as usize)
}

/// Stores the lanes that have a bit in `active` through `pointers`, laid out as for `consecutive`.
///
/// # Safety
/// The pointers of those lanes are valid for writes.
#[inline(always)]
pub unsafe fn scatter<L: Lanes, P: Lanes<Float = f64>, const N: usize>(
    results: [Real<L>; 2],
    pointers: [Real<P>; N],
    active: u64,
) {
    for lane in (0..L::COUNT).filter(|lane| active >> lane & 1 != 0) {
        for (index, result) in results.iter().enumerate() {
            let target = pointers[index * N / 2 + lane / P::COUNT].lane(lane);
            // SAFETY: passed on from the caller.
            unsafe { pointer::<L::Float>(target).write(result.lane(lane)) }
        }
    }
}
