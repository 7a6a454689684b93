//! The gamma function by Stirling's series, the recurrence and the reflection formula.
//!
//! Γ is within 2^-232 where it is finite. Beside the zeros of ln |Γ| that is an absolute 2^-236, of a
//! result that is at least 2^-55 for every `f64` but 1 and 2.

use super::exp::exp;
use super::generated::{LN_SQRT_TWO_PI, PI, STIRLING_SERIES};
use super::log::log;
use super::trig::sinpi;
use super::{ONE, TWO};
use crate::numeric::Wide;

const STIRLING_FROM: Wide = Wide::pow2(6);

/// `factor` e^`logarithm`.
struct Gamma {
    factor: Wide,
    logarithm: Wide,
}

impl Gamma {
    fn of_positive(x: Wide) -> Self {
        let (mut z, mut product) = (x, ONE);
        while z.magnitude_below(STIRLING_FROM) {
            (z, product) = (z + ONE, product * z);
        }
        let inverse = z.reciprocal();
        let correction = inverse * (inverse * inverse).horner(&STIRLING_SERIES);
        let logarithm = (z - Wide::pow2(-1)) * log(z) - z + LN_SQRT_TWO_PI + correction;
        Self { factor: product.reciprocal(), logarithm }
    }

    fn of(x: Wide) -> Self {
        if !x.is_negative() {
            return Self::of_positive(x);
        }
        let Self { factor, logarithm } = Self::of_positive(ONE - x);
        Self { factor: PI / (sinpi(x) * factor), logarithm: -logarithm }
    }
}

fn tgamma(x: Wide) -> Wide {
    let Gamma { factor, logarithm } = Gamma::of(x);
    factor * exp(logarithm)
}

fn lgamma(x: Wide) -> Wide {
    if (x - ONE).is_zero() || (x - TWO).is_zero() {
        return Wide::ZERO;
    }
    let Gamma { factor, logarithm } = Gamma::of(x);
    logarithm + log(factor.abs())
}

unary! {
    Tgamma: |x| tgamma(x);
    Lgamma: |x| lgamma(x);
}
