//! The x86-64 vector names.
//!
//! An entry is compiled for AVX2 and FMA, and tests the CPU before it runs any of their
//! instructions. Falling through into the kernel like this is free; a jump to it costs 9%.

use crate::lanes::x86::{Avx2, SseFused, SseUnfused, cpu};
use crate::lanes::{
    Arguments, Arity, Float, Function, General, Lanes, Pair, Real, Results, evaluate,
};
use core::mem::transmute_copy;

/// `F` in SSE2 alone, on the registers of `L`. `Unfused` has their size.
#[inline(always)]
unsafe fn without_fma<F: Function, L: Lanes, Unfused: Lanes>(
    first: Real<L>,
    rest: <F::In as Arity>::Rest<Real<L>>,
) -> Results<F, Real<L>> {
    // The first call of all lands here too. Its results are the same, and the next call is fast.
    cpu::level();
    // SAFETY: both types are plain registers of one size.
    let x = F::In::map(F::In::join(first, rest), |x| unsafe {
        transmute_copy::<Real<L>, Real<Unfused>>(&x)
    });
    let y = Unfused::outlined::<General<F>>(x);
    // SAFETY: as above.
    F::Out::map(y, |y| unsafe { transmute_copy::<Real<Unfused>, Real<L>>(&y) })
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
                // SAFETY: the two back ends have registers of one size.
                unsafe { without_fma::<F, $lanes, $unfused>(first, rest) }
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
