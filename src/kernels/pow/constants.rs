//! Generated from `constants.sollya` by `make constants`.
#![allow(clippy::excessive_precision, clippy::approx_constant)]

#[allow(unused_imports)]
use crate::kernels::prelude::{ByFormat, Number, Split, hex, number};

/// 2^f, for floats. Relative error: 2^-28.91.
pub const EXP2: &[Number] = &[
    number!(hex("0x1p0")),
    number!(hex("0x1.62e430af2729cp-1")),
    number!(hex("0x1.ebfbdc3c30042p-3")),
    number!(hex("0x1.c6aee88e81a6ap-5")),
    number!(hex("0x1.3b2d4cf239252p-7")),
    number!(hex("0x1.5f3e52f8c924ep-10")),
    number!(hex("0x1.41fbbbae6fb06p-13")),
];

/// (e^r - 1 - r) / r^2, for doubles. Absolute error in e^r: 2^-64.68.
pub const EXP_TAIL: &[Number] = &[
    number!(hex("0x1.ffffffffffce6p-2")),
    number!(hex("0x1.55555555553d4p-3")),
    number!(hex("0x1.55555e3e78d18p-5")),
    number!(hex("0x1.111117664b878p-7")),
];

/// log2((1 + s) / (1 - s)) / s, in s^2, for the float estimate. Relative error: 2^-45.09.
pub const LONG_LOG2: &[Number] = &[
    number!(hex("0x1.71547652b8251p1")),
    number!(hex("0x1.ec709dc53c4f3p-1")),
    number!(hex("0x1.2776c293675a8p-1")),
    number!(hex("0x1.a61a2ea307a9ap-2")),
    number!(hex("0x1.47955d3524c93p-2")),
    number!(hex("0x1.21b07d123e574p-2")),
];

/// log2(1 + 2^-24): 2 to the power of an integer plus this is a tie between floats.
pub const TIE: f64 = hex("0x1.7154759a0df53p-24");
