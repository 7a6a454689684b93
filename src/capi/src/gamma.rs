//! `signgam` and `lgamma_r`.

use crate::kernels::{self, gamma::Lgamma};
use crate::lanes::Float;
use crate::numeric::Wide;
use crate::scalar::call_from_any_cpu;
use core::ffi::c_int;

#[cfg(not(feature = "correctly-rounded"))]
type Evaluation = kernels::Fast<Lgamma>;
#[cfg(feature = "correctly-rounded")]
type Evaluation = kernels::Rounded<Lgamma>;

// Programs read `signgam`, and the system libm's `lgammal` and `gamma` write `__signgam`, so the two
// must be one variable. The linker keeps a weak alias with its target, even in a program's copy.
core::arch::global_asm!(
    ".pushsection .bss.signgam, \"aw\", %nobits",
    ".balign 4",
    ".globl __signgam",
    ".weak signgam",
    ".type __signgam, %object",
    ".type signgam, %object",
    ".size __signgam, 4",
    ".size signgam, 4",
    "__signgam:",
    "signgam:",
    ".zero 4",
    ".popsection",
);

unsafe extern "C" {
    /// Declared as foreign so that it is reached through the global offset table: the variable in
    /// use may be the program's copy.
    static mut signgam: c_int;
}

/// As in glibc, it is -1 at -0, and 1 at the other poles and at infinities and NaNs.
#[inline(always)]
fn sign_of_gamma<T: Float>(x: T) -> c_int {
    #[cold]
    #[inline(never)]
    fn of_negative(x: f64) -> c_int {
        let x = Wide::<1>::from(x);
        let (nearest, rest) = x.split_integer();
        let floor_is_odd = (nearest & 1 == 1) != rest.negative;
        if x.is_zero() || (floor_is_odd && !rest.is_zero()) { -1 } else { 1 }
    }
    if x.to_raw() & T::SIGN_BIT == 0 { 1 } else { of_negative(x.to_f64()) }
}

#[inline(always)]
pub fn set_signgam<T: Float>(x: T) {
    // SAFETY: the variable is always valid. As POSIX says, threads that share it race.
    unsafe { signgam = sign_of_gamma(x) }
}

/// # Safety
/// `sign` is valid for writes.
#[inline(always)]
pub unsafe fn lgamma_r<T: Float>(x: T, sign: *mut c_int) -> T {
    // SAFETY: passed on from the caller.
    unsafe { sign.write(sign_of_gamma(x)) };
    call_from_any_cpu::<Evaluation, T>(x)
}
