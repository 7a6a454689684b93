//! The floating-point environment and `errno`, around calls into a library.
//!
//! The closures here only call C and move values, so Rust's assumption of the default environment
//! does not affect them.

use libc::c_int;
use std::fmt;

unsafe extern "C" {
    safe fn feclearexcept(flags: c_int) -> c_int;
    safe fn fetestexcept(flags: c_int) -> c_int;
    safe fn fesetround(direction: c_int) -> c_int;
}

/// `<fenv.h>` on x86-64.
pub const INVALID: c_int = 1;
pub const DIVIDE_BY_ZERO: c_int = 4;
pub const OVERFLOW: c_int = 8;
pub const UNDERFLOW: c_int = 16;
pub const DIRECTIONS: [(&str, c_int); 3] =
    [("downward", 0x400), ("upward", 0x800), ("toward zero", 0xc00)];

const FLAG_NAMES: [(c_int, &str); 4] = [
    (INVALID, "invalid"),
    (DIVIDE_BY_ZERO, "divide-by-zero"),
    (OVERFLOW, "overflow"),
    (UNDERFLOW, "underflow"),
];
const FLAGS: c_int = INVALID | DIVIDE_BY_ZERO | OVERFLOW | UNDERFLOW;

/// What a call left behind, apart from inexact.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Effects {
    pub errno: c_int,
    pub flags: c_int,
}

impl fmt::Debug for Effects {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let raised = FLAG_NAMES.iter().filter(|(flag, _)| self.flags & flag != 0);
        let names: Vec<&str> = raised.map(|(_, name)| *name).collect();
        write!(formatter, "errno {} and flags [{}]", self.errno, names.join(", "))
    }
}

pub fn effects_of(call: impl FnOnce()) -> Effects {
    // SAFETY: libc returns this thread's `errno`.
    let errno = unsafe { libc::__errno_location() };
    // SAFETY: as above.
    unsafe { errno.write_volatile(0) };
    feclearexcept(FLAGS);
    call();
    // SAFETY: as above.
    Effects { flags: fetestexcept(FLAGS), errno: unsafe { errno.read_volatile() } }
}

#[allow(deprecated, reason = "the replacement is assembly")]
fn control_bits() -> u32 {
    // SAFETY: every x86-64 CPU has SSE.
    unsafe { std::arch::x86_64::_mm_getcsr() & !0x3f }
}

/// Runs `call` in a rounding direction, and checks that it leaves the control bits alone.
pub fn with_direction(direction: c_int, call: impl FnOnce()) {
    fesetround(direction);
    let before = control_bits();
    call();
    let after = control_bits();
    fesetround(0);
    assert_eq!(before, after, "the call changed MXCSR");
}

/// Runs `call` with flush-to-zero and denormals-are-zero, as `-ffast-math` sets them.
#[allow(deprecated, reason = "the replacement is assembly")]
pub fn with_flush_to_zero(call: impl FnOnce()) {
    let usual = control_bits();
    // SAFETY: see the module's note.
    unsafe { std::arch::x86_64::_mm_setcsr(usual | 0x8040) };
    call();
    // SAFETY: restores the default.
    unsafe { std::arch::x86_64::_mm_setcsr(usual) };
}
