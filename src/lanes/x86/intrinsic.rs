//! What the x86-64 back ends share in calling intrinsics.

pub(super) use crate::lanes::intrinsic::*;
use core::arch::x86_64::{_MM_FROUND_NO_EXC, _MM_FROUND_TO_NEAREST_INT};

/// The mode of the rounding instructions: to nearest, raising nothing.
pub(super) const NEAREST: i32 = _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC;

/// Defines shifts by a count, which the optimiser turns into an immediate.
macro_rules! shifts {
    ($($name:ident = $($intrinsic:expr),+;)*) => {$(
        #[inline(always)]
        fn $name(a: Self::Bits, count: u32) -> Self::Bits {
            let count: __m128i = call!(_mm_cvtsi32_si128; count as i32);
            by_format!($($intrinsic),+; a, count)
        }
    )*};
}

pub(super) use shifts;
