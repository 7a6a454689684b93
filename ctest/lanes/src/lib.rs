//! Compares each back end with one portable lane. It has no `std`, so that it runs under every
//! emulator, and prints as the runner in `ctest/targets` does.
#![no_std]

// Only the release profile aborts. This lets clippy run in the others.
#[cfg(panic = "unwind")]
extern crate std;

#[allow(dead_code, unused_imports, reason = "only the back ends are under test")]
#[path = "../../../src/lanes/mod.rs"]
mod lanes;
mod operations;
#[cfg(panic = "abort")]
#[path = "../../../src/capi/src/runtime.rs"]
mod runtime;

use core::ffi::{CStr, c_char};
use lanes::{Float, Lanes, OneLane, Portable, Real};
use operations::{Kind, OPERATIONS, apply};

const COUNT: usize = 4096;

type Columns<T> = [[T; COUNT]; 3];
/// Applies an operation to whole columns.
type Loop<T> = unsafe fn(usize, &Columns<T>, &mut [T; COUNT]);

fn say(parts: &[&CStr]) {
    unsafe extern "C" {
        fn print(text: *const c_char);
    }
    for part in parts {
        // SAFETY: a `CStr` ends in a NUL.
        unsafe { print(part.as_ptr()) }
    }
}

/// Special values, numbers of moderate size and arbitrary bits.
fn arguments<T: Float>() -> Columns<T> {
    let mut state = 1u64;
    let mut draw = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let bits = state ^ state >> 32;
        let one = T::from_f64(1.0).to_raw();
        let special =
            [0, 1, T::FRACTION_MASK, one, T::EXPONENT_MASK - 1, T::EXPONENT_MASK, u64::MAX];
        T::from_raw(match state >> 62 {
            0 => special[(state >> 40) as usize % special.len()] ^ (bits & T::SIGN_BIT),
            1 => bits.rotate_left(17),
            _ => {
                (one + (bits >> 2) % (64 << T::FRACTION_BITS) - (8 << T::FRACTION_BITS))
                    ^ (bits << 7 & T::SIGN_BIT)
            }
        })
    };
    core::array::from_fn(|_| core::array::from_fn(|_| draw()))
}

#[inline(always)]
fn on_columns<L: Lanes>(operation: usize, x: &Columns<L::Float>, y: &mut [L::Float; COUNT]) {
    for at in (0..COUNT).step_by(L::COUNT) {
        // SAFETY: the columns hold whole registers.
        unsafe {
            let [a, b, c] = [x[0].as_ptr().add(at), x[1].as_ptr().add(at), x[2].as_ptr().add(at)];
            let arguments = [Real(L::load(a)), Real(L::load(b)), Real(L::load(c))];
            L::store(y.as_mut_ptr().add(at), apply::<L>(operation, arguments).0);
        }
    }
}

fn compare<T: Float>(name: &CStr, under_test: Loop<T>) {
    let format = if T::SINGLE { c" f32" } else { c" f64" };
    say(&[c"run ", name, format, c"\n"]);
    let x = arguments::<T>();
    let (mut got, mut wanted) = (x[0], x[0]);
    for (index, &(operation, kind)) in OPERATIONS.iter().enumerate() {
        on_columns::<OneLane<T, Portable>>(index, &x, &mut wanted);
        // SAFETY: whoever names a kind knows that the CPU has it.
        unsafe { under_test(index, &x, &mut got) };
        let is_nan = |y: &T| kind == Kind::Number && y.to_f64().is_nan();
        let same = |(a, b): (&T, &T)| a.to_raw() == b.to_raw() || (is_nan(a) && is_nan(b));
        if !got.iter().zip(&wanted).all(same) {
            say(&[c"fail ", name, format, c": ", operation, c"\n"]);
        }
    }
}

macro_rules! check {
    ($name:literal, $features:literal, $lanes:ty) => {{
        #[target_feature(enable = $features)]
        unsafe fn with_features<T: Float>(operation: usize, x: &Columns<T>, y: &mut [T; COUNT]) {
            on_columns::<$lanes>(operation, x, y)
        }
        compare::<f32>($name, with_features::<f32>);
        compare::<f64>($name, with_features::<f64>);
    }};
}

#[cfg(target_arch = "x86_64")]
fn check_kind(kind: u8) {
    use lanes::x86::*;
    if kind == b'b' {
        check!(c"SSE2", "sse2", SseUnfused<T>);
        check!(c"scalar SSE2", "sse2", OneLane<T, Unfused>);
        check!(c"pair of SSE2", "sse2", lanes::Pair<SseUnfused<T>>);
    } else if kind == b'd' {
        check!(c"AVX2", "avx2,fma", Avx2<T>);
        check!(c"128-bit AVX2", "avx2,fma", SseFused<T>);
        check!(c"scalar AVX2", "avx2,fma", OneLane<T, Fused>);
    } else if kind == b'e' {
        check!(c"AVX-512", "avx512f", Avx512<T>);
    }
}

#[cfg(target_arch = "aarch64")]
fn check_kind(kind: u8) {
    use lanes::aarch64::*;
    if kind == b'n' {
        check!(c"Advanced SIMD", "neon", Neon<T>);
        check!(c"scalar", "neon", OneLane<T, Fused>);
    }
}

/// Checks the back ends behind these letters of the vector ABI.
///
/// # Safety
/// `kinds` is a C string, and the CPU can run what it names. For `d`, that is AVX2 and FMA.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn run(mut kinds: *const u8) {
    // SAFETY: the string ends in a NUL.
    unsafe {
        while *kinds != 0 {
            check_kind(*kinds);
            kinds = kinds.add(1);
        }
    }
    say(&[c"done\n"]);
}
