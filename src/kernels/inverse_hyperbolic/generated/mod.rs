//! Generated from `constants.sollya` by `make constants`.
#![allow(clippy::excessive_precision, clippy::approx_constant)]

#[allow(unused_imports)]
use crate::kernels::prelude::{ByFormat, Long, Number, Series, Split, hex, number};

/// ln 2 / 2. Multiples of the high word are exact.
pub const HALF_LN_2: Split = Split {
    hi: number!(hex("0x1.62e4p-2"), hex("0x1.62e42fefa38p-2")),
    lo: number!(hex("0x1.7f7d1cp-21"), hex("0x1.ef35793c7673p-46")),
};

/// ln 2 / 2 in one word.
pub const ROUNDED_HALF_LN_2: Number = number!(hex("0x1.62e42fefa39efp-2"));

/// (atanh r - r) / r^3 in r^2. Relative error in atanh r: 2^-25.77 and 2^-56.74.
pub const ATANH_TAIL: ByFormat<&[Number]> = ByFormat(
    &[number!(hex("0x1.5556cap-2")), number!(hex("0x1.988278p-3")), number!(hex("0x1.41f268p-3"))],
    &[
        number!(hex("0x1.5555555555461p-2")),
        number!(hex("0x1.99999999d71fcp-3")),
        number!(hex("0x1.249248fa3d6ffp-3")),
        number!(hex("0x1.c71c8de7dd2c3p-4")),
        number!(hex("0x1.7457ef5377fffp-4")),
        number!(hex("0x1.3ba001a19fc1cp-4")),
        number!(hex("0x1.087fa7aaae4f8p-4")),
        number!(hex("0x1.3730fafa3fb57p-4")),
    ],
);

/// atanh s / s, in s^2, for the float estimate. Relative error: 2^-38.43.
pub const SHORT_ATANH: &[Number] = &[
    number!(hex("0x1.fffffffffa15bp-1")),
    number!(hex("0x1.5555558a40ea1p-2")),
    number!(hex("0x1.99994d036c632p-3")),
    number!(hex("0x1.24a67cb143b04p-3")),
    number!(hex("0x1.c2538ea4a2697p-4")),
    number!(hex("0x1.b61576b3a946dp-4")),
];
