//! Generated from `constants.sollya` by `make constants`.
#![allow(clippy::excessive_precision, clippy::approx_constant)]

#[allow(unused_imports)]
use crate::kernels::prelude::{ByFormat, Number, Split, hex, number};

/// 1 / ln 2.
pub const LOG2_E: Number = number!(hex("0x1.715476p0"), hex("0x1.71547652b82fep0"));

/// ln 2.
pub const LN_2: Split = Split {
    hi: number!(hex("0x1.62e43p-1"), hex("0x1.62e42fefa39efp-1")),
    lo: number!(hex("-0x1.05c61p-29"), hex("0x1.abc9e3b39803fp-56")),
};

/// (e^r - 1 - r) / r^2. Relative error in e^r: 2^-28.18 and 2^-57.86.
pub const EXP_TAIL: ByFormat<&[Number]> = ByFormat(
    &[
        number!(hex("0x1.fffffap-2")),
        number!(hex("0x1.555492p-3")),
        number!(hex("0x1.555a26p-5")),
        number!(hex("0x1.12397ep-7")),
        number!(hex("0x1.694c8ep-10")),
    ],
    &[
        number!(hex("0x1.000000000000ap-1")),
        number!(hex("0x1.55555555554fep-3")),
        number!(hex("0x1.55555555506bcp-5")),
        number!(hex("0x1.1111111126b36p-7")),
        number!(hex("0x1.6c16c18477083p-10")),
        number!(hex("0x1.a01a012fee984p-13")),
        number!(hex("0x1.a019995efb08bp-16")),
        number!(hex("0x1.71df18ef7c895p-19")),
        number!(hex("0x1.28adfccb1629ep-22")),
        number!(hex("0x1.ad92e88b53545p-26")),
    ],
);
