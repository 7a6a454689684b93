//! The wide gamma function, by Stirling's series, the recurrence and the reflection formula. Where
//! Γ is in range its logarithm is below 2^10, so it loses up to 20 bits.

use super::generated::*;
use crate::kernels::trig::{generated::WIDE_PI, wide::Angle};
use crate::kernels::{log::wide::ln, prelude::*};
use crate::numeric::Fraction;

/// A divisor and a logarithm, such that Γ(x) = e^logarithm / divisor.
pub fn parts<const N: usize>(x: Wide<N>) -> (Wide<N>, Wide<N>) {
    let (mut z, mut product) = (if x.negative { Wide::ONE - x } else { x }, Wide::ONE);
    if z.cmp_magnitude(Wide::from(9 * N as i64)).is_lt() {
        // The factors from 1 on are in fixed point, in which a step is one addition.
        let (mut factor, step) = (z.scaled(-6).fraction(), Fraction::of(&[1 << 58]));
        while factor.0[0] >> 58 < 9 * N as u64 {
            (product, factor) = (product * z, factor.plus(step));
            z = Wide::normalized(false, 6, factor);
        }
    }
    let inverse = z.inverse_root::<1>();
    let correction = WIDE_STIRLING.times(inverse, (-inverse * inverse).scaled(8));
    let logarithm = (z - Wide::pow2(-1)) * ln(z) + (WIDE_LN_SQRT_TWO_PI.resized() - z + correction);
    if x.negative {
        return (Angle::from_half_turns(x).sin() / (WIDE_PI.resized() * product), -logarithm);
    }
    (product, logarithm)
}
