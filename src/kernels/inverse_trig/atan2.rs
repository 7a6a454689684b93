//! atan2. The point is turned towards an axis, and a second division gives its slope z a low word.
//!
//! `f64` turns by an angle from `slopes`. Its error budget is 0.5 ULP for the last rounding, 0.01
//! for the tail, and 0.11 each for the turned coordinates and the last sum but one: z is at most 11%
//! of the result, unless the angle is zero and all three are exact or absent.
//!
//! `f32` turns by a multiple of pi/4, after which z is at most 0.6, or 1/4 after an odd multiple. Its
//! budget is 0.5 for the last rounding and 0.05 for the approximation. Next to the positive x axis
//! the tail's roundings add 0.35. Next to a diagonal the sum of the coordinates adds 0.24 (0.3 in
//! half turns) and the rounding of atan z 0.13. Elsewhere these come to 0.35.

use super::angle::{Angle, Base, TINY, TWO, Unit};
use super::atan::{REACH, tail};
use super::point::{FLAT_BINADES, SMALLEST, lopsided, moderated, negligible, out_of_range};
use super::slopes::{BY_DIFFERENCE, nearby};
use crate::kernels::prelude::*;
use core::marker::PhantomData;

pub struct Direction<U>(PhantomData<U>);

/// atan(`rise` / `run`) beyond `base`.
#[inline(always)]
fn turned<U: Unit, L: Lanes>(base: Base<L>, rise: Real<L>, run: Real<L>) -> Angle<L> {
    const TINY_SQUARED: Number = number!(TINY.0 * TINY.0, TINY.1 * TINY.1);
    let z = rise / run;
    // In `f64`, z is too small for the arctangent's slope to matter.
    let mut low = z.fnma(run, rise) / if L::SINGLE { z.fma(rise, run) } else { run };
    if L::COUNT > 1 && !U::HALF_TURNS {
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
        if L::COUNT == 1 || U::HALF_TURNS {
            // Tiny slopes would underflow. The table leaves none next to the y axis.
            out_of_range(y, x) | if L::SINGLE { lopsided(y, x) } else { negligible(y, x) }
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
        let angle = U::octants(TWO - from_vertical.xor(x.sign()));
        Known::new(horizontal | vertical, angle.xor(y.sign())).and_nan(x).and_nan(y)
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
