//! The scalar names: dispatch, rounding direction, `errno` and flags around a kernel.

use crate::kernels::{Evaluation, Kernel, all_known};
use crate::lanes::{
    Arguments, Arity, Float, General, One, OneLane, Real, Results, Routine, Two, on_one_lane,
    unlikely,
};
use crate::numeric::Format;
use crate::report::{report, signal};
use crate::rounding_mode::{is_to_nearest, to_nearest};

#[cfg(target_arch = "aarch64")]
use crate::lanes::aarch64::Fused as Unit;
#[cfg(target_arch = "x86_64")]
use crate::lanes::x86::{Fused as Unit, Unfused, cpu};

/// The results, if neither the rounding direction nor the arguments need care.
///
/// On x86-64 this needs AVX2. An entry's guard sends other CPUs to the `careful` functions.
#[inline(always)]
fn attempt<F: Evaluation, T: Float>(x: Arguments<F, T>) -> Option<Results<F, T>> {
    if !is_to_nearest() {
        return None;
    }
    let y = F::attempt::<OneLane<T, Unit>>(F::In::map(x, Real::<OneLane<T, Unit>>))?;
    Some(F::Out::map(y, |y: Real<OneLane<T, Unit>>| y.0))
}

/// `R` on one lane, with the instructions that this CPU has.
#[inline(always)]
pub fn on_this_cpu<R: Routine, T: Float>(x: <R::In as Arity>::Of<T>) -> <R::Out as Arity>::Of<T> {
    #[cfg(target_arch = "x86_64")]
    if cpu::level() < cpu::Level::Avx2 {
        return on_one_lane::<R, T, Unfused>(x);
    }
    on_one_lane::<R, T, Unit>(x)
}

/// The results on any CPU and in any rounding direction, with their fault reported.
#[inline(always)]
fn with_care<F: Evaluation, T: Float>(x: Arguments<F, T>) -> Results<F, T> {
    reported::<F, T>(x, to_nearest(x, on_this_cpu::<General<F>, T>))
}

/// Reports the fault that the results `y` imply.
#[inline(always)]
fn reported<F: Evaluation, T: Float>(x: Arguments<F, T>, y: Results<F, T>) -> Results<F, T> {
    let (first, rest) = F::Out::split::<T>(y);
    let exponent = first.to_raw() & T::EXPONENT_MASK;
    if exponent != 0 && exponent != T::EXPONENT_MASK {
        return y;
    }
    if F::In::any(x, |x: T| x.to_raw() & !T::SIGN_BIT > T::EXPONENT_MASK) {
        F::In::map(x, signal::<T>);
        return y;
    }
    let fault = F::Kernel::fault(F::In::map(x, T::to_f64), first.to_f64(), Format::of::<T>());
    F::Out::join(report(fault, first), rest)
}

#[cold]
#[inline(never)]
pub extern "C" fn careful<F: Evaluation<Out = One>, T: Float>(
    first: T,
    rest: <F::In as Arity>::Rest<T>,
) -> T {
    with_care::<F, T>(F::In::join(first, rest))
}

/// For the CPUs that [`attempt`] serves: a short cut for special arguments, such as zeros.
#[inline(never)]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,fma"))]
unsafe extern "C" fn unusual<F: Evaluation<Out = One>, T: Float>(
    first: T,
    rest: <F::In as Arity>::Rest<T>,
) -> T {
    let x = F::In::join(first, rest);
    let lanes = F::In::map(x, Real::<OneLane<T, Unit>>);
    if is_to_nearest()
        && let Some(y) = all_known::<F::In, One, _>(lanes, F::special::<OneLane<T, Unit>>(lanes))
    {
        return reported::<F, T>(x, y.0);
    }
    careful::<F, T>(first, rest)
}

#[inline(always)]
pub fn call<F: Evaluation<Out = One>, T: Float>(x: Arguments<F, T>) -> T {
    match attempt::<F, T>(x) {
        Some(y) => y,
        None => {
            unlikely();
            let (first, rest) = F::In::split::<T>(x);
            // SAFETY: `attempt` has the same needs.
            unsafe { unusual::<F, T>(first, rest) }
        }
    }
}

/// [`call`], for an entry that has work to do before the CPU is tested, and so is not compiled for
/// AVX2.
#[inline(always)]
pub fn call_from_any_cpu<F: Evaluation<In = One, Out = One>, T: Float>(x: T) -> T {
    #[inline(never)]
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,fma"))]
    unsafe extern "C" fn entry<F: Evaluation<In = One, Out = One>, T: Float>(x: T) -> T {
        call::<F, T>(x)
    }
    #[cfg(target_arch = "x86_64")]
    if !cpu::known_to_have_avx2() {
        return careful::<F, T>(x, ());
    }
    // SAFETY: the CPU has just been tested.
    unsafe { entry::<F, T>(x) }
}

/// # Safety
/// As for `call_and_store`.
#[cold]
#[inline(never)]
pub unsafe extern "C" fn careful_storing<F, T: Float>(x: T, first: *mut T, second: *mut T)
where
    F: Evaluation<In = One, Out = Two>,
{
    // SAFETY: passed on from the caller.
    unsafe { (*first, *second) = with_care::<F, T>(x) }
}

/// # Safety
/// `first` and `second` are valid for writes.
#[inline(always)]
pub unsafe fn call_and_store<F, T: Float>(x: T, first: *mut T, second: *mut T)
where
    F: Evaluation<In = One, Out = Two>,
{
    // SAFETY: passed on from the caller.
    unsafe {
        match attempt::<F, T>(x) {
            Some(y) => (*first, *second) = y,
            None => careful_storing::<F, T>(x, first, second),
        }
    }
}
