//! The geometry of atan2's arguments, which come in C's order: y, then x.

use crate::kernels::prelude::*;

/// The larger coordinate's range, in which no sum overflows and no residual or inverse underflows.
const LOW: ByFormat<f64> = ByFormat(pow2(-40), pow2(-800));
const HIGH: Number = number!(pow2(126), pow2(1016));
/// Below 2 to minus this power, a slope is its own arctangent and is negligible beside pi/2.
pub const FLAT_BINADES: ByFormat<u64> = ByFormat(30, 60);

/// Keeps the origin from dividing zero by zero.
pub const SMALLEST: Number = number!(pow2(-126), pow2(-1022));

/// The larger of two magnitudes. Vectors of `f64` get only its high word right, and that it is not
/// zero if `height` is not. Beside a zero height, the common path serves any subnormal width.
#[inline(always)]
fn larger<L: Lanes>(height: Bits<L>, width: Bits<L>) -> Bits<L> {
    const LOW_WORD_SIGN: Number = pattern!(1 << 31);
    if L::COUNT == 1 {
        if height.greater(width).all() { height } else { width }
    } else {
        height.max_words(if L::SINGLE { width } else { width | LOW_WORD_SIGN })
    }
}

/// Whether the point is too far out, or not finite, or too near the origin but not on it.
#[inline(always)]
pub fn out_of_range<L: Lanes>(y: Real<L>, x: Real<L>) -> Mask<L> {
    // Adding this sends zero to the top of the signed range, and its successors to the bottom.
    const WRAP: Number = pattern!(f32::SIGN_BIT - 1, f64::SIGN_BIT - 1);
    const LOW_WRAPPED: Number =
        pattern!((LOW.0 as f32).to_bits() as u64 + WRAP.raw.0, LOW.1.to_bits() + WRAP.raw.1);
    let size = larger(y.abs().bits(), x.abs().bits());
    size.greater(HIGH) | Bits::splat(LOW_WRAPPED).greater(size + WRAP)
}

/// Whether `y` is negligible beside `x`, though not zero.
#[inline(always)]
pub fn negligible<L: Lanes>(y: Real<L>, x: Real<L>) -> Mask<L> {
    const DISTANCE: Number = pattern!(FLAT_BINADES.0 << 23, FLAT_BINADES.1 << 52);
    (x.abs().bits() - y.abs().bits()).greater(DISTANCE) & !y.abs().bits().equals(0)
}

/// Whether either coordinate is negligible.
#[inline(always)]
pub fn lopsided<L: Lanes>(y: Real<L>, x: Real<L>) -> Mask<L> {
    negligible(y, x) | negligible(x, y)
}

/// The significand, with its sign, and the biased exponent of a finite number other than zero.
#[inline(always)]
fn significand_and_exponent<L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
    let subnormal = x.magnitude_below(SMALLEST);
    let bits = (x * subnormal.select(pow2(60), 1.0).opaque()).bits();
    let exponent = ((bits & L::Float::EXPONENT_MASK) >> L::Float::FRACTION_BITS).to_real();
    ((bits & !L::Float::EXPONENT_MASK).as_real().xor(1.0), exponent - subnormal.keep(60.0))
}

/// For a finite point off the axes: a point of moderate size whose slope is within about 2^±`limit`,
/// and an exponent. Its angle times 2 to that is the given point's, within a relative 2^(1 - limit).
#[inline(always)]
pub fn moderated<L: Lanes>(y: Real<L>, x: Real<L>, limit: u64) -> ((Real<L>, Real<L>), Real<L>) {
    /// From here on, every result is zero.
    const LOWEST: ByFormat<f64> = ByFormat(-140.0, -1100.0);
    let (y, y_exponent) = significand_and_exponent(y);
    let (x, x_exponent) = significand_and_exponent(x);
    let (binades, limit) = (y_exponent - x_exponent, limit as f64);
    let kept = binades.max(-limit).min(limit);
    let exponent = (x.greater(0.0) & binades.less(kept)).keep((binades - kept).max(LOWEST));
    ((y.scale((kept + ROUNDER).bits()), x), exponent)
}

/// An angle as `quadrants` pi/2 + atan(`small` / `large`), with the second term negated by `sign`.
#[derive(Clone, Copy)]
pub struct Folded<L: Lanes> {
    pub steep: Mask<L>,
    pub quadrants: Real<L>,
    pub sign: Real<L>,
    pub small: Real<L>,
    pub large: Real<L>,
}

impl<L: Lanes> Folded<L> {
    /// Reflects a point of the first quadrant into the first octant.
    #[inline(always)]
    pub fn new(height: Real<L>, width: Real<L>) -> Self {
        let steep = height.greater(width);
        Self {
            steep,
            quadrants: steep.keep(1.0),
            sign: steep.keep(-0.0),
            small: height.min(width),
            large: height.max(width),
        }
    }

    /// Any point, the origin included.
    #[inline(always)]
    pub fn anywhere(y: Real<L>, x: Real<L>) -> Self {
        let point = Self::new(y.abs(), x.abs()).with_sign_of_x(x).with_sign_of_y(y);
        Self { large: point.large.max(SMALLEST), ..point }
    }

    /// The point (1, y).
    #[inline(always)]
    pub fn of_slope(y: Real<L>) -> Self {
        Self::new(y.abs(), Real::splat(1.0)).with_sign_of_y(y)
    }

    #[inline(always)]
    pub fn with_sign_of_x(self, x: Real<L>) -> Self {
        let quadrants = 1.0 - (!self.steep).keep(x.sign().xor(1.0));
        Self { quadrants, sign: self.sign.xor(x.sign()), ..self }
    }

    #[inline(always)]
    pub fn with_sign_of_y(self, y: Real<L>) -> Self {
        Self { quadrants: self.quadrants.xor(y.sign()), sign: self.sign.xor(y.sign()), ..self }
    }
}
