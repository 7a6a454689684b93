//! What a `no_std` static library must define. A test checks that no panic is reachable.

#[panic_handler]
fn abort(_: &core::panic::PanicInfo) -> ! {
    never_unwinds()
}

// The compiler's prebuilt helpers, such as 128-bit division, name a routine for unwinding that
// never runs here. Being weak, this one gives way to that of a Rust program.
core::arch::global_asm!(
    ".weak rust_eh_personality",
    ".hidden rust_eh_personality",
    ".set rust_eh_personality, {}",
    sym never_unwinds,
);

extern "C" fn never_unwinds() -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { libc::abort() }
}
