//! The AArch64 vector names.
//!
//! Their callers expect q8-q23 back whole, and Rust has no such calling convention. So a kernel is
//! compiled as an ordinary function, a *candidate*, that is steered away from those registers.
//! Nothing relies on the steering: `vector_pcs.awk` reads each candidate's machine code, and puts
//! a trampoline in front of it that saves whichever of them it does use.

use crate::lanes::aarch64::Neon;
use crate::lanes::{Arguments, Arity, Float, Function, General, Lanes, One, Real, Two};
use core::arch::aarch64::uint32x4_t;
use core::arch::{asm, global_asm};
use core::marker::PhantomData;
use core::mem::MaybeUninit;

global_asm!(include_str!("aarch64.s"));

pub type Vector<T> = Real<Neon<T>>;
pub type Register = uint32x4_t;

#[allow(improper_ctypes)]
unsafe extern "C" {
    /// Calls `target` with the other arguments, and saves what the vector conventions ask for.
    fn __rvmath_call_saving(
        x: Vector<f64>,
        y: MaybeUninit<Register>,
        first: MaybeUninit<*mut ()>,
        second: MaybeUninit<*mut ()>,
        target: *const (),
    ) -> Vector<f64>;
}

/// The caller's v16-v23, as values that the compiler must not lose.
struct Held([Register; 8]);

/// `x` passes through, here and in `release`, so that the kernel stays between the two.
#[inline(always)]
fn hold(mut x: Register) -> (Register, Held) {
    let (a, b, c, d, e, f, g, h);
    // SAFETY: there is no instruction, and the values are only handed back.
    unsafe {
        asm!("", inout("v0") x, out("v16") a, out("v17") b, out("v18") c, out("v19") d,
            out("v20") e, out("v21") f, out("v22") g, out("v23") h, options(nostack, preserves_flags));
    }
    (x, Held([a, b, c, d, e, f, g, h]))
}

#[inline(always)]
fn release(mut y: Register, Held([a, b, c, d, e, f, g, h]): Held) -> Register {
    // SAFETY: there is no instruction.
    unsafe {
        asm!("", inout("v0") y, in("v16") a, in("v17") b, in("v18") c, in("v19") d,
            in("v20") e, in("v21") f, in("v22") g, in("v23") h, options(nostack, preserves_flags));
    }
    y
}

#[inline(always)]
pub fn call<F: Function<Out = One>, T: Float>(x: Arguments<F, Vector<T>>) -> Vector<T> {
    #[allow(improper_ctypes_definitions)]
    extern "C" fn general<F: Function<Out = One>, T: Float>(
        first: Vector<T>,
        rest: <F::In as Arity>::Rest<Vector<T>>,
    ) -> Vector<T> {
        Neon::<T>::outlined::<General<F>>(F::In::join(first, rest))
    }
    let (first, rest) = F::In::split::<Vector<T>>(x);
    let (first, held) = hold(first.0);
    if let Some(y) = F::attempt::<Neon<T>>(F::In::join(Real::<Neon<T>>(first), rest)) {
        return Real(release(y.0, held));
    }
    let second = match F::In::COUNT {
        1 => MaybeUninit::uninit(),
        _ => MaybeUninit::new(F::In::get::<Vector<T>>(x, 1).0),
    };
    let (none, target) = (MaybeUninit::uninit(), general::<F, T> as *const ());
    // SAFETY: `general` reads only the arguments that are initialised.
    Real(unsafe { __rvmath_call_saving(Real(release(first, held)), second, none, none, target).0 })
}

/// # Safety
/// `first` and `second` each have room for a register.
#[inline(always)]
pub unsafe fn call_and_store<F: Function<In = One, Out = Two>, T: Float>(
    x: Vector<T>,
    first: *mut T,
    second: *mut T,
) {
    #[inline(always)]
    unsafe fn store<T: Float>(y: (Vector<T>, Vector<T>), targets: [*mut T; 2]) {
        // SAFETY: passed on from the caller.
        unsafe {
            Neon::<T>::store(targets[0], y.0.0);
            Neon::<T>::store(targets[1], y.1.0);
        }
    }
    #[allow(improper_ctypes_definitions)]
    unsafe extern "C" fn general<F: Function<In = One, Out = Two>, T: Float>(
        x: Vector<T>,
        first: *mut T,
        second: *mut T,
    ) {
        // SAFETY: passed on from the caller.
        unsafe { store::<T>(Neon::<T>::outlined::<General<F>>(x), [first, second]) }
    }
    let (x, held) = hold(x.0);
    // SAFETY: passed on from the caller; `general` reads only the arguments that are initialised.
    unsafe {
        if let Some(y) = F::attempt::<Neon<T>>(Real(x)) {
            store::<T>(y, [first, second]);
            release(y.0.0, held);
            return;
        }
        let [first, second] = [first, second].map(|target| MaybeUninit::new(target.cast()));
        let target = general::<F, T> as *const ();
        __rvmath_call_saving(Real(release(x, held)), MaybeUninit::uninit(), first, second, target);
    }
}

/// Where the lanes of a register lie. An `int` beside `f64` lanes is packed for Advanced SIMD,
/// and has a 64-bit lane of its own for SVE.
#[derive(Clone, Copy)]
pub struct Layout<T> {
    packed: bool,
    format: PhantomData<T>,
}

impl<T: Float> Layout<T> {
    #[inline(always)]
    pub fn new(packed: bool) -> Self {
        Self { packed, format: PhantomData }
    }

    #[inline(always)]
    fn offset<E>(self, lane: usize) -> usize {
        const { assert!(size_of::<E>() <= size_of::<T>()) };
        lane % Neon::<T>::COUNT * if self.packed { size_of::<E>() } else { size_of::<T>() }
    }

    /// # Safety
    /// Any bits are a valid `E`.
    #[inline(always)]
    pub unsafe fn get<E>(self, register: Vector<T>, lane: usize) -> E {
        // SAFETY: the element lies within the register.
        unsafe { (&raw const register).byte_add(self.offset::<E>(lane)).cast::<E>().read() }
    }

    /// The results of a scalar function, without its effect on `errno`.
    #[inline(always)]
    pub fn collect<E>(self, result_in: impl Fn(usize) -> E) -> Vector<T> {
        let mut results = Vector::<T>::splat(0.0);
        // SAFETY: libc returns this thread's `errno`, and each element lies within the register.
        unsafe {
            let errno = *libc::__errno_location();
            for lane in 0..Neon::<T>::COUNT {
                (&raw mut results)
                    .byte_add(self.offset::<E>(lane))
                    .cast::<E>()
                    .write(result_in(lane));
            }
            crate::report::set_errno(errno);
        }
        results
    }
}
