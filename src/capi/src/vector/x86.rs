//! What the x86-64 vector names are made of.

use crate::lanes::x86::{Avx512, cpu};
use crate::lanes::{Arguments, Arity, Bits, Float, Function, General, Lanes, Mask, Real, Results};
use core::mem::transmute_copy;

/// `F` in SSE2 alone, on the registers of `L`. `Baseline` has their size.
#[inline(always)]
pub fn without_fma<F: Function, L: Lanes, Baseline: Lanes>(
    x: Arguments<F, Real<L>>,
) -> Results<F, Real<L>> {
    // The first call of all lands here too. Its results are the same, and the next call is fast.
    cpu::level();
    let y = Baseline::outlined::<General<F>>(F::In::map(x, recast::<L, Baseline>));
    F::Out::map(y, recast::<Baseline, L>)
}

/// # Safety
/// Each target has room for a register.
#[inline(always)]
pub unsafe fn store<L: Lanes>(y: (Real<L>, Real<L>), targets: (*mut L::Float, *mut L::Float)) {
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
            let target = pointers[(index * N / 2 + lane / P::COUNT) % N].lane(lane);
            // SAFETY: passed on from the caller.
            unsafe { pointer::<L::Float>(target).write(result.lane(lane)) }
        }
    }
}
