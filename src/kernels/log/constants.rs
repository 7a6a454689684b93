//! Generated from `constants.sollya` by `make constants`.
#![allow(clippy::excessive_precision, clippy::approx_constant)]

#[allow(unused_imports)]
use crate::kernels::prelude::{ByFormat, Number, Split, hex, number};

pub mod natural {
    use super::*;

    /// The derivative at 1.
    pub const SLOPE: Split =
        Split { hi: number!(hex("0x1p0"), hex("0x1p0")), lo: number!(0.0, 0.0) };

    /// The logarithm of 2. In `f64` the high word is a multiple of 2^-42.
    pub const STEP: Split = Split {
        hi: number!(hex("0x1.62e43p-1"), hex("0x1.62e42fefa38p-1")),
        lo: number!(hex("-0x1.05c61p-29"), hex("0x1.ef35793c7673p-45")),
    };

    /// The logarithm of 2 in one word.
    pub const ROUNDED_STEP: Number = number!(hex("0x1.62e42fefa39efp-1"));

    /// (log(1 + r) - SLOPE r) / r^2. Relative error in the logarithm: 2^-27.54 and 2^-57.99.
    pub const TAIL: ByFormat<&[Number]> = ByFormat(
        &[
            number!(hex("-0x1p-1")),
            number!(hex("0x1.5555a6p-2")),
            number!(hex("-0x1.00004ep-2")),
            number!(hex("0x1.9968fp-3")),
            number!(hex("-0x1.54eb54p-3")),
            number!(hex("0x1.28852ep-3")),
            number!(hex("-0x1.0db586p-3")),
            number!(hex("0x1.ad4188p-4")),
            number!(hex("-0x1.721d3ep-5")),
        ],
        &[
            number!(hex("-0x1p-1")),
            number!(hex("0x1.555555554164fp-2")),
            number!(hex("-0x1.ffffffffd9c41p-3")),
            number!(hex("0x1.999a7ebbf3871p-3")),
            number!(hex("-0x1.5556240f101cp-3")),
        ],
    );

    /// The same for the doubles' first estimate. Its own relative error: 2^-57.14.
    pub const LONG_TAIL: &[Number] = &[
        number!(hex("-0x1p-1")),
        number!(hex("0x1.5555555555555p-2")),
        number!(hex("-0x1.ffffffffdc8ffp-3")),
        number!(hex("0x1.99999999b55b3p-3")),
        number!(hex("-0x1.55561eef44c99p-3")),
        number!(hex("0x1.2492b22efd244p-3")),
    ];

    /// log(1 + r) / r, for what the table leaves. Relative error: 2^-38.98.
    pub const SHORT: &[Number] = &[
        number!(hex("0x1.fffffffffbf33p-1")),
        number!(hex("-0x1.fffffffff1266p-2")),
        number!(hex("0x1.5555c888b95e4p-2")),
        number!(hex("-0x1.0000733360f2dp-2")),
    ];

    /// log((1 + s) / (1 - s)) / s, in s^2. Relative error: 2^-37.78.
    pub const OF_QUOTIENT: &[Number] = &[
        number!(hex("0x1.0000000004a1bp1")),
        number!(hex("0x1.555554dad0b27p-1")),
        number!(hex("0x1.999a9c903ed2ep-2")),
        number!(hex("0x1.2432c034fb913p-2")),
        number!(hex("0x1.e3afa49bbf489p-3")),
    ];
}

pub mod binary {
    use super::*;

    /// The derivative at 1.
    pub const SLOPE: Split = Split {
        hi: number!(hex("0x1.715476p0"), hex("0x1.71547652b82fep0")),
        lo: number!(hex("0x1.4ae0cp-26"), hex("0x1.777d0ffda0d24p-56")),
    };

    /// The logarithm of 2. In `f64` the high word is a multiple of 2^-42.
    pub const STEP: Split =
        Split { hi: number!(hex("0x1p0"), hex("0x1p0")), lo: number!(0.0, 0.0) };

    /// The logarithm of 2 in one word.
    pub const ROUNDED_STEP: Number = number!(hex("0x1p0"));

    /// (log(1 + r) - SLOPE r) / r^2. Relative error in the logarithm: 2^-27.66 and 2^-57.99.
    pub const TAIL: ByFormat<&[Number]> = ByFormat(
        &[
            number!(hex("-0x1.71547p-1")),
            number!(hex("0x1.ec7094p-2")),
            number!(hex("-0x1.715ac8p-2")),
            number!(hex("0x1.277ef4p-2")),
            number!(hex("-0x1.eab18p-3")),
            number!(hex("0x1.a2e68p-3")),
            number!(hex("-0x1.877afep-3")),
            number!(hex("0x1.7e0e6p-3")),
            number!(hex("-0x1.c36734p-4")),
        ],
        &[
            number!(hex("-0x1.71547652b82fep-1")),
            number!(hex("0x1.ec709dc3837bdp-2")),
            number!(hex("-0x1.71547652b0636p-2")),
            number!(hex("0x1.27776a57c3ccdp-2")),
            number!(hex("-0x1.ec718fdc5bddp-3")),
        ],
    );

    /// The same for the doubles' first estimate. Its own relative error: 2^-55.94.
    pub const LONG_TAIL: &[Number] = &[
        number!(hex("-0x1.71547652b82fep-1")),
        number!(hex("0x1.ec709dc3a03fdp-2")),
        number!(hex("-0x1.71547652b37c1p-2")),
        number!(hex("0x1.2776c50f10dfbp-2")),
        number!(hex("-0x1.ec718546d8e87p-3")),
        number!(hex("0x1.a617ea1395e0bp-3")),
    ];

    /// log(1 + r) / r, for what the table leaves. Relative error: 2^-38.98.
    pub const SHORT: &[Number] = &[
        number!(hex("0x1.71547652b544p0")),
        number!(hex("-0x1.71547652ad79ap-1")),
        number!(hex("0x1.ec7143f6819d2p-2")),
        number!(hex("-0x1.71551c859bd15p-2")),
    ];

    /// log((1 + s) / (1 - s)) / s, in s^2. Relative error: 2^-37.78.
    pub const OF_QUOTIENT: &[Number] = &[
        number!(hex("0x1.71547652bede7p1")),
        number!(hex("0x1.ec709d12ded8fp-1")),
        number!(hex("0x1.27777fdc5b42ep-1")),
        number!(hex("0x1.a58d8eca0db91p-2")),
        number!(hex("0x1.5ce7e035dbeb3p-2")),
    ];
}

pub mod decimal {
    use super::*;

    /// The derivative at 1.
    pub const SLOPE: Split = Split {
        hi: number!(hex("0x1.bcb7b2p-2"), hex("0x1.bcb7b1526e50ep-2")),
        lo: number!(hex("-0x1.5b235ep-27"), hex("0x1.95355baaafad3p-57")),
    };

    /// The logarithm of 2. In `f64` the high word is a multiple of 2^-42.
    pub const STEP: Split = Split {
        hi: number!(hex("0x1.344136p-2"), hex("0x1.34413509f8p-2")),
        lo: number!(hex("-0x1.ec10cp-27"), hex("-0x1.80433b83b532ap-44")),
    };

    /// The logarithm of 2 in one word.
    pub const ROUNDED_STEP: Number = number!(hex("0x1.34413509f79ffp-2"));

    /// (log(1 + r) - SLOPE r) / r^2. Relative error in the logarithm: 2^-27.71 and 2^-57.99.
    pub const TAIL: ByFormat<&[Number]> = ByFormat(
        &[
            number!(hex("-0x1.bcb7aap-3")),
            number!(hex("0x1.287a72p-3")),
            number!(hex("-0x1.bcbf2ap-4")),
            number!(hex("0x1.63cf38p-4")),
            number!(hex("-0x1.276f44p-4")),
            number!(hex("0x1.f88526p-5")),
            number!(hex("-0x1.d7647cp-5")),
            number!(hex("0x1.cb62e6p-5")),
            number!(hex("-0x1.0efa9p-5")),
        ],
        &[
            number!(hex("-0x1.bcb7b1526e50ep-3")),
            number!(hex("0x1.287a7636e2e46p-3")),
            number!(hex("-0x1.bcb7b15277cd1p-4")),
            number!(hex("0x1.63c6ee7a868ddp-4")),
            number!(hex("-0x1.287aed2ea5917p-4")),
        ],
    );

    /// The same for the doubles' first estimate. Its own relative error: 2^-55.13.
    pub const LONG_TAIL: &[Number] = &[
        number!(hex("-0x1.bcb7b1526e50ep-3")),
        number!(hex("0x1.287a7636f435fp-3")),
        number!(hex("-0x1.bcb7b1527c8efp-4")),
        number!(hex("0x1.63c62774ef754p-4")),
        number!(hex("-0x1.287ae54a4f943p-4")),
        number!(hex("0x1.fc41101c91a63p-5")),
    ];

    /// log(1 + r) / r, for what the table leaves. Relative error: 2^-38.98.
    pub const SHORT: &[Number] = &[
        number!(hex("0x1.bcb7b1526acc5p-2")),
        number!(hex("-0x1.bcb7b152616adp-3")),
        number!(hex("0x1.287ada46e70a5p-3")),
        number!(hex("-0x1.bcb87972521c4p-4")),
    ];

    /// log((1 + s) / (1 - s)) / s, in s^2. Relative error: 2^-37.78.
    pub const OF_QUOTIENT: &[Number] = &[
        number!(hex("0x1.bcb7b152765c9p-1")),
        number!(hex("0x1.287a75cc897fep-2")),
        number!(hex("0x1.63c70863b01a4p-3")),
        number!(hex("0x1.fb99b01f81d8ep-4")),
        number!(hex("0x1.a41fd82e72f8ep-4")),
    ];
}

/// (log2(1 + r) - SLOPE r) / r^2, for floats' table. Relative error in the logarithm: 2^-36.46.
pub const SINGLE_BINARY_TAIL: &[Number] = &[
    number!(hex("-0x1.715476p-1")),
    number!(hex("0x1.ec712cp-2")),
    number!(hex("-0x1.72f912p-2")),
];

/// (ln(1 + r) - r + r^2 / 2) / r^3. Relative error: 2^-47.47.
pub const CUBIC_TAIL: &[Number] = &[
    number!(hex("0x1.5555555555555p-2")),
    number!(hex("-0x1.ffffffffe6affp-3")),
    number!(hex("0x1.99999999cc23ap-3")),
    number!(hex("-0x1.55560955aa49p-3")),
    number!(hex("0x1.249283440a96bp-3")),
];
