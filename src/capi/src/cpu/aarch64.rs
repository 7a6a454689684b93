//! What the C names ask of an AArch64 CPU. `x86.rs` describes each function.

use crate::call::jump;
use crate::lanes::{Direction, Float, ScalarUnit};
use core::arch::aarch64::*;
use core::arch::asm;
use core::hint::black_box;

pub use crate::lanes::aarch64::Fused as Unit;

jump!(within_fast);
jump! { #[cold] to_careful }

/// Every CPU runs the fast code.
#[inline(always)]
pub fn enter<X, Y>(call: X, fast: impl FnOnce(X) -> Y, _careful: impl FnOnce(X) -> Y) -> Y {
    fast(call)
}

const DIRECTION: u64 = 3 << 22;

#[inline(always)]
fn control() -> u64 {
    let word;
    // SAFETY: only reads a register.
    unsafe { asm!("mrs {}, fpcr", out(reg) word, options(nomem, nostack, preserves_flags)) };
    word
}

#[inline(always)]
pub fn is_to_nearest() -> bool {
    control() & DIRECTION == 0
}

#[inline(always)]
pub fn in_nearest<X, Y>(x: X, compute: impl FnOnce(X, Direction) -> Y) -> Y {
    use Direction::*;
    // SAFETY: only the direction changes.
    let set = |word: u64| unsafe { asm!("msr fpcr, {}", in(reg) word, options(nostack)) };
    let before = control();
    let direction = [Nearest, Up, Down, TowardZero][(before & DIRECTION) as usize >> 22];
    set(before & !DIRECTION);
    let y = black_box(compute(black_box(x), direction));
    set(before);
    y
}

/// Applies the `f32` or the `f64` form of an instruction to a scalar.
macro_rules! apply {
    ($single:ident, $double:ident; $x:ident) => {
        // SAFETY: every AArch64 CPU has these instructions.
        unsafe {
            if T::SINGLE {
                let y = $single(vdup_n_f32(f32::from_bits($x.to_raw() as u32)));
                T::from_raw(vget_lane_f32::<0>(y).to_bits().into())
            } else {
                T::from_f64(vget_lane_f64::<0>($double(vdup_n_f64($x.to_f64()))))
            }
        }
    };
}

#[inline(always)]
pub fn to_integral<T: Float>(x: T, direction: Direction) -> T {
    match direction {
        Direction::Nearest => Unit::round(x),
        Direction::Down => apply!(vrndm_f32, vrndm_f64; x),
        Direction::Up => apply!(vrndp_f32, vrndp_f64; x),
        Direction::TowardZero => apply!(vrnd_f32, vrnd_f64; x),
    }
}

#[inline(always)]
pub fn round<T: Float>(x: T) -> T {
    apply!(vrnda_f32, vrnda_f64; x)
}

#[inline(always)]
pub fn nearbyint<T: Float>(x: T) -> T {
    apply!(vrndi_f32, vrndi_f64; x)
}

#[inline(always)]
pub fn rint<T: Float>(x: T) -> T {
    apply!(vrndx_f32, vrndx_f64; x)
}

#[inline(always)]
pub fn fma<T: Float>(x: T, y: T, z: T, _: impl crate::kernels::exact::Report) -> T {
    let is_nan = |number: T| number.partial_cmp(&number).is_none();
    let sum = Unit::fma(x, y, z);
    // Where the product is invalid, the instruction drops the payload of z.
    if is_nan(sum) && is_nan(z) { T::from_raw(z.to_raw() | T::QUIET_BIT) } else { sum }
}

#[inline(always)]
pub fn to_long<T: Float>(x: T) -> i64 {
    // Merged with the rounding that `lround` does first, the conversion would raise inexact.
    rint(black_box(x)).to_f64() as i64
}
