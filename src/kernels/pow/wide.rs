//! Wide powers: |x|^y = e^(y ln |x|). Where the result is in range, the exponential magnifies the
//! error of its argument by 2^10, so they lose up to 20 bits.

use crate::kernels::exp::{fast, generated::WIDE_LOG2_E, wide::exp};
use crate::kernels::{log::wide::ln, prelude::*};

/// |x|^y, with the sign of `x` if the exponent is `odd`.
pub fn power<const N: usize>(x: Wide<N>, y: Wide<N>, odd: bool) -> Wide<N> {
    let magnitude = if x.is_zero() && !y.is_zero() {
        x
    } else {
        exp::<fast::Two, N>(y * WIDE_LOG2_E.resized() * ln(x))
    };
    magnitude.with_sign(odd && x.negative)
}

pub fn is_odd<const N: usize>(y: Wide<N>) -> bool {
    y.is_integer() && !y.scaled(-1).is_integer()
}

/// [`WideForm::side`] for |x|^y.
pub fn side(x: Long, y: Long, boundary: Long) -> Option<Ordering> {
    let tangent = || (x.abs() - Long::ONE) * y;
    if boundary.abs() == Long::ONE {
        return Some(tangent().sign());
    }
    x.exact_power(y).map(|power| power.cmp_magnitude(boundary)).or_else(|| {
        // Bernoulli's inequality compares x^y with 1 + y (x - 1), which is often short beside 1.
        let is_tangent = matches!(x.exponent, 0 | 1) && boundary.abs() - Long::ONE == tangent();
        is_tangent.then(|| (y * (y - Long::ONE)).sign())
    })
}
