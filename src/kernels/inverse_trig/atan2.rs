//! atan2. The point is turned towards an axis, and a second division gives its slope z a low word.
//!
//! `f64` turns by an angle from `nearby`. Its error budget is 0.5 ULP for the last rounding, 0.01
//! for the tail, and 0.11 each for the turned coordinates and the last sum but one: z is at most 11%
//! of the result, unless the angle is zero and all three are exact or absent.
//!
//! `f32` turns by a multiple of pi/4, after which z is at most 0.6, or 1/4 after an odd multiple. Its
//! budget is 0.5 for the last rounding and 0.05 for the approximation. Next to the positive x axis
//! the tail's roundings add 0.35. Next to a diagonal the sum of the coordinates adds 0.24 (0.3 in
//! half turns) and the rounding of atan z 0.13. Elsewhere these come to 0.35.

use super::{estimates::*, fast::*, wide};
use crate::kernels::prelude::*;

pub struct Direction<U>(PhantomData<U>);

/// The larger coordinate's range, in which no sum overflows and no residual or inverse underflows.
const LOW: ByFormat<f64> = ByFormat(pow2(-40), pow2(-800));
const HIGH: Number = number!(pow2(126), pow2(1016));
/// Below 2 to minus this power, a slope is its own arctangent and is negligible beside pi/2.
const FLAT_BINADES: ByFormat<u64> = ByFormat(30, 60);
/// A slope that changes an angle by far less than the estimate's bound.
const NEGLIGIBLE_BINADES: u64 = 120;

/// The larger of two magnitudes. Vectors of `f64` get only its high word right, and that it is not
/// zero if `height` is not. Beside a zero height, the common path serves any subnormal width.
#[inline(always)]
fn larger<L: Lanes>(height: Bits<L>, width: Bits<L>) -> Bits<L> {
    const LOW_WORD_SIGN: Number = pattern!(1 << 31);
    if L::BRANCHES {
        if height.greater(width).all() { height } else { width }
    } else {
        height.max_words(if L::SINGLE { width } else { width | LOW_WORD_SIGN })
    }
}

/// Whether the point is too far out, or not finite, or too near the origin. Vectors serve that itself.
#[inline(always)]
fn out_of_range<L: Lanes>(y: Real<L>, x: Real<L>) -> Mask<L> {
    // Adding this sends zero to the top of the signed range, and its successors to the bottom.
    const WRAP: Number = pattern!(f32::SIGN_BIT - 1, f64::SIGN_BIT - 1);
    const LOW_WRAPPED: Number =
        pattern!((LOW.0 as f32).to_bits() as u64 + WRAP.raw.0, LOW.1.to_bits() + WRAP.raw.1);
    let size = larger(y.abs().bits(), x.abs().bits());
    if L::STRICT_FLAGS {
        return size.as_real().beyond(LOW, HIGH);
    }
    size.greater(HIGH) | Bits::splat(LOW_WRAPPED).greater(size + WRAP)
}

/// Whether `y` is negligible beside `x`. Vectors serve a zero, where they may raise inexact.
#[inline(always)]
fn negligible<L: Lanes>(y: Real<L>, x: Real<L>) -> Mask<L> {
    const DISTANCE: Number = pattern!(FLAT_BINADES.0 << 23, FLAT_BINADES.1 << 52);
    let is_flat = x.rough_log_ratio(y).greater(DISTANCE);
    if L::STRICT_FLAGS { is_flat } else { is_flat & !y.abs().bits().equals(0) }
}

/// Whether either coordinate is negligible.
#[inline(always)]
fn lopsided<L: Lanes>(y: Real<L>, x: Real<L>) -> Mask<L> {
    negligible(y, x) | negligible(x, y)
}

/// For a finite point off the axes: a point of moderate size whose slope is within about 2^±`limit`,
/// and an exponent. Its angle times 2 to that is the given point's, within a relative 2^(1 - limit).
#[inline(always)]
fn moderated<L: Lanes>(y: Real<L>, x: Real<L>, limit: u64) -> ((Real<L>, Real<L>), Real<L>) {
    /// From here on, every result is zero.
    const LOWEST: ByFormat<f64> = ByFormat(-140.0, -1100.0);
    let ((y, y_exponent), (x, x_exponent)) = (y.split_exponent(), x.split_exponent());
    let (binades, limit) = (y_exponent - x_exponent, limit as f64);
    let kept = binades.max(-limit).min(limit);
    let exponent = (x.greater(0.0) & binades.less(kept)).keep((binades - kept).max(LOWEST));
    ((y.scale(Exponent::nearest(kept)), x), exponent)
}

/// atan(`rise` / `run`) beyond `base`.
#[inline(always)]
fn turned<U: Unit, L: Lanes>(base: Base<L>, rise: Real<L>, run: Real<L>) -> Angle<L> {
    const TINY_SQUARED: Number = number!(pow2(-60), pow2(-120));
    let z = rise / run;
    // In `f64`, z is too small for the arctangent's slope to matter.
    let mut low = z.fnma(run, rise) / if L::SINGLE { z.fma(rise, run) } else { run };
    if !L::STRICT_FLAGS && !U::HALF_TURNS {
        // A tiny slope is rare elsewhere. Its low word could only matter by underflowing.
        low = (!(z * z).less(TINY_SQUARED)).keep(low);
    }
    Angle { base, head: z, low: Some(low), tail: tail(z) }
}

/// The angle of (x, |y|).
#[inline(always)]
fn by_octants<U: Unit, L: Lanes>(y: Real<L>, x: Real<L>) -> Angle<L> {
    let (height, width) = (y.abs(), x.abs());
    let (steep, shallow) = (height.greater(width * REACH), !(height * REACH).greater(width));
    let rise = shallow.keep(height) - steep.keep(width);
    // Only the origin has no run.
    let run = shallow.keep(width.max(SMALLEST)) + steep.keep(height);
    let from_vertical = shallow.keep(steep.select(1.0, TWO));
    turned::<U, L>(Base::Octants(TWO - from_vertical.xor(x.sign())), rise.xor(x.sign()), run)
}

/// The angle of (x, |y|).
#[inline(always)]
fn by_table<U: Unit, L: Lanes>(y: Real<L>, x: Real<L>) -> Angle<L> {
    /// Negligible beside any height but zero, which it makes a slope of zero.
    const NARROWEST: Number = number!(pow2(-900));
    let (height, width) = (y.abs(), x.abs().max(NARROWEST));
    let slope = nearby(height.bits() - width.bits(), BY_DIFFERENCE, x);
    let (rise, run) = (slope.value.fnma(width, height), slope.value.fma(height, width));
    turned::<U, L>(Base::Radians(slope.angle), rise, run.xor(x.sign()))
}

impl<U: Unit> Kernel<Two> for Direction<U> {
    const INTERLEAVE: ByFormat<usize> = ByFormat(1, 1);

    #[inline(always)]
    fn rare<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Mask<L> {
        // Tiny slopes would underflow. The table leaves none next to the y axis.
        let flat = if L::SINGLE { lopsided(y, x) } else { negligible(y, x) };
        if L::STRICT_FLAGS && U::HALF_TURNS {
            out_of_range(y, x) | flat | x.equals(0.0)
        } else if L::STRICT_FLAGS || U::HALF_TURNS {
            out_of_range(y, x) | flat
        } else {
            out_of_range(y, x)
        }
    }

    #[inline(always)]
    fn common<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Real<L> {
        let angle = if L::SINGLE { by_octants::<U, L>(y, x) } else { by_table::<U, L>(y, x) };
        angle.in_unit::<U>().xor(y.sign())
    }

    #[inline(always)]
    fn special<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Known<L> {
        let horizontal = y.equals(0.0) | x.is_infinite();
        let vertical = (x.equals(0.0) & !y.equals(0.0)) | y.is_infinite();
        let from_vertical = horizontal.keep(vertical.select(1.0, TWO));
        U::octants(horizontal | vertical, (TWO - from_vertical.xor(x.sign())).xor(y.sign()))
    }

    #[inline(always)]
    fn extended<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Real<L> {
        if !Self::rare::<L>((y, x)).any() {
            return Self::common::<L>((y, x));
        }
        let (point, exponent) = moderated(y, x, FLAT_BINADES.of::<L>());
        let angle = Self::common::<L>(point);
        if U::HALF_TURNS {
            return angle.ldexp(exponent);
        }
        // The common path rounds a subnormal slope only once.
        let flat = exponent.less(0.0);
        flat.select(flat.keep(y).opaque() / x, angle)
    }
}

impl<U: Unit> Estimator<Two> for Direction<U> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    /// A sum of two words cannot be relied on to be -0.
    #[inline(always)]
    fn rare_estimate<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Mask<L> {
        let rare = out_of_range(y, x) | lopsided(y, x);
        if L::SINGLE { rare } else { rare | y.bits().equals(L::Float::SIGN_BIT) }
    }

    #[inline(always)]
    fn single<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Real<L::Doubles> {
        short_direction::<U, L>(Folded::anywhere(y, x))
    }

    #[inline(always)]
    fn double<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Estimate<L> {
        direction::<U, L>(Folded::anywhere(y, x), None)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Scaled<L> {
        let (point, exponent) = moderated(y, x, NEGLIGIBLE_BINADES);
        Self::double::<L>(point).times_pow2(exponent)
    }

    #[inline(always)]
    fn exact<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Known<L> {
        if U::HALF_TURNS {
            return Known::new(
                y.abs().equals(x.abs()),
                x.is_negative().select(0.75, 0.25).xor(y.sign()),
            );
        }
        let is_ordinary =
            !x.outside(pow2(-300), pow2(300)) & !y.abs().outside(pow2(-300), pow2(300));
        let lanes = is_ordinary
            & x.rough_log_ratio(y).greater(19 << 52)
            & !x.rough_log_ratio(y).greater(200 << 52);
        if !lanes.any() {
            return Known::none();
        }
        // The rest of the quotient is not exact, so it counts as a tail that errs.
        let (y, x) = (lanes.keep(y).opaque(), lanes.select(x, 1.0).opaque());
        let slope = y / x;
        let tail = slope * (slope * slope) * (slope * slope).fms(0.2, 1.0 / 3.0);
        close::beside(lanes, slope, DoubleWord::new(0.0, slope.fnma(x, y) / x), tail)
    }
}

impl<U: Unit> WideForm<Two> for Direction<U> {
    fn wide<const N: usize>((y, x): (Wide<N>, Wide<N>)) -> Wide<N> {
        wide::angle::<U, N>(y, x)
    }

    fn side((y, x): (Long, Long), boundary: Long) -> Option<Ordering> {
        wide::side::<U>(y, x, boundary)
    }
}
