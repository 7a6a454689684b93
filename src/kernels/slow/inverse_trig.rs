//! Inverse trigonometric functions, as the angle of a point: atan t = atan c + atan((t - c) / (1 + tc)),
//! where 0 <= t <= 1 and c is the nearest multiple of 1/32. Within 2^-236.

use super::generated::{ARCTANGENTS, ATANH_SERIES, INVERSE_PI, PI};
use super::{ONE, entry, nearest_step};
use crate::numeric::{Tie, Wide};

/// atan(small / large), where 0 <= small <= large.
fn first_octant(small: Wide, large: Wide) -> Wide {
    if small.is_zero() {
        return Wide::ZERO;
    }
    let t = small / large;
    let (steps, c) = nearest_step(t);
    let s = (t - c) / (ONE + t * c);
    entry(&ARCTANGENTS, steps) + s * (-s * s).horner(&ATANH_SERIES)
}

fn atan2(y: Wide, x: Wide) -> Wide {
    let acute = if x.magnitude_below(y) {
        PI.scaled(-1) - first_octant(x.abs(), y.abs())
    } else {
        first_octant(y.abs(), x.abs())
    };
    (if x.is_negative() { PI - acute } else { acute }).with_sign(y.is_negative())
}

fn other_leg(x: Wide) -> Wide {
    (ONE - x * x).sqrt()
}

unary! {
    Asin: |x| atan2(x, other_leg(x));
    Acos: |x| atan2(other_leg(x), x);
    Atan: |x| atan2(x, ONE);
    Asinpi: |x| atan2(x, other_leg(x)) * INVERSE_PI;
    Acospi: |x| atan2(other_leg(x), x) * INVERSE_PI;
    Atanpi: |x| atan2(x, ONE) * INVERSE_PI;
}

binary! {
    // A quotient can be a tie between subnormal numbers, and its arctangent is barely smaller.
    Atan2: |y, x, format| atan2(y, x).round_with(Tie::TowardZero, format);
    Atan2pi: |y, x, format| (atan2(y, x) * INVERSE_PI).round(format);
}
