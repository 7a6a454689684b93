//! What the C names ask of an x86-64 CPU. Fast code needs the AVX2 level.

use crate::call::jump;
use crate::kernels::exact;
use crate::lanes::x86::cpu;
use crate::lanes::{Direction, Float, ScalarUnit};
use core::arch::asm;
use core::arch::x86_64::*;
use core::hint::black_box;

pub use crate::lanes::x86::Fused as Unit;

jump!(to_fast: "sse2" => "avx2,fma");
jump!(within_fast: "avx2,fma" => "avx2,fma");
jump! { #[cold] to_careful }

/// Runs `fast` if the CPU is known to have the instructions, and otherwise `careful`. The link tool
/// turns the jump to `fast` into a fall.
#[inline(always)]
pub fn enter<A, B, C, D, Y>(
    call: (A, B, C, D),
    fast: impl FnOnce((A, B, C, D)) -> Y,
    careful: impl FnOnce((A, B, C, D)) -> Y,
) -> Y {
    // SAFETY: the CPU is tested.
    unsafe {
        if cpu::known_to_have_avx2() { to_fast(call, fast) } else { to_careful(call, careful) }
    }
}

/// For fast code. Rounding 3/4 and 1/4 to integers costs far less than reading MXCSR, and this
/// instruction raises nothing.
#[inline(always)]
pub fn is_to_nearest() -> bool {
    // SAFETY: any bits are a valid `__m128`.
    const PROBE: &__m128 =
        &unsafe { core::mem::transmute::<[f32; 4], __m128>([0.75, 0.25, 0.0, 0.0]) };
    // SAFETY: `PROBE` is a reference, and fast code has SSE4.1.
    unsafe {
        let rounded = _mm_round_ps::<_MM_FROUND_NEARBYINT>(core::ptr::read_volatile(PROBE));
        _mm_cvtsi128_si64(_mm_castps_si128(rounded)) == i64::from(1f32.to_bits())
    }
}

const DIRECTION: u32 = 3 << 13;
const INEXACT: u32 = 1 << 5;

#[inline(always)]
fn status() -> u32 {
    let mut word = 0;
    // SAFETY: writes only `word`.
    unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut word, options(nostack, preserves_flags)) };
    word
}

#[inline(always)]
fn direction_in(status: u32) -> Direction {
    use Direction::*;
    [Nearest, Down, Up, TowardZero][(status & DIRECTION) as usize >> 13]
}

/// `compute(x, direction)` in round-to-nearest, where `direction` is the caller's. Rust assumes that
/// mode, and has no stable way but assembly to set it.
///
/// Reading the flags back is slow, so it is done only while inexact is clear. Scalar names raise
/// the other flags afterwards, and no other name promises them.
#[inline(always)]
pub fn in_nearest<X, Y>(x: X, compute: impl FnOnce(X, Direction) -> Y) -> Y {
    // SAFETY: only the direction and the flags change.
    let set = |word: u32| unsafe { asm!("ldmxcsr [{}]", in(reg) &word, options(nostack)) };
    let before = status();
    set(before & !DIRECTION);
    // This keeps the computation between the two.
    let y = black_box(compute(black_box(x), direction_in(before)));
    set(if before & INEXACT != 0 { before } else { black_box(status()) | before });
    y
}

/// Runs one instruction, or `emulated` on an older CPU and in the first call.
#[inline(always)]
fn dispatch<T, B, C>(
    (x, y, z): (T, B, C),
    instruction: impl FnOnce(T, B, C) -> T,
    emulated: impl FnOnce(T, B, C) -> T,
) -> T {
    enter(
        (x, y, z, ()),
        #[inline(always)]
        |(x, y, z, ())| instruction(x, y, z),
        |(x, y, z, ())| {
            cpu::level();
            emulated(x, y, z)
        },
    )
}

/// Rounds by an instruction's `MODE`, or by `emulated`.
#[inline(always)]
fn integral<T: Float, const MODE: i32>(x: T, emulated: impl FnOnce(T) -> T) -> T {
    dispatch(
        (x, (), ()),
        #[inline(always)]
        |x, (), ()| Unit::round_by::<T, MODE>(x),
        |x, (), ()| emulated(x),
    )
}

/// `direction` is a constant.
#[inline(always)]
pub fn to_integral<T: Float>(x: T, direction: Direction) -> T {
    use {Direction::*, exact::to_integral as emulated};
    const QUIET: i32 = _MM_FROUND_NO_EXC;
    match direction {
        Nearest => integral::<T, QUIET>(x, |x| emulated::<T, false>(x, Nearest)),
        Down => integral::<T, { QUIET | 1 }>(x, |x| emulated::<T, false>(x, Down)),
        Up => integral::<T, { QUIET | 2 }>(x, |x| emulated::<T, false>(x, Up)),
        TowardZero => integral::<T, { QUIET | 3 }>(x, |x| emulated::<T, false>(x, TowardZero)),
    }
}

#[inline(always)]
pub fn round<T: Float>(x: T) -> T {
    exact::to_integral::<T, true>(x, Direction::Nearest)
}

#[inline(always)]
pub fn nearbyint<T: Float>(x: T) -> T {
    integral::<T, _MM_FROUND_NEARBYINT>(x, |x| {
        exact::to_integral::<T, false>(x, direction_in(status()))
    })
}

#[inline(always)]
pub fn rint<T: Float>(x: T) -> T {
    integral::<T, _MM_FROUND_RINT>(x, |x| {
        if exact::magnitude(x) >> T::FRACTION_BITS >= T::EXPONENT_BIAS + u64::from(T::FRACTION_BITS)
        {
            return exact::to_integral::<T, false>(x, Direction::TowardZero);
        }
        exact::copysign(T::from_f64(to_long(black_box(x)) as f64), x)
    })
}

#[inline(always)]
pub fn fma<T: Float>(x: T, y: T, z: T, raise: impl exact::Report) -> T {
    dispatch(
        (x, y, z),
        #[inline(always)]
        |x, y, z| Unit::fma(x, y, z),
        move |x, y, z| exact::fma(x, y, z, raise),
    )
}

/// Rounds in the current direction, and raises invalid if the result does not fit.
#[inline(always)]
pub fn to_long<T: Float>(x: T) -> i64 {
    // SAFETY: every x86-64 CPU has SSE2.
    unsafe {
        if T::SINGLE {
            _mm_cvtss_si64(_mm_set1_ps(f32::from_bits(x.to_raw() as u32)))
        } else {
            _mm_cvtsd_si64(_mm_set1_pd(x.to_f64()))
        }
    }
}
