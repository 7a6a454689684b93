//! The exponential of a product, with the error that the logarithm leaves in it.

use super::fast::*;
use crate::kernels::exp::estimates::{POWER_ERROR, exp};
use crate::kernels::log::estimates::{CUBIC_ERROR, Ln};
use crate::kernels::prelude::*;

/// A bound on the relative error of e^(`ln` `y`), for an exponent of at most 760.
///
/// There the logarithm's low words and the product add less than 2^-73 to the exponential's error.
#[inline(always)]
pub fn relative_error<L: Lanes>(ln: Ln<L>, y: Real<L>) -> Real<L> {
    (y * ln.cube).abs().fma(CUBIC_ERROR, number!(POWER_ERROR + pow2(-73)))
}

/// The exponential of `exponent`, which is `ln` times `y` in two normalised words.
#[inline(always)]
pub fn scaled<L: Lanes>(exponent: DoubleWord<L>, ln: Ln<L>, y: Real<L>) -> Scaled<L> {
    let (value, power_of_two) = exp(limited(exponent));
    // Only a result far beyond the range has more error than this.
    let error = relative_error(ln, y).min(number!(pow2(-56)));
    Estimate::relative(value, error).times_pow2(power_of_two)
}
