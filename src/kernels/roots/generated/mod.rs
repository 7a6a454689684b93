//! Generated from `constants.sollya` by `make constants`.
#![allow(clippy::excessive_precision, clippy::approx_constant)]

#[allow(unused_imports)]
use crate::kernels::prelude::{ByFormat, Long, Number, Series, Split, hex, number};

/// ((1 - h)^(-2/3) - 1) / h for |h| <= 2^-3.22. Relative error in the power: 2^-29.46.
pub const SINGLE_FINISH: &[Number] = &[
    number!(hex("0x1.555558p-1")),
    number!(hex("0x1.1c71ccp-1")),
    number!(hex("0x1.f9a108p-2")),
    number!(hex("0x1.cf78fp-2")),
    number!(hex("0x1.b8d2d2p-2")),
    number!(hex("0x1.a1948ap-2")),
];

/// ((1 - h)^(-1/3) - 1) / h for |h| <= 2^-3.22. Relative error in the power: 2^-14.15.
pub const ROUGH_STEP: &[Number] = &[number!(hex("0x1.56d9b8p-2")), number!(hex("0x1.ca2a9ep-3"))];

/// ((1 - h)^(-1/3) - 1) / h for |h| <= 2^-3.22. Relative error in the power: 2^-23.07.
pub const CLOSE_STEP: &[Number] = &[
    number!(hex("0x1.555400616ebd7p-2")),
    number!(hex("0x1.c71866fcc537p-3")),
    number!(hex("0x1.65a60d62e8691p-3")),
    number!(hex("0x1.2aebfa77b375cp-3")),
];

/// ((1 - h)^(-2/3) - 1) / h for |h| <= 2^-12.41. Relative error in the power: 2^-67.31.
pub const DOUBLE_FINISH: &[Number] = &[
    number!(hex("0x1.5555555555554p-1")),
    number!(hex("0x1.1c71c71c71c7p-1")),
    number!(hex("0x1.f9add4f0c02a7p-2")),
    number!(hex("0x1.cf8a035d1aafcp-2")),
];

/// ((1 - h)^(-2/3) - 1) / h for |h| <= 2^-12.41. Relative error in the power: 2^-40.26.
pub const SHORT_FINISH: &[Number] =
    &[number!(hex("0x1.555555bfffd33p-1")), number!(hex("0x1.1c71c7871c54p-1"))];

/// ((1 - h)^(-2/3) - 1) / h for |h| <= 2^-19.99. Relative error in the power: 2^-75.77.
pub const DOUBLE_WORD_FINISH: &[Number] = &[
    number!(hex("0x1.5555555555555p-1")),
    number!(hex("0x1.1c71c71c754e9p-1")),
    number!(hex("0x1.f9bcd88216853p-2")),
];
