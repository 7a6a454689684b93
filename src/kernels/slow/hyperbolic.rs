//! Hyperbolic functions and their inverses, in forms without cancellation. Within 2^-235.

use super::exp::{exp, expm1};
use super::log::log1p;
use super::{ONE, TWO, odd};
use crate::numeric::Wide;

fn sinh(x: Wide) -> Wide {
    let grown = expm1(x);
    (grown + grown / (grown + ONE)).scaled(-1)
}

fn cosh(x: Wide) -> Wide {
    let power = exp(x);
    (power + power.reciprocal()).scaled(-1)
}

fn tanh(x: Wide) -> Wide {
    let grown = expm1(x.scaled(1));
    grown / (grown + TWO)
}

fn asinh(x: Wide) -> Wide {
    let square = x * x;
    log1p(x + square / (ONE + (ONE + square).sqrt()))
}

unary! {
    Sinh: |x| odd(x, sinh);
    Cosh: |x| cosh(x);
    Tanh: |x| odd(x, tanh);
    Asinh: |x| odd(x, asinh);
    Acosh: |x| log1p(x - ONE + (x * x - ONE).sqrt());
    Atanh: |x| odd(x, |x| log1p(x.scaled(1) / (ONE - x)).scaled(-1));
}
