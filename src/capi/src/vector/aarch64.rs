//! The AArch64 vector names.
//!
//! Their callers expect q8-q23 back whole, and Rust has no such calling convention. So a kernel is
//! compiled as an ordinary function, a *candidate*, that is steered away from those registers.
//! Nothing relies on the steering: the link tool reads each candidate's machine code, and puts a
//! trampoline in front of it that saves whichever of them it does use. `aarch64.s` has the names
//! that lead to a candidate.

use crate::call::{Call, Delivery, Place, Returned, arguments, deliver};
use crate::cpu;
use crate::directed::InNearest;
use crate::kernels::{Evaluation, Kernel};
use crate::lanes::aarch64::Neon;
use crate::lanes::{Arity, Direction, Float, General, Lanes, Real, Whole};
use core::arch::aarch64::uint32x4_t as Register;
use core::arch::asm;
use core::marker::PhantomData;
use core::mem::{MaybeUninit, transmute_copy};

pub type Vector<T> = Real<Neon<T>>;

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

/// What the inactive lanes of an SVE name get.
pub const fn benign<F: Evaluation>() -> f64 {
    F::Kernel::BENIGN
}

/// A part of a call in its register, which a `()` leaves as it is.
#[inline(always)]
unsafe fn passed<X, R>(part: X) -> MaybeUninit<R> {
    // SAFETY: the caller names the register's type.
    if size_of::<X>() == 0 { MaybeUninit::uninit() } else { unsafe { transmute_copy(&part) } }
}

/// # Safety
/// The call's places are valid for writes.
#[inline(always)]
pub unsafe fn call<F: Evaluation<Out: Delivery>, T: Float>(
    mut call: Call<F, Vector<T>>,
) -> Returned<F, Vector<T>> {
    #[allow(improper_ctypes_definitions)]
    unsafe extern "C" fn unusual<F: Evaluation<Out: Delivery>, T: Float>(
        x: Vector<T>,
        rest: <F::In as Arity>::Rest<Vector<T>>,
        first: Place<F, Vector<T>>,
        second: Place<F, Vector<T>>,
    ) -> Returned<F, Vector<T>> {
        let y = match F::Kernel::KEEPS_MODE || cpu::is_to_nearest() {
            true => Neon::<T>::outlined::<General<F>>(F::In::join(x, rest), Direction::Nearest),
            false => Neon::<T>::outlined::<InNearest<Whole<F, true>>>(
                F::In::join(x, rest),
                Direction::Nearest,
            ),
        };
        // SAFETY: passed on from the caller.
        unsafe { deliver::<F, Vector<T>>((x, rest, first, second), y) }
    }
    let (x, held) = hold(call.0.0);
    call.0 = Real(x);
    // SAFETY: passed on from the caller. `unusual` reads only the registers that are initialised,
    // and a name returns a register or nothing.
    unsafe {
        if (F::Kernel::KEEPS_MODE || cpu::is_to_nearest())
            && let Some(y) = F::attempt::<Neon<T>>(arguments::<F, _>(call), Direction::Nearest)
        {
            deliver::<F, Vector<T>>(call, y);
            return transmute_copy(&release(F::Out::get::<Vector<T>>(y, 0).0, held));
        }
        let (x, target) = (Real(release(x, held)), unusual::<F, T> as *const ());
        transmute_copy(&__rvmath_call_saving(
            x,
            passed(call.1),
            passed(call.2),
            passed(call.3),
            target,
        ))
    }
}

/// The registers of a name that the scalar code serves lane by lane. An `int` beside `f64` lanes
/// is `PACKED` for Advanced SIMD, and has a 64-bit lane of its own for SVE.
pub struct Layout<T, const PACKED: bool>(PhantomData<T>);

impl<T: Float, const PACKED: bool> Layout<T, PACKED> {
    #[inline(always)]
    fn offset<E>(lane: usize) -> usize {
        const { assert!(size_of::<E>() <= size_of::<T>()) };
        lane % Neon::<T>::COUNT * if PACKED { size_of::<E>() } else { size_of::<T>() }
    }

    /// # Safety
    /// Any bits are a valid `E`.
    #[inline(always)]
    pub unsafe fn get<E>(register: Vector<T>, lane: usize) -> E {
        // SAFETY: the element lies within the register.
        unsafe { (&raw const register).byte_add(Self::offset::<E>(lane)).cast::<E>().read() }
    }

    #[inline(always)]
    pub fn collect<E>(result_in: impl Fn(usize) -> E) -> Vector<T> {
        let mut results = Vector::<T>::splat(0.0);
        for lane in 0..Neon::<T>::COUNT {
            let place = (&raw mut results).wrapping_byte_add(Self::offset::<E>(lane));
            // SAFETY: the element lies within the register.
            unsafe { place.cast::<E>().write(result_in(lane)) };
        }
        results
    }
}
