//! The scalar names: dispatch, rounding direction, `errno` and flags around a kernel.
//!
//! Every function here is unsafe because it writes to its call's places, and those that take a
//! `Call` rely on `call` to have tested the CPU.

use crate::call::{Call, Delivery, Returned, arguments, deliver};
use crate::cpu::{self, Unit};
use crate::kernels::fault::{Fault, fault};
use crate::kernels::known::all_known;
use crate::kernels::rounding::saturated;
use crate::kernels::storage::{self, Element};
use crate::kernels::{Evaluation, Kernel};
use crate::lanes::Direction::{self, Nearest};
use crate::lanes::{Arguments, Arity, Float, OneLane, Portable, Real, Results, half::Half};
use crate::numeric::Rounding;
use crate::report::report;
use core::hint::black_box;

/// A `_Float16` as an argument or a result: the low 16 bits of an `f32`'s register.
#[repr(transparent)]
pub struct HalfRegister(f32);

impl From<HalfRegister> for Half {
    #[inline(always)]
    fn from(register: HalfRegister) -> Self {
        Self(register.0.to_bits() as u16)
    }
}

impl From<Half> for HalfRegister {
    #[inline(always)]
    fn from(half: Half) -> Self {
        Self(f32::from_bits(half.0.into()))
    }
}

/// What a name does beside evaluating `F`. Its catalog row names one of those in `customs`.
pub trait Custom<F: Evaluation> {
    /// Sees the first argument before anything else happens.
    #[inline(always)]
    fn prepare<T: Float>(_: T) {}

    /// The fault to report in place of `fault`.
    #[inline(always)]
    fn amend<E: Element>(fault: Fault, _: Arguments<F, E>) -> Fault {
        fault
    }
}

#[inline(always)]
pub unsafe fn call<F: Evaluation<Out: Delivery>, C: Custom<F>, E: Element>(
    call: Call<F, E>,
) -> Returned<F, E> {
    C::prepare(call.0.value());
    // SAFETY: as the module says.
    cpu::enter(
        call,
        #[inline(always)]
        |call| unsafe {
            if !cpu::is_to_nearest() {
                return cpu::within_fast(
                    call,
                    #[inline(always)]
                    |call| directed::<F, C, E>(call),
                );
            }
            match storage::attempt::<F, E, Unit>(arguments::<F, E>(call), Nearest) {
                Some(y) => deliver::<F, E>(call, y),
                None => cpu::within_fast(
                    call,
                    #[inline(always)]
                    |call| unusual::<F, C, E>(call),
                ),
            }
        },
        unsafe { careful::<F, C, E>() },
    )
}

/// The common path, where the caller does not round to nearest.
#[inline(always)]
unsafe fn directed<F: Evaluation<Out: Delivery>, C: Custom<F>, E: Element>(
    call: Call<F, E>,
) -> Returned<F, E> {
    let y = cpu::in_nearest(
        (),
        #[inline(always)]
        |(), callers| {
            // Hidden one by one, two arguments are not reloaded as one word, which would stall.
            let x = F::In::map(arguments::<F, E>(call), black_box::<E>);
            // With nothing to do for rare arguments, the optimiser would evaluate them too.
            storage::attempt::<F, E, Unit>(x, F::followed(callers)).or_else(|| black_box(None))
        },
    );
    // SAFETY: as the module says.
    unsafe {
        match y {
            Some(y) => deliver::<F, E>(call, y),
            None => cpu::to_careful(call, careful::<F, C, E>()),
        }
    }
}

/// For the arguments that the common path does not serve, with a short cut for zeros and the like.
#[inline(always)]
unsafe fn unusual<F: Evaluation<Out: Delivery>, C: Custom<F>, E: Element>(
    call: Call<F, E>,
) -> Returned<F, E> {
    let x = arguments::<F, E>(call);
    let known = F::Kernel::known(F::In::map(x, |x: E| Real::<OneLane<E::Float, Unit>>(x.value())));
    let y = match all_known::<F::Out, OneLane<E::Float, Unit>>(known, Nearest) {
        Some(y) if !E::IS_NARROW => {
            F::Out::map(y, |y: Real<OneLane<E::Float, Unit>>| E::nearest(y.0))
        }
        _ => storage::general::<F, E>(x, Nearest),
    };
    // SAFETY: as the module says.
    unsafe { finish::<F, E>(call, (y, C::amend(fault::<F, E>(x, y, Nearest), x), Nearest)) }
}

/// For any CPU, direction and arguments.
#[inline(always)]
unsafe fn careful<F: Evaluation<Out: Delivery>, C: Custom<F>, E: Element>()
-> impl FnOnce(Call<F, E>) -> Returned<F, E> {
    |call| {
        let outcome = cpu::in_nearest(arguments::<F, E>(call), |x, callers| {
            let direction = F::followed(callers);
            let y = storage::general::<F, E>(x, direction);
            (y, C::amend(fault::<F, E>(x, y, direction), x), callers)
        });
        // SAFETY: as the module says.
        unsafe { finish::<F, E>(call, outcome) }
    }
}

/// Reports the fault. In both libraries, an overflow follows the caller's direction.
#[inline(always)]
unsafe fn finish<F: Evaluation<Out: Delivery>, E: Element>(
    call: Call<F, E>,
    (mut y, fault, direction): (Results<F, E>, Fault, Direction),
) -> Returned<F, E> {
    if fault != Fault::None {
        report(fault);
    }
    if fault == Fault::Overflow {
        let to = Rounding { format: E::FORMAT, direction };
        y = F::Out::map(y, |y: E| {
            E::nearest(saturated(Real::<OneLane<_, Portable>>(y.value()), to).0)
        });
    }
    // SAFETY: as the module says.
    unsafe { deliver::<F, E>(call, y) }
}
