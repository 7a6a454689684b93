//! The wide angle of a point: atan t = atan c + atan((t - c) / (1 + tc)), where 0 <= t <= 1 and c is
//! the nearest multiple of 1/64. It loses 16 bits.

use super::{fast::Unit, generated::*};
use crate::kernels::{prelude::*, trig::generated::WIDE_PI};

pub fn angle<U: Unit, const N: usize>(y: Wide<N>, x: Wide<N>) -> Wide<N> {
    let steep = x.cmp_magnitude(y).is_lt();
    let (small, large) = if steep { (x.abs(), y.abs()) } else { (y.abs(), x.abs()) };
    let steps = if small.is_zero() { 0 } else { small.scaled(6).rough_quotient(large) };
    let c = Wide::from(steps).scaled(-6);
    let s = (small - c * large) / (large + c * small);
    let axis = if steep {
        WIDE_PI.scaled(-1)
    } else if x.negative {
        WIDE_PI
    } else {
        Long::ZERO
    };
    let backward = steep != x.negative;
    let start = axis.resized() + Wide::entry(&WIDE_ARCTANGENTS, steps).negated_if(backward);
    let radians = WIDE_ATAN.added_to(start, s.negated_if(backward), -s * s).with_sign(y.negative);
    if U::HALF_TURNS { radians * WIDE_INVERSE_PI.resized() } else { radians }
}

pub fn other_leg<const N: usize>(x: Wide<N>) -> Wide<N> {
    (Wide::ONE - x * x).sqrt()
}

/// [`WideForm::side`] for [`angle`].
pub fn side<U: Unit>(y: Long, x: Long, boundary: Long) -> Option<Ordering> {
    if !U::HALF_TURNS {
        return (!x.negative && boundary * x == y).then_some(Less);
    }
    let octants = boundary.abs().scaled(2);
    octants.is_integer().then(|| match octants.split_integer().0 {
        1 => y.cmp_magnitude(x),
        2 => x.sign().reverse(),
        3 => x.cmp_magnitude(y),
        _ => Long::ZERO.cmp_magnitude(y),
    })
}
