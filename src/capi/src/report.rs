//! Sets `errno` and raises floating-point flags for the scalar names.

use crate::kernels::fault::Fault;
use core::ffi::c_int;
use core::hint::black_box;

unsafe extern "C" {
    #[cfg_attr(any(target_vendor = "apple", target_os = "freebsd"), link_name = "__error")]
    #[cfg_attr(windows, link_name = "_errno")]
    pub safe fn __errno_location() -> *mut c_int;
}

/// Raises the fault's flag, by arithmetic that the compiler can neither fold nor drop.
#[inline(never)]
pub fn raise(fault: Fault) {
    black_box(match fault {
        Fault::None => return,
        Fault::Signalling | Fault::Domain => black_box(0.0) * f32::INFINITY,
        Fault::Pole => 1.0 / black_box(0.0),
        Fault::Overflow => black_box(f32::MAX) * f32::MAX,
        Fault::Underflow | Fault::Subnormal => black_box(f64::MIN_POSITIVE) as f32,
    });
}

/// Also sets `errno`, as glibc does for all but a subnormal result.
#[inline(never)]
pub fn report(fault: Fault) {
    let code = match fault {
        Fault::None | Fault::Signalling | Fault::Subnormal => return raise(fault),
        Fault::Domain => libc::EDOM,
        Fault::Pole | Fault::Overflow | Fault::Underflow => libc::ERANGE,
    };
    // SAFETY: the C library returns this thread's `errno`.
    unsafe { *__errno_location() = code };
    raise(fault)
}
