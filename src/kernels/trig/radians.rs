//! sin, cos, sincos and tan. `quadrant` and `tangent` have their error budgets.

use super::quadrant::{sine, sine_and_cosine};
use super::reduction::{MODERATE_LIMIT, NEXT_QUADRANTS, OCTANTS, QUADRANTS, any_size};
use super::tangent::tangent;
use crate::kernels::prelude::*;

pub struct Sin;
pub struct Cos;
pub struct SinCos;
pub struct Tan;

/// Below this, sin x and tan x round to x, and cos(pi x) to 1. Above it, no power underflows.
pub const TINY: ByFormat<f64> = ByFormat(pow2(-30), pow2(-100));

/// `near_zero` for tiny arguments, and NaN for those that are not finite.
#[inline(always)]
fn tiny_or_undefined<L: Lanes>(x: Real<L>, near_zero: Real<L>) -> Known<L> {
    Known::new(x.magnitude_below(TINY), near_zero).and(!x.is_finite(), f64::NAN).and_nan(x)
}

macro_rules! kernel {
    ($name:ty, $out:ty, $result:ty, $known:ty: $evaluate:ident on $grid:ident, |$x:ident| $special:expr) => {
        impl Kernel<One, $out> for $name {
            /// Vectors carry tiny arguments, infinities and NaNs through the common path.
            #[inline(always)]
            fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
                if L::COUNT == 1 { x.beyond(TINY, L::Float::MAX) } else { Mask::none() }
            }

            #[inline(always)]
            fn common<L: Lanes>(x: Real<L>) -> $result {
                $evaluate(any_size(x, $grid, MODERATE_LIMIT))
            }

            #[inline(always)]
            fn special<L: Lanes>($x: Real<L>) -> $known {
                $special
            }
        }
    };
}

kernel!(Sin, One, Real<L>, Known<L>: sine on QUADRANTS, |x| tiny_or_undefined(x, x));
kernel!(Cos, One, Real<L>, Known<L>: sine on NEXT_QUADRANTS, |x| tiny_or_undefined(x, Real::splat(1.0)));
kernel!(Tan, One, Real<L>, Known<L>: tangent on OCTANTS, |x| Sin::special(x));
kernel!(
    SinCos, Two, (Real<L>, Real<L>), (Known<L>, Known<L>): sine_and_cosine on QUADRANTS,
    |x| (Sin::special(x), Cos::special(x))
);
