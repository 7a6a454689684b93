//! atan2. The point is turned by a multiple of pi/4 towards an axis, and its slope z is then at
//! most 0.6; after an odd multiple, at most 1/4. A second division gives z a low word.
//!
//! Error budget in ULP: 0.5 for the last rounding and 0.06 for the approximation. Next to the
//! positive x axis the tail's roundings add 0.35. Next to a diagonal the sum of the coordinates
//! adds 0.24 (0.3 in half turns) and the rounding of atan z 0.13. Elsewhere these come to 0.35.

use super::angle::{Angle, TINY, TWO, Unit};
use super::atan::{REACH, tail};
use super::point::{SMALLEST, lopsided, moderated, out_of_range};
use crate::kernels::prelude::*;
use core::marker::PhantomData;

pub struct Direction<U>(PhantomData<U>);

const TINY_SLOPE: Number = number!(TINY.0, TINY.1);

/// The angle of (x, |y|).
#[inline(always)]
fn angle<U: Unit, L: Lanes>(y: Real<L>, x: Real<L>) -> Angle<L> {
    let (height, width) = (y.abs(), x.abs());
    let steep = width.fnma(REACH, height).greater(0.0);
    let shallow = !height.fms(REACH, width).greater(0.0);
    let rise = (shallow.keep(height) - steep.keep(width)).xor(x.sign());
    // Only the origin has no run.
    let run = shallow.keep(width).max(SMALLEST) + steep.keep(height);
    let slope = rise / run;
    // A tiny slope moves to the low word whole, so that its residual cannot underflow. In half
    // turns it needs both words, and is rare.
    let z = if U::HALF_TURNS { slope } else { slope.abs().greater(TINY_SLOPE).keep(slope) };
    let low = z.fnma(run, rise) / z.fma(rise, run);
    let from_vertical = shallow.keep(steep.select(1.0, TWO));
    Angle { octants: TWO - from_vertical.xor(x.sign()), head: z, low: Some(low), tail: tail(z) }
}

impl<U: Unit> Kernel<Two> for Direction<U> {
    #[inline(always)]
    fn rare<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Mask<L> {
        if L::COUNT == 1 || U::HALF_TURNS {
            out_of_range(y, x) | lopsided(y, x)
        } else {
            out_of_range(y, x)
        }
    }

    #[inline(always)]
    fn common<L: Lanes>((y, x): (Real<L>, Real<L>)) -> Real<L> {
        angle::<U, L>(y, x).in_unit::<U>().xor(y.sign())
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
        let (point, exponent) = moderated(y, x);
        let angle = Self::common::<L>(point);
        if U::HALF_TURNS {
            return angle.ldexp(exponent);
        }
        // The common path rounds a subnormal slope only once.
        let flat = exponent.less(0.0);
        flat.select(flat.keep(y).opaque() / x, angle)
    }
}
