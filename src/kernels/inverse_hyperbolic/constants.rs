//! Generated from `constants.sollya` by `make constants`.
#![allow(clippy::excessive_precision, clippy::approx_constant)]

#[allow(unused_imports)]
use crate::kernels::prelude::{ByFormat, Number, Split, hex, number};

/// ln 2 / 2. Multiples of the high word are exact.
pub const HALF_LN_2: Split = Split {
    hi: number!(hex("0x1.62e4p-2"), hex("0x1.62e42fefa38p-2")),
    lo: number!(hex("0x1.7f7d1cp-21"), hex("0x1.ef35793c7673p-46")),
};

/// ln 2 / 2 in one word.
pub const ROUNDED_HALF_LN_2: Number = number!(hex("0x1.62e42fefa39efp-2"));

/// (atanh s - s) / s^3, in s^2. Relative error in atanh s: 2^-32.04 and 2^-62.72.
pub const ATANH_TAIL: ByFormat<&[Number]> = ByFormat(
    &[
        number!(hex("0x1.55554ep-2")),
        number!(hex("0x1.99a282p-3")),
        number!(hex("0x1.22e7eap-3")),
        number!(hex("0x1.0277fap-3")),
    ],
    &[
        number!(hex("0x1.555555555555ap-2")),
        number!(hex("0x1.99999999982dcp-3")),
        number!(hex("0x1.24924925c6a3fp-3")),
        number!(hex("0x1.c71c70c5f2083p-4")),
        number!(hex("0x1.745d53f9bebap-4")),
        number!(hex("0x1.3b0b0d5e85d5ap-4")),
        number!(hex("0x1.11d2248aeafb4p-4")),
        number!(hex("0x1.cdc7674345ea9p-5")),
        number!(hex("0x1.1fa263c05cb7p-4")),
    ],
);

/// atanh s / s, in s^2, for the float estimate. Relative error: 2^-38.43.
pub const WIDE_ATANH: &[Number] = &[
    number!(hex("0x1.fffffffffa15bp-1")),
    number!(hex("0x1.5555558a40ea1p-2")),
    number!(hex("0x1.99994d036c632p-3")),
    number!(hex("0x1.24a67cb143b04p-3")),
    number!(hex("0x1.c2538ea4a2697p-4")),
    number!(hex("0x1.b61576b3a946dp-4")),
];
