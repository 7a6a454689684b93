//! Generated from `constants.sollya` by `make constants`.
#![allow(clippy::excessive_precision, clippy::approx_constant)]

#[allow(unused_imports)]
use crate::kernels::prelude::{ByFormat, Long, Number, Series, Split, hex, number};

/// (2^f - 1) / f, for floats. Relative error in 2^f: 2^-32.12.
pub const EXP2_SLOPE: &[Number] = &[
    number!(hex("0x1.62e43p-1")),
    number!(hex("0x1.ebfbe2p-3")),
    number!(hex("0x1.c6b8fep-5")),
    number!(hex("0x1.3b08c4p-7")),
];

/// The float whose bits are those of t minus j << 20, where 2^(j/8) = t (1 + c).
pub const EIGHTHS: &[f32] = &[
    100000000e-8, 982753873e-9, 969603539e-9, 960919797e-9, 957106769e-9, 958605409e-9,
    965896428e-9, 979504049e-9,
];

/// c.
pub const EIGHTHS_CORRECTIONS: &[f32] = &[
    0.0, -119921575e-16, 319341815e-16, -309907193e-16, 171142709e-16, 523333421e-17,
    -147196051e-16, -612825968e-17,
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

/// log2(1 + r) / r, for what the logarithm's table leaves. Relative error: 2^-48.65.
pub const FINE_LOG2: &[Number] = &[
    number!(hex("0x1.71547652b82fep0")),
    number!(hex("-0x1.71547652ac03ap-1")),
    number!(hex("0x1.ec709dc3ae259p-2")),
    number!(hex("-0x1.71552372a3431p-2")),
    number!(hex("0x1.27772cf4274b1p-2")),
];

/// 2^f, for what the exponential's table leaves. Relative error: 2^-45.69.
pub const FINE_EXP2: &[Number] = &[
    number!(hex("0x1.fffffffffff62p-1")),
    number!(hex("0x1.62e42fefa3adfp-1")),
    number!(hex("0x1.ebfbe4e565642p-3")),
    number!(hex("0x1.c6b08ab80570dp-5")),
];
