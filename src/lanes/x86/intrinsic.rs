//! What the x86-64 back ends share in calling intrinsics.

pub(super) use crate::lanes::intrinsic::{by_format, call, one_instruction};

/// Defines shifts by a count, which the optimiser turns into an immediate.
macro_rules! shifts {
    ($($name:ident = $single:expr, $double:expr;)*) => {$(
        #[inline(always)]
        fn $name(a: Self::Bits, count: u32) -> Self::Bits {
            let count: __m128i = call!(_mm_cvtsi32_si128; count as i32);
            by_format!($single, $double; a, count)
        }
    )*};
}

pub(super) use shifts;

/// An arithmetic shift of 64-bit lanes, which needs AVX-512 to be one instruction.
#[inline(always)]
pub(super) fn shift_right_signed_64<L: crate::lanes::Lanes>(a: L::Bits, count: u32) -> L::Bits {
    let sign = 1 << (63 - count);
    (((crate::lanes::Bits::<L>(a) >> count) ^ sign) - sign).0
}
