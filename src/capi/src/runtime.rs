//! What a `no_std` static library must define. A test checks that no panic is reachable.

#[cfg(not(test))]
#[panic_handler]
fn abort(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { libc::abort() }
}
