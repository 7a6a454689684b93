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
const OTHER_FLAGS: u32 = INEXACT - 1;

#[inline(always)]
fn status() -> u32 {
    let mut word = core::mem::MaybeUninit::uninit();
    // SAFETY: writes all of `word`, and nothing else.
    unsafe {
        asm!("stmxcsr [{}]", in(reg) word.as_mut_ptr(), options(nostack, preserves_flags));
        word.assume_init()
    }
}

#[inline(always)]
fn direction_in(status: u32) -> Direction {
    use Direction::*;
    [Nearest, Down, Up, TowardZero][(status & DIRECTION) as usize >> 13]
}

#[inline(always)]
fn set_status(word: &u32) {
    // SAFETY: callers change only the direction and the flags.
    unsafe { asm!("ldmxcsr [{}]", in(reg) word, options(nostack)) }
}

/// Returns the status from before, and its direction. Reading that is slow, so in the usual state
/// predicted branches give the direction and the new status as constants.
#[inline(never)]
fn switch_to_nearest() -> (u32, Direction) {
    /// Round-to-nearest, every trap off, and inexact raised.
    static USUAL: u32 = 0x1f80 | INEXACT;
    let before = status();
    let switched = |word: &u32, direction: Direction| {
        set_status(word);
        (before, direction)
    };
    match (before & !OTHER_FLAGS ^ USUAL).rotate_right(13) {
        1 => switched(&USUAL, Direction::Down),
        2 => switched(&USUAL, Direction::Up),
        3 => switched(&USUAL, Direction::TowardZero),
        _ => switched(&(before & !DIRECTION), direction_in(before)),
    }
}

/// Reading the new flags is skipped where inexact was raised already. Scalar names raise the others
/// afterwards, and no other name promises them.
#[inline(never)]
fn switch_back(before: u32) {
    if before & INEXACT != 0 { set_status(&before) } else { set_status(&(status() | before)) }
}

/// `compute(x, direction)` in round-to-nearest, where `direction` is the caller's. Rust assumes that
/// mode, and has no stable way but assembly to set it.
#[inline(always)]
pub fn in_nearest<X, Y>(x: X, compute: impl FnOnce(X, Direction) -> Y) -> Y {
    let (before, direction) = switch_to_nearest();
    // This keeps the computation between the two switches.
    let y = black_box(compute(black_box(x), direction));
    switch_back(before);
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
