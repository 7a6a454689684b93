//! What the x86-64 vector names are made of.
//!
//! Each register width has one copy of a kernel, and every other name leads to it. A name's caller
//! has the instructions of its letter, and its places are valid for writes.

use crate::call::{Call, Delivery, Returned, arguments, deliver, jump};
use crate::cpu;
use crate::directed::InNearest;
use crate::kernels::{Evaluation, Kernel};
use crate::lanes::x86::cpu::{known_to_have_avx2, level};
use crate::lanes::x86::{Avx2, Avx512, SseFused, SseUnfused};
use crate::lanes::{
    Arity, Bits, Direction, Float, Function, General, Lanes, Mask, Pair, Real, Whole, evaluate,
    unlikely,
};
use core::mem::transmute_copy;

jump!(avx_to_fast: "avx" => "avx2,fma");
jump!(#[cold] sse_to_careful: "sse2" => "sse2");
jump!(#[cold] avx_to_careful: "avx" => "avx");

/// A width of the vector ABI.
pub trait Width: Sized {
    /// The back end that runs the kernel.
    type Lanes<T: Float>: Lanes<Float = T>;
    /// One that every caller's CPU can run.
    type Baseline<T: Float>: Lanes<Float = T>;

    /// The body of the name that holds the kernel.
    unsafe fn call<F: Function<Out: Delivery>, T: Float>(
        call: Call<F, Vector<Self, T>>,
    ) -> Returned<F, Vector<Self, T>>;
}

pub type Vector<W, T> = Real<<W as Width>::Lanes<T>>;

/// Defines a width whose callers may lack FMA. Its entry is as `cpu::enter`.
macro_rules! guarded {
    ($width:ident: $lanes:ty, $baseline:ty, $to_fast:path, $to_careful:path) => {
        pub struct $width;

        impl Width for $width {
            type Lanes<T: Float> = $lanes;
            type Baseline<T: Float> = $baseline;

            #[inline(always)]
            unsafe fn call<F: Function<Out: Delivery>, T: Float>(
                call: Call<F, Vector<Self, T>>,
            ) -> Returned<F, Vector<Self, T>> {
                // SAFETY: as the module says, and the CPU is tested.
                unsafe {
                    if known_to_have_avx2() {
                        $to_fast(
                            call,
                            #[inline(always)]
                            |call| fast::<F, Self, T>(call),
                        )
                    } else {
                        $to_careful(
                            call,
                            #[inline(always)]
                            |call| without_fma::<F, Self, T>(call),
                        )
                    }
                }
            }
        }
    };
}
guarded!(Xmm: SseFused<T>, SseUnfused<T>, cpu::to_fast, sse_to_careful);
guarded!(Ymm: Avx2<T>, Pair<SseUnfused<T>>, avx_to_fast, avx_to_careful);

pub struct Zmm;

impl Width for Zmm {
    type Lanes<T: Float> = Avx512<T>;
    type Baseline<T: Float> = Avx512<T>;

    #[inline(always)]
    unsafe fn call<F: Function<Out: Delivery>, T: Float>(
        call: Call<F, Vector<Self, T>>,
    ) -> Returned<F, Vector<Self, T>> {
        // SAFETY: as the module says.
        unsafe { fast::<F, Self, T>(call) }
    }
}

#[inline(always)]
unsafe fn fast<F: Function<Out: Delivery>, W: Width, T: Float>(
    call: Call<F, Vector<W, T>>,
) -> Returned<F, Vector<W, T>> {
    let x = arguments::<F, _>(call);
    let y = if cpu::is_to_nearest() {
        evaluate::<F, W::Lanes<T>>(x, Direction::Nearest)
    } else {
        unlikely();
        W::Lanes::<T>::outlined::<InNearest<Whole<F, true>>>(x, Direction::Nearest)
    };
    // SAFETY: as the module says.
    unsafe { deliver::<F, Vector<W, T>>(call, y) }
}

/// The first call of all lands here too. Its results are the same, and the next call is fast.
#[inline(always)]
unsafe fn without_fma<F: Function<Out: Delivery>, W: Width, T: Float>(
    call: Call<F, Vector<W, T>>,
) -> Returned<F, Vector<W, T>> {
    level();
    let x = F::In::map(arguments::<F, _>(call), recast::<W::Lanes<T>, W::Baseline<T>>);
    let y = W::Baseline::<T>::outlined::<InNearest<General<F>>>(x, Direction::Nearest);
    // SAFETY: as the module says.
    unsafe {
        deliver::<F, Vector<W, T>>(call, F::Out::map(y, recast::<W::Baseline<T>, W::Lanes<T>>))
    }
}

/// The same bits as another back end of the same width sees them.
#[inline(always)]
fn recast<From: Lanes, To: Lanes>(x: Real<From>) -> Real<To> {
    const { assert!(size_of::<From::Real>() == size_of::<To::Real>()) };
    // SAFETY: both types are plain registers of one size.
    unsafe { transmute_copy(&x) }
}

/// The mask that a name of this width takes.
pub trait Selection<W: Width, T: Float> {
    fn everywhere() -> Self;
    fn active(self) -> Mask<W::Baseline<T>>;
}

/// Up to 256 bits, a lane is active if any of its bits is set.
impl<W: Width, T: Float> Selection<W, T> for Vector<W, T> {
    #[inline(always)]
    fn everywhere() -> Self {
        recast(Bits::<W::Baseline<T>>::splat(u64::MAX).as_real())
    }
    #[inline(always)]
    fn active(self) -> Mask<W::Baseline<T>> {
        !recast::<_, W::Baseline<T>>(self).bits().equals(0)
    }
}

impl<T: Float> Selection<Zmm, T> for u32 {
    #[inline(always)]
    fn everywhere() -> Self {
        u32::MAX
    }
    #[inline(always)]
    fn active(self) -> Mask<Avx512<T>> {
        Mask((self & ((1 << Avx512::<T>::COUNT) - 1)) as u16)
    }
}

/// `x` with arguments in its inactive lanes that raise no flag and take the common path.
#[inline(always)]
pub fn harmless<F: Evaluation, W: Width, T: Float>(
    x: Vector<W, T>,
    mask: impl Selection<W, T>,
) -> Vector<W, T> {
    let benign = Real(W::Baseline::<T>::splat(Float::from_f64(F::Kernel::BENIGN)));
    recast(mask.active().select(recast::<_, W::Baseline<T>>(x), benign))
}

/// A name that takes a pointer for each lane of each result: those for the first, and then those
/// for the second. `kernel` stores whole registers.
#[inline(always)]
pub unsafe fn scatter<W: Width, T: Float, P: Lanes<Float = f64>, const N: usize>(
    pointers: [Real<P>; N],
    mask: impl Selection<W, T>,
    kernel: impl Fn(*mut Vector<W, T>, *mut Vector<W, T>),
) {
    let mut results = [Real::splat(0.0); 2];
    kernel(&raw mut results[0], &raw mut results[1]);
    let active = mask.active().flags();
    for lane in (0..W::Lanes::<T>::COUNT).filter(|lane| active >> lane & 1 != 0) {
        for (index, result) in results.iter().enumerate() {
            let target = pointers[(index * N / 2 + lane / P::COUNT) % N].lane(lane);
            // SAFETY: the pointers of active lanes are valid for writes.
            unsafe { pointer::<T>(target).write(result.lane(lane)) }
        }
    }
}

/// Where the two results go, if the pointers for each are consecutive, as in most loops.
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
