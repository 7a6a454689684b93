//! The functions that are one instruction. On x86-64 a guard sends older CPUs to `emulated`.

use super::integral::Direction;
use crate::lanes::Float;

#[cfg_attr(target_arch = "x86_64", path = "x86.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
pub(super) mod cpu;

pub use cpu::{fma, nearbyint, rint};

#[inline(always)]
pub fn floor<T: Float>(x: T) -> T {
    cpu::to_integral(x, Direction::Down)
}

#[inline(always)]
pub fn ceil<T: Float>(x: T) -> T {
    cpu::to_integral(x, Direction::Up)
}

#[inline(always)]
pub fn trunc<T: Float>(x: T) -> T {
    cpu::to_integral(x, Direction::TowardZero)
}

#[inline(always)]
pub fn roundeven<T: Float>(x: T) -> T {
    cpu::to_integral(x, Direction::TiesToEven)
}
