//! Generated from `constants.sollya` by `make constants`.
#![allow(clippy::excessive_precision, clippy::approx_constant)]

#[allow(unused_imports)]
use crate::kernels::prelude::{ByFormat, Long, Number, Series, Split, hex, number};

/// (sinh r - r) / r^3 in r^2. Relative error in sinh r: 2^-34.13 and 2^-61.67.
pub const SINH_TAIL: ByFormat<&[Number]> = ByFormat(
    &[number!(hex("0x1.555556p-3")), number!(hex("0x1.110fe2p-7")), number!(hex("0x1.a28f48p-13"))],
    &[
        number!(hex("0x1.5555555555559p-3")),
        number!(hex("0x1.111111110f657p-7")),
        number!(hex("0x1.a01a01b001d5ep-13")),
        number!(hex("0x1.71ddf8158237cp-19")),
        number!(hex("0x1.af5f1e88889a9p-26")),
    ],
);

/// (tanh r - r) / r^3 in r^2. Relative error in tanh r: 2^-32.48 and 2^-57.75.
pub const TANH_TAIL: ByFormat<&[Number]> = ByFormat(
    &[
        number!(hex("-0x1.55554ep-2")),
        number!(hex("0x1.1105a4p-3")),
        number!(hex("-0x1.afe2d8p-5")),
    ],
    &[
        number!(hex("-0x1.55555555554bdp-2")),
        number!(hex("0x1.11111110e0d1p-3")),
        number!(hex("-0x1.ba1ba11744edfp-5")),
        number!(hex("0x1.664eca18d9cecp-6")),
        number!(hex("-0x1.223c8358181d7p-7")),
        number!(hex("0x1.c386897cbee6dp-9")),
    ],
);

/// (cosh r - 1) / r^2 in r^2. Absolute error in cosh r: 2^-33.18 and 2^-57.95.
pub const COSH_TAIL: ByFormat<&[Number]> = ByFormat(
    &[number!(hex("0x1p-1")), number!(hex("0x1.5554e4p-5")), number!(hex("0x1.6d514ep-10"))],
    &[
        number!(hex("0x1.000000000000cp-1")),
        number!(hex("0x1.555555554fe0bp-5")),
        number!(hex("0x1.6c16c186057dp-10")),
        number!(hex("0x1.a01995bfbd90bp-16")),
        number!(hex("0x1.28b0f1a4fccc9p-22")),
    ],
);

/// 2 / ln 2.
pub const HALF_STEPS: Number = number!(hex("0x1.715476p1"), hex("0x1.71547652b82fep1"));

/// ln 2 / 2.
pub const HALF_STEP: Split = Split {
    hi: number!(hex("0x1.62e43p-2"), hex("0x1.62e42fefa39efp-2")),
    lo: number!(hex("-0x1.05c61p-30"), hex("0x1.abc9e3b39803fp-57")),
};

/// (sinh r - r) / r^3 in r^2. Relative error in sinh r: 2^-74.16.
pub const FINE_SINH_TAIL: &[Number] =
    &[number!(hex("0x1.555555555554bp-3")), number!(hex("0x1.111112275224bp-7"))];

/// (cosh r - 1) / r^2 in r^2. Absolute error in cosh r: 2^-71.34.
pub const FINE_COSH_TAIL: &[Number] =
    &[number!(hex("0x1.fffffffffffdcp-2")), number!(hex("0x1.5555573b7ca4ap-5"))];
