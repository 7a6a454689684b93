//! Lets a program see that it has rvmath, and which code runs.

use core::ffi::c_char;

/// The library's version
#[unsafe(no_mangle)]
pub extern "C" fn rvmath_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The instruction set that it has chosen for this CPU
#[unsafe(no_mangle)]
pub extern "C" fn rvmath_instruction_set() -> *const c_char {
    crate::lanes::native::instruction_set().as_ptr()
}
