//! The floating-point environment and `errno`, around calls into a library.
//!
//! The closures here only call C and move values, so Rust's assumption of the default environment
//! does not affect them.

use libc::c_int;
use std::cell::Cell;
use std::sync::Once;
use std::{fmt, mem, ptr};

unsafe extern "C" {
    safe fn feclearexcept(flags: c_int) -> c_int;
    safe fn fetestexcept(flags: c_int) -> c_int;
    safe fn fesetround(direction: c_int) -> c_int;
}

/// `<fenv.h>` on x86-64, and MXCSR.
pub const INVALID: c_int = 1;
pub const DIVIDE_BY_ZERO: c_int = 4;
pub const OVERFLOW: c_int = 8;
pub const UNDERFLOW: c_int = 16;
pub const INEXACT: c_int = 32;
pub const ALL_FLAGS: c_int = INVALID | DIVIDE_BY_ZERO | OVERFLOW | UNDERFLOW | INEXACT;
/// MXCSR has the bit that masks a flag's trap this far above the flag.
const MASK_SHIFT: u32 = 7;

const FLAG_NAMES: [(c_int, &str); 5] = [
    (INVALID, "invalid"),
    (DIVIDE_BY_ZERO, "divide-by-zero"),
    (OVERFLOW, "overflow"),
    (UNDERFLOW, "underflow"),
    (INEXACT, "inexact"),
];

/// Numbered as x86-64 does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Nearest,
    Down,
    Up,
    TowardZero,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Nearest, Self::Down, Self::Up, Self::TowardZero];
}

/// What a call left behind.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Effects {
    pub errno: c_int,
    pub flags: c_int,
}

impl Effects {
    pub fn without(self, flags: c_int) -> Self {
        Self { flags: self.flags & !flags, ..self }
    }
}

impl fmt::Debug for Effects {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let raised = FLAG_NAMES.iter().filter(|(flag, _)| self.flags & flag != 0);
        let names: Vec<&str> = raised.map(|(_, name)| *name).collect();
        write!(formatter, "errno {} and flags [{}]", self.errno, names.join(", "))
    }
}

#[allow(deprecated, reason = "the replacement is assembly")]
fn mxcsr() -> c_int {
    // SAFETY: every x86-64 CPU has SSE.
    unsafe { std::arch::x86_64::_mm_getcsr() as c_int }
}

#[allow(deprecated, reason = "the replacement is assembly")]
fn set_mxcsr(bits: c_int) {
    // SAFETY: see the module's note.
    unsafe { std::arch::x86_64::_mm_setcsr(bits as u32) }
}

/// Runs `call` in a rounding direction, and checks that it leaves the control bits alone.
pub fn with_direction(direction: Direction, call: impl FnOnce()) {
    let control_bits = || mxcsr() & !0x3f;
    fesetround((direction as c_int) << 10);
    let before = control_bits();
    call();
    let after = control_bits();
    fesetround(0);
    assert_eq!(before, after, "the call changed MXCSR");
}

pub fn effects_in(direction: Direction, call: impl FnOnce()) -> Effects {
    // SAFETY: libc returns this thread's `errno`.
    let errno = unsafe { libc::__errno_location() };
    // SAFETY: as above.
    unsafe { errno.write_volatile(0) };
    feclearexcept(ALL_FLAGS);
    with_direction(direction, call);
    // SAFETY: as above.
    Effects { flags: fetestexcept(ALL_FLAGS), errno: unsafe { errno.read_volatile() } }
}

/// To nearest, and apart from inexact.
pub fn effects_of(call: impl FnOnce()) -> Effects {
    effects_in(Direction::Nearest, call).without(INEXACT)
}

/// Whether every flag that was raised before `call` still is.
pub fn keeps_flags(call: impl FnOnce()) -> bool {
    set_mxcsr(mxcsr() | ALL_FLAGS);
    call();
    mxcsr() & ALL_FLAGS == ALL_FLAGS
}

/// Runs `call` with flush-to-zero and denormals-are-zero, as `-ffast-math` sets them.
pub fn with_flush_to_zero(call: impl FnOnce()) {
    let usual = mxcsr();
    set_mxcsr(usual | 0x8040);
    call();
    set_mxcsr(usual);
}

thread_local!(static TRAPPED: Cell<c_int> = const { Cell::new(0) });

/// Notes the trap, and masks all so that the instruction gets through when it runs again.
extern "C" fn on_trap(_: c_int, _: *mut libc::siginfo_t, context: *mut libc::ucontext_t) {
    // SAFETY: the kernel passes the interrupted thread's registers.
    let saved = unsafe { &mut (*(*context).uc_mcontext.fpregs).mxcsr };
    let trapped = (*saved & !(*saved >> MASK_SHIFT)) as c_int & ALL_FLAGS;
    assert_ne!(trapped, 0, "an integer division trapped");
    TRAPPED.set(TRAPPED.get() | trapped);
    *saved |= (ALL_FLAGS as u32) << MASK_SHIFT;
}

/// Runs `call` with the traps of `flags` enabled, and leaves raised each flag that trapped. That
/// shows a flag even if the call clears it again.
pub fn with_traps(flags: c_int, call: impl FnOnce()) {
    static HANDLER: Once = Once::new();
    // SAFETY: the handler has the signature that `SA_SIGINFO` asks for.
    HANDLER.call_once(|| unsafe {
        let (sa_sigaction, sa_flags) = (on_trap as *const () as usize, libc::SA_SIGINFO);
        let action = libc::sigaction { sa_sigaction, sa_flags, ..mem::zeroed() };
        assert_eq!(libc::sigaction(libc::SIGFPE, &action, ptr::null_mut()), 0);
    });
    set_mxcsr(mxcsr() & !(flags << MASK_SHIFT));
    call();
    set_mxcsr(mxcsr() | ALL_FLAGS << MASK_SHIFT | TRAPPED.take());
}
