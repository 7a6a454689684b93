//! The slow path of `librvmath_cr`: every function in 256-bit arithmetic, rounded once.
//!
//! Each file states its relative error. The largest, 2^-175, is beside the zeros of `lgamma`, and
//! the hardest known case of any function needs 159 bits.
//!
//! Rounding to nearest is hard only beside a tie. The functions that can meet one exactly err by
//! less than 2^-230, and [`Wide::round`] takes what lies within 2^-224 of a tie for that tie. Two
//! functions come closer still without meeting it, `atan2` and `compoundn`, and name the side.
//!
//! Arguments are finite numbers of the result's format, in the function's domain and not poles.

use crate::numeric::Wide;

/// Defines slow paths of one argument, each from its value as a [`Wide`].
macro_rules! unary {
    ($($name:ident: |$x:ident| $value:expr;)*) => {$(
        impl crate::kernels::SlowPath for super::kernel::$name {
            #[inline(never)]
            fn rounded(x: f64, format: crate::numeric::Rounding) -> f64 {
                let $x = Wide::from(x);
                $value.round(format)
            }
        }
    )*};
}

/// Defines slow paths of two arguments, each from its rounded value.
macro_rules! binary {
    ($($name:ident: |$first:ident, $second:ident, $format:ident| $rounded:expr;)*) => {$(
        impl crate::kernels::SlowPath<crate::lanes::Two> for super::kernel::$name {
            #[inline(never)]
            fn rounded((first, second): (f64, f64), $format: crate::numeric::Rounding) -> f64 {
                let ($first, $second) = (Wide::from(first), Wide::from(second));
                $rounded
            }
        }
    )*};
}

mod erf;
mod exp;
mod gamma;
mod generated;
mod hyperbolic;
mod inverse_trig;
mod log;
mod pow;
mod roots;
mod trig;

pub use pow::{compoundn, pown, rootn};

mod kernel {
    pub use crate::kernels::{erf::*, exp::*, gamma::*, hyperbolic::*, inverse_hyperbolic::*};
    pub use crate::kernels::{inverse_trig::*, log::*, pow::*, roots::*, trig::*};
}

const ONE: Wide = Wide::ONE;
const TWO: Wide = Wide::pow2(1);

/// The tables have 2^STEP_BITS entries a unit.
const STEP_BITS: i32 = 5;

/// The nearest multiple of the tables' step, as a count of steps and as a number.
fn nearest_step(x: Wide) -> (i64, Wide) {
    let steps = x.scaled(STEP_BITS).split_integer().0;
    (steps, Wide::from(steps).scaled(-STEP_BITS))
}

/// Only an argument outside the domain gives an index outside the table.
fn entry(table: &[Wide], index: i64) -> Wide {
    table.get(index as usize).copied().unwrap_or(Wide::ZERO)
}

/// An odd function, from its values at arguments that are not negative.
fn odd(x: Wide, function: impl FnOnce(Wide) -> Wide) -> Wide {
    function(x.abs()).negated_if(x.is_negative())
}
