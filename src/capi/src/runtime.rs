//! What a `no_std` static library must define. A test checks that no panic is reachable.

// Only the `library` profile aborts. This lets `cargo check` and clippy run in the others.
#[cfg(panic = "unwind")]
extern crate std;

#[cfg(panic = "abort")]
#[panic_handler]
fn abort(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { libc::abort() }
}

// The compiler's prebuilt helpers, such as 128-bit division, name a routine for unwinding that
// never runs here. Being weak, this one gives way to that of a Rust program.
#[cfg(panic = "abort")]
core::arch::global_asm!(
    ".weak rust_eh_personality",
    ".hidden rust_eh_personality",
    ".set rust_eh_personality, {}",
    sym never_unwinds,
);

#[cfg(panic = "abort")]
extern "C" fn never_unwinds() -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { libc::abort() }
}
