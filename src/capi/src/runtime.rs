//! What a `no_std` static library must define. A test checks that no panic is reachable.

// Only the release profile aborts, and only on Linux is the rest known to be enough.
#[cfg(not(all(panic = "abort", target_os = "linux")))]
extern crate std;

#[cfg(all(panic = "abort", target_os = "linux"))]
#[panic_handler]
fn abort(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { libc::abort() }
}

// The compiler's prebuilt helpers, such as 128-bit division, name a routine for unwinding that
// never runs here. Being weak, this one gives way to that of a Rust program.
#[cfg(all(panic = "abort", target_os = "linux"))]
core::arch::global_asm!(
    ".weak rust_eh_personality",
    ".hidden rust_eh_personality",
    ".set rust_eh_personality, {}",
    sym never_unwinds,
);

#[cfg(all(panic = "abort", target_os = "linux"))]
extern "C" fn never_unwinds() -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { libc::abort() }
}
