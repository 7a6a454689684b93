//! Sets `errno` and raises floating-point flags for the scalar names.

use crate::kernels::Fault;
use crate::lanes::Float;
use core::hint::black_box;

#[inline(always)]
pub fn set_errno(code: libc::c_int) {
    // SAFETY: libc returns this thread's `errno`.
    unsafe { *libc::__errno_location() = code }
}

/// A product that the compiler can neither fold nor drop, so that its flags are raised.
#[inline(always)]
fn multiply<T: Float>(a: f64, b: f64) -> T {
    black_box(black_box(T::from_f64(a)) * black_box(T::from_f64(b)))
}

/// Reports `fault`, and returns the result: `y`, or on overflow what the rounding mode asks for.
#[inline(always)]
pub fn report<T: Float>(fault: Fault, y: T) -> T {
    if fault == Fault::None { y } else { raise(fault, y) }
}

#[inline(never)]
fn raise<T: Float>(fault: Fault, y: T) -> T {
    match fault {
        Fault::None | Fault::Subnormal => {}
        Fault::Domain => set_errno(libc::EDOM),
        Fault::Pole | Fault::Overflow | Fault::Underflow => set_errno(libc::ERANGE),
    }
    match fault {
        Fault::None => {}
        Fault::Domain => raise_invalid(),
        Fault::Pole => _ = black_box(1.0 / black_box(0.0f32)),
        Fault::Overflow => return multiply(T::MAX.copysign(y.to_f64()), T::MAX),
        Fault::Underflow | Fault::Subnormal => _ = black_box(black_box(f64::MIN_POSITIVE) as f32),
    }
    y
}

#[inline(always)]
pub fn raise_invalid() {
    multiply::<f32>(0.0, f64::INFINITY);
}

/// Raises invalid if `x` is a signalling NaN.
#[inline(always)]
pub fn signal<T: Float>(x: T) {
    black_box(black_box(x) == x);
}
