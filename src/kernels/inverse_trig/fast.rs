//! The two units of a result, its last additions, and the reductions of sines and of slopes.

use super::generated::*;
use crate::kernels::prelude::*;

/// Below this, each odd function is linear. Above it, no power of the argument underflows.
pub const TINY: Number = NearZero::ODD_LIMIT;
pub const OVER_PI: NearZero = NearZero { slope: INVERSE_PI, limit: TINY };
pub const TWO: Number = number!(2.0);
const QUARTER: Number = number!(0.25);

pub trait Unit {
    const HALF_TURNS: bool;

    /// A multiple of pi/4 up to pi, in these `lanes`. The product is correctly rounded.
    #[inline(always)]
    fn octants<L: Lanes>(lanes: Mask<L>, count: Real<L>) -> Known<L> {
        if Self::HALF_TURNS {
            return Known::new(lanes, count * QUARTER);
        }
        // Rounding the product leaves it on the side that `hi` is on, in both formats.
        Known::near(lanes, count * OCTANT.hi, count * OCTANT.lo)
    }

    /// A right angle that is `offset` off, by too little to matter in radians.
    #[inline(always)]
    fn nearly_right<L: Lanes>(lanes: Mask<L>, sign: Real<L>, offset: Real<L>) -> Known<L> {
        let right = Self::octants(lanes, sign.xor(TWO));
        if Self::HALF_TURNS { Known { excess: offset, ..right } } else { right }
    }

    /// Where an odd function with slope one in radians is special near zero.
    #[inline(always)]
    fn near_zero<L: Lanes>(x: Real<L>) -> Mask<L> {
        if Self::HALF_TURNS { x.equals(0.0) } else { x.magnitude_below(TINY) }
    }
}

pub struct Radians;
pub struct HalfTurns;

impl Unit for Radians {
    const HALF_TURNS: bool = false;
}

impl Unit for HalfTurns {
    const HALF_TURNS: bool = true;
}

/// [`Kernel::extended`] for an odd function, which in half turns must serve tiny arguments.
#[inline(always)]
pub fn odd_anywhere<K: Kernel, U: Unit, L: Lanes>(x: Real<L>) -> Real<L> {
    if !U::HALF_TURNS {
        return K::common(x);
    }
    let (linear, x) = OVER_PI.separate(x);
    linear.or(K::common(x))
}

/// Where the reduced angle starts.
#[derive(Clone, Copy)]
pub enum Base<L: Lanes> {
    /// A multiple of pi/4.
    Octants(Real<L>),
    Radians(DoubleWord<L>),
}

/// `base` + `head` + `low` + the product of `tail`, in radians.
#[derive(Clone, Copy)]
pub struct Angle<L: Lanes> {
    pub base: Base<L>,
    pub head: Real<L>,
    pub low: Option<Real<L>>,
    pub tail: (Real<L>, Real<L>),
}

impl<L: Lanes> Angle<L> {
    /// Half turns round only the sum of the small terms; radians round all but the base.
    #[inline(always)]
    pub fn in_unit<U: Unit>(self) -> Real<L> {
        if U::HALF_TURNS { self.half_turns() } else { self.radians() }
    }

    #[inline(always)]
    fn radians(self) -> Real<L> {
        let Self { base, head, low, tail: (a, b) } = self;
        match (base, low) {
            (Base::Octants(count), None) => {
                count.fma(OCTANT.hi, head + a.fma(b, count * OCTANT.lo))
            }
            (Base::Octants(count), Some(low)) => {
                count.fma(OCTANT.hi, head + a.fma(b, count.fma(OCTANT.lo, low)))
            }
            (Base::Radians(base), None) => base.hi + a.fma(b, head + base.lo),
            (Base::Radians(base), Some(low)) => base.hi + (head + (a.fma(b, base.lo) + low)),
        }
    }

    #[inline(always)]
    fn half_turns(self) -> Real<L> {
        let Self { base, head, low, tail: (a, b) } = self;
        let small = if let Some(low) = low { a.fma(b, low) } else { a * b };
        let inverse_pi = DoubleWord::splat(INVERSE_PI);
        let lead = match base {
            Base::Octants(count) => {
                DoubleWord::cancelling_sum(head, inverse_pi.hi, count * QUARTER)
            }
            Base::Radians(base) => {
                let base = base * inverse_pi;
                DoubleWord::cancelling_sum(head, inverse_pi.hi, base.hi).plus_low(base.lo)
            }
        };
        lead.hi + small.fma(inverse_pi.hi, head.fma(inverse_pi.lo, lead.lo))
    }
}

pub const NEGATIVE: Number = number!(-0.0);

pub struct Reduced<L: Lanes> {
    pub beyond_half: Mask<L>,
    pub chord: Real<L>,
    pub chord_squared: Real<L>,
    /// z P(z).
    pub tail: Real<L>,
}

#[inline(always)]
pub fn reduced<L: Lanes>(x: Real<L>) -> Reduced<L> {
    let chord_squared = x.abs().fnma(TWO, TWO);
    let z = (x * x).min(x.abs().fnma(0.5, 0.5));
    let terms = ASIN_TAIL.of::<L>();
    let tail = (z * z).fma(z.estrin(&terms[1..]), z * terms[0]);
    Reduced { beyond_half: x.abs().greater(0.5), chord: chord_squared.sqrt(), chord_squared, tail }
}

/// Between 1 and 1.125 times 1 / (2t), and finite at zero, by subtracting the bits from a
/// constant. That is all that a low word needs, and leans towards the slope of the tail.
#[inline(always)]
pub fn half_inverse<L: Lanes>(t: Real<L>) -> Real<L> {
    t.rough_inverse(pattern!(0x7e8 << 20, 0x7fd << 52))
}

/// `octants` pi/4 plus the arcsine of `small`, or beyond 1/2 the arc of the chord with `sign`.
#[inline(always)]
pub fn angle<L: Lanes>(
    parts: Reduced<L>,
    octants: Real<L>,
    small: Real<L>,
    sign: Real<L>,
) -> Angle<L> {
    let Reduced { beyond_half, chord, chord_squared, tail } = parts;
    let head = beyond_half.select(chord.xor(sign), small);
    let low = beyond_half.keep(chord.fnma(chord, chord_squared)) * half_inverse(head);
    Angle { base: Base::Octants(octants), head, low: Some(low), tail: (head, tail) }
}

/// The tangent at which the first case ends.
pub const REACH: Number = number!(0.6);

/// The terms of atan z from z^3 on, as two factors.
#[inline(always)]
pub fn tail<L: Lanes>(z: Real<L>) -> (Real<L>, Real<L>) {
    /// Too small to matter, but it keeps the powers of a tiny z normal, and so fast.
    const LEAST_SQUARE: Number = number!(pow2(-48));
    let terms = ATAN_TAIL.of::<L>();
    if L::SINGLE {
        let square = z.fma(z, LEAST_SQUARE);
        (z, (square * square).fma(square.pairwise(&terms[1..]), square * terms[0]))
    } else {
        (z * (z * z), (z * z).pairwise(terms))
    }
}

/// Keeps the origin from dividing zero by zero.
pub const SMALLEST: Number = number!(pow2(-126), pow2(-1022));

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

/// The `f64` reduction for atan and atan2: atan t = atan c + atan z, where z = (t - c) / (1 + t c)
/// and c is a tabulated slope near t, or zero where t is below about 1/16. |z| is below 0.0704.
///
/// `x` gives only its sign.
#[inline(always)]
pub fn nearby<L: Lanes>(bits: Bits<L>, scale: Scale, x: Real<L>) -> Slope<L> {
    const LEADING: Number = pattern!(u64::MAX << DROPPED_BITS);
    let clamped = bits.max_words(scale.lowest).min_words(scale.highest);
    let slope = (clamped + scale.offset) & LEADING;
    let [hi, lo] =
        ((slope >> (DROPPED_BITS - 1)) | (x.bits() >> (L::Float::WIDTH - 1))).rows(&DIRECTIONS.0);
    let value = bits.greater(scale.last_flat).keep(slope.as_real());
    Slope { value, angle: DoubleWord::new(hi, lo) }
}
