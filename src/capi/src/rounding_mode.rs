//! C callers may round in any direction. Rust code, and so every kernel, assumes to-nearest, so
//! this boundary has to switch: Rust has no stable way to do that but assembly.

use core::arch::asm;
use core::hint::black_box;

#[cfg(target_arch = "x86_64")]
mod control {
    use super::asm;
    use core::arch::x86_64::{__m128, _mm_cvtps_epi32, _mm_cvtsi128_si64};

    pub const DIRECTION: u64 = 3 << 13;

    /// Rounds 3/4 and 1/4 to integers, which costs far less than reading MXCSR.
    #[inline(always)]
    pub fn is_to_nearest() -> bool {
        // SAFETY: any bits are a valid `__m128`.
        const PROBE: &__m128 =
            &unsafe { core::mem::transmute::<[f32; 4], __m128>([0.75f32, 0.25, 0.0, 0.0]) };
        // SAFETY: `PROBE` is a reference, and every x86-64 CPU has SSE2.
        let rounded =
            unsafe { _mm_cvtsi128_si64(_mm_cvtps_epi32(core::ptr::read_volatile(PROBE))) };
        rounded == 1
    }

    #[inline(always)]
    pub fn read() -> u64 {
        let mut word = 0u32;
        // SAFETY: writes only `word`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut word, options(nostack, preserves_flags)) };
        word.into()
    }

    #[inline(always)]
    pub unsafe fn write(word: u64) {
        // SAFETY: the caller changes only the direction.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &(word as u32), options(nostack)) };
    }
}

#[cfg(target_arch = "aarch64")]
mod control {
    use super::asm;

    pub const DIRECTION: u64 = 3 << 22;

    #[inline(always)]
    pub fn is_to_nearest() -> bool {
        read() & DIRECTION == 0
    }

    #[inline(always)]
    pub fn read() -> u64 {
        let word;
        // SAFETY: only reads a register.
        unsafe { asm!("mrs {}, fpcr", out(reg) word, options(nomem, nostack, preserves_flags)) };
        word
    }

    #[inline(always)]
    pub unsafe fn write(word: u64) {
        // SAFETY: the caller changes only the direction.
        unsafe { asm!("msr fpcr, {}", in(reg) word, options(nostack, preserves_flags)) };
    }
}

pub use control::is_to_nearest;

/// The control register's two bits for the direction.
#[inline(always)]
pub fn direction_field() -> usize {
    ((control::read() & control::DIRECTION) >> control::DIRECTION.trailing_zeros()) as usize
}

/// `compute(x)` in round-to-nearest. The caller's direction returns; raised flags stay.
#[inline(always)]
pub fn to_nearest<X, Y>(x: X, compute: impl FnOnce(X) -> Y) -> Y {
    let direction = if is_to_nearest() { 0 } else { control::read() & control::DIRECTION };
    if direction == 0 {
        return compute(x);
    }
    // SAFETY: only the direction changes, and `black_box` keeps the computation between the writes.
    unsafe {
        control::write(control::read() ^ direction);
        let y = black_box(compute(black_box(x)));
        control::write(control::read() | direction);
        y
    }
}
