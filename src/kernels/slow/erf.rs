//! The error function by a series of positive terms below 6, and its complement by Laplace's
//! continued fraction from there on. Each is within 2^-220, and 1 - erf x within 2^-180.

use super::exp::exp;
use super::generated::INVERSE_SQRT_PI;
use super::{ONE, odd};
use crate::numeric::Wide;

const SERIES_LIMIT: i64 = 6;
/// The series needs 206 terms at its limit.
const MAX_TERMS: i64 = 256;

/// e^(-x^2) / √π.
fn gaussian(x: Wide) -> Wide {
    exp(-x * x) * INVERSE_SQRT_PI
}

/// erf x = 2x gaussian(x) Σ (2x^2)^n / (1·3···(2n + 1)), summed over a common denominator.
fn erf_by_series(x: Wide) -> Wide {
    let ratio = (x * x).scaled(1);
    let (mut power, mut numerator, mut denominator) = (ONE, ONE, ONE);
    for n in 1..MAX_TERMS {
        let factor = Wide::from(2 * n + 1);
        power = power * ratio;
        numerator = numerator * factor + power;
        denominator = denominator * factor;
        if power.magnitude_below(numerator.scaled(-240)) {
            break;
        }
    }
    x.scaled(1) * gaussian(x) * numerator / denominator
}

/// erfc x = gaussian(x) / (x + (1/2) / (x + (2/2) / (x + ...))), from the innermost level out.
fn erfc_by_fraction(x: Wide) -> Wide {
    // Level k gains a factor of (√(x^2 + 2k) + x) / (√(x^2 + 2k) - x).
    let levels = 16 + (Wide::from(700) / x).split_integer().0;
    let (mut numerator, mut denominator) = (x, ONE);
    for k in (1..=levels).rev() {
        (numerator, denominator) =
            (x * numerator + Wide::from(k).scaled(-1) * denominator, numerator);
    }
    gaussian(x) * denominator / numerator
}

fn is_moderate(x: Wide) -> bool {
    x.magnitude_below(SERIES_LIMIT.into())
}

fn erf(x: Wide) -> Wide {
    odd(x, |x| if is_moderate(x) { erf_by_series(x) } else { ONE - erfc_by_fraction(x) })
}

unary! {
    Erf: |x| erf(x);
    Erfc: |x| if is_moderate(x) || x.is_negative() { ONE - erf(x) } else { erfc_by_fraction(x) };
}
