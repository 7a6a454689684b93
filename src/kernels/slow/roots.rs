//! Roots, within 2^-232.
//!
//! A hypotenuse that is not a tie is at least 2^-165 from one: its square is a multiple of the square
//! of the smaller operand's last place, and an operand below 2^-28 of the other changes nothing.

use super::pow::power;
use crate::numeric::Wide;

unary! {
    Cbrt: |x| power(x, Wide::from(3).reciprocal(), true);
    Rsqrt: |x| x.reciprocal_sqrt();
}

binary! {
    Hypot: |x, y, format| (x * x + y * y).sqrt().round(format);
}
