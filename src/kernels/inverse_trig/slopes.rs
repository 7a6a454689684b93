//! The `f64` reduction for atan and atan2: atan t = atan c + atan z, where z = (t - c) / (1 + t c)
//! and c is a tabulated slope near t, or zero where t is below about 1/16. |z| is below 0.0704.

use super::constants::DIRECTIONS;
use crate::kernels::prelude::*;

const DROPPED_BITS: u32 = 48;
const FIRST: u64 = pow2(-4).to_bits();
const LAST: u64 = 15.5f64.to_bits();

/// A tabulated slope, and its angle from the positive or the negative x axis.
pub struct Slope<L: Lanes> {
    pub value: Real<L>,
    pub angle: DoubleWord<L>,
}

/// Where the difference of two numbers' bits is clamped, and what then makes it a slope.
pub struct Scale {
    lowest: Number,
    /// Up to here the slope is taken as zero.
    last_flat: Number,
    highest: Number,
    offset: Number,
}

macro_rules! scale {
    ($offset:expr) => {
        Scale {
            lowest: pattern!(FIRST.wrapping_sub($offset)),
            last_flat: pattern!((FIRST + (1 << DROPPED_BITS) - 1).wrapping_sub($offset)),
            highest: pattern!(LAST.wrapping_sub($offset)),
            offset: pattern!($offset),
        }
    };
}

/// For the bits of a slope itself: half a step rounds it.
pub const EXACT: Scale = scale!(1 << (DROPPED_BITS - 1));
/// For a difference of bits, which stands for 1 to 1.125 times the quotient. One step less, and
/// truncated, it gives c within 11% of t.
pub const BY_DIFFERENCE: Scale = scale!(0.96875f64.to_bits());

/// `x` gives only its sign.
#[inline(always)]
pub fn nearby<L: Lanes>(bits: Bits<L>, scale: Scale, x: Real<L>) -> Slope<L> {
    const LEADING: Number = pattern!(u64::MAX << DROPPED_BITS);
    let clamped = bits.max_words(scale.lowest).min_words(scale.highest);
    let slope = (clamped + scale.offset) & LEADING;
    let [hi, lo] =
        ((slope >> (DROPPED_BITS - 1)) | (x.bits() >> (L::Float::WIDTH - 1))).rows(&DIRECTIONS.0);
    Slope {
        value: bits.greater(scale.last_flat).keep(slope.as_real()),
        angle: DoubleWord::new(hi, lo),
    }
}
