//! Constants kept at full register width.
//!
//! For AVX2, LLVM broadcasts each constant that it can see with an instruction of its own. A
//! constant that it cannot see becomes a memory operand, which makes a vector call a fifth faster.
//! For AArch64, it builds each from up to five instructions, where a load takes two.

use super::{ByFormat, Constant, Float, Lanes, pow2};
use core::cell::UnsafeCell;

/// A constant for both formats, from `number!` or `pattern!`.
/// Use one wherever a constant is on a common path; plain literals serve elsewhere.
#[derive(Clone, Copy)]
pub struct Number {
    pub raw: ByFormat<u64>,
    pub stored: &'static Broadcast,
}

/// 256 bits of each format. The cell, and `#[used]`, keep the optimiser from reading it.
#[repr(C, align(64))]
pub struct Broadcast(UnsafeCell<[[u64; 4]; 2]>);

// SAFETY: nothing ever writes to the cell.
unsafe impl Sync for Broadcast {}

impl Broadcast {
    pub const fn new(ByFormat(single, double): ByFormat<u64>) -> Self {
        Self(UnsafeCell::new([[(single as u32 as u64) * (1 << 32 | 1); 4], [double; 4]]))
    }

    /// For back ends of at most 256 bits.
    #[inline(always)]
    pub(super) fn load<L: Lanes>(&self) -> L::Real {
        assert!(size_of::<L::Real>() <= 32);
        // SAFETY: each format's half is aligned and holds a whole register.
        unsafe {
            self.0.get().cast::<[u64; 4]>().add(usize::from(!L::SINGLE)).cast::<L::Real>().read()
        }
    }
}

/// A [`Number`] from its bits in `f32` lanes and in `f64` lanes, or the same bits for both.
macro_rules! pattern {
    ($both:expr) => {
        $crate::lanes::pattern!($both, $both)
    };
    ($single:expr, $double:expr $(,)?) => {{
        const RAW: $crate::lanes::ByFormat<u64> = $crate::lanes::ByFormat($single, $double);
        // In the Rust crate, `used` would put every function's constants into each dependent.
        #[cfg_attr(feature = "capi", used)]
        static STORED: $crate::lanes::Broadcast = $crate::lanes::Broadcast::new(RAW);
        $crate::lanes::Number { raw: RAW, stored: &STORED }
    }};
}

/// A [`Number`] from its value in `f32` lanes and in `f64` lanes, or one value for both.
macro_rules! number {
    ($both:expr) => {
        $crate::lanes::number!($both, $both)
    };
    ($single:expr, $double:expr $(,)?) => {
        $crate::lanes::pattern!(f32::to_bits($single as f32) as u64, f64::to_bits($double))
    };
}

pub(crate) use {number, pattern};

/// Adding this rounds a number to an integer, which lands in the sum's low bits.
pub const ROUNDER: Number = number!(1.5 * pow2(23), 1.5 * pow2(52));

/// Every bit but the sign.
pub(super) const MAGNITUDE: Number = pattern!(f32::SIGN_BIT - 1, f64::SIGN_BIT - 1);
pub(super) const SIGN: Number = number!(-0.0);
const ONE: Number = number!(1.0);
const HALF: Number = number!(0.5);

impl Number {
    #[inline(always)]
    pub(super) fn lanes<L: Lanes>(self) -> L::Real {
        L::number(Float::from_raw(self.raw.of::<L>()), self.stored)
    }
}

impl Constant<f64> for Number {
    #[inline(always)]
    fn of<L: Lanes>(self) -> f64 {
        L::Float::from_raw(self.raw.of::<L>()).to_f64()
    }
}

/// A literal in every lane. The commonest are stored, so that kernels can just write them.
#[inline(always)]
pub(super) fn literal<L: Lanes>(value: f64) -> L::Real {
    if value == 1.0 {
        ONE.lanes::<L>()
    } else if value == 0.5 {
        HALF.lanes::<L>()
    } else {
        L::splat(Float::from_f64(value))
    }
}
