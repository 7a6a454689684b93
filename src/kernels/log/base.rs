//! The three bases.

use super::constants::{binary, decimal, natural};
use super::tables;
use crate::kernels::prelude::*;

/// The constants of a base, which `constants.rs` and `tables.rs` describe.
pub trait Base {
    const SLOPE: Split;
    const STEP: Split;
    const ROUNDED_STEP: Number;
    const TAIL: ByFormat<&'static [Number]>;
    const LONG_TAIL: &'static [Number];
    const SHORT: &'static [Number];
    const OF_QUOTIENT: &'static [Number];
    const TABLE: &'static [[f64; 4]; 256];

    const IS_NATURAL: bool = Self::SLOPE.hi.raw.1 == 1f64.to_bits();
    const IS_BINARY: bool = Self::STEP.hi.raw.1 == 1f64.to_bits();

    /// `k log 2 + addend`, with only the high word of log 2.
    #[inline(always)]
    fn plus_steps<L: Lanes>(k: Real<L>, addend: Real<L>) -> Real<L> {
        if Self::IS_BINARY { k + addend } else { k.fma(Self::STEP.hi, addend) }
    }
}

macro_rules! bases {
    ($($name:ident: $constants:ident, $table:ident;)*) => {$(
        pub struct $name;

        impl Base for $name {
            const SLOPE: Split = $constants::SLOPE;
            const STEP: Split = $constants::STEP;
            const ROUNDED_STEP: Number = $constants::ROUNDED_STEP;
            const TAIL: ByFormat<&'static [Number]> = $constants::TAIL;
            const LONG_TAIL: &'static [Number] = $constants::LONG_TAIL;
            const SHORT: &'static [Number] = $constants::SHORT;
            const OF_QUOTIENT: &'static [Number] = $constants::OF_QUOTIENT;
            const TABLE: &'static [[f64; 4]; 256] = &tables::$table.0;
        }
    )*};
}

bases! {
    Natural: natural, NATURAL;
    Binary: binary, BINARY;
    Decimal: decimal, DECIMAL;
}
