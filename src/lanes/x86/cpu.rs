//! Which back end this CPU can run. Found on first use: no constructor, no IFUNC and no lock.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Level {
    /// SSE2, with the fused multiply-add emulated.
    Sse2 = 1,
    /// AVX2, FMA and F16C.
    Avx2,
    /// Those and AVX-512F.
    Avx512,
}

/// A `Level`, or zero before the first call. Racing first calls store the same value.
static LEVEL: AtomicU8 = AtomicU8::new(0);

cpufeatures::new!(avx2, "avx2", "fma");
cpufeatures::new!(avx512, "avx512f");

/// One load and one comparison: false until [`level`] has run.
#[inline(always)]
pub fn known_to_have_avx2() -> bool {
    LEVEL.load(Relaxed) >= Level::Avx2 as u8
}

#[inline(always)]
pub fn known_to_have_avx512() -> bool {
    LEVEL.load(Relaxed) >= Level::Avx512 as u8
}

#[inline(always)]
pub fn level() -> Level {
    match LEVEL.load(Relaxed) {
        0 => detect(),
        1 => Level::Sse2,
        2 => Level::Avx2,
        _ => Level::Avx512,
    }
}

#[cold]
fn detect() -> Level {
    // `cpufeatures` has no name for F16C.
    let f16c = core::arch::x86_64::__cpuid(1).ecx & 1 << 29 != 0;
    let level = match (avx2::get() && f16c, avx512::get()) {
        (false, _) => Level::Sse2,
        (true, false) => Level::Avx2,
        (true, true) => Level::Avx512,
    };
    LEVEL.store(level as u8, Relaxed);
    level
}
