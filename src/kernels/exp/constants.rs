//! Generated from `constants.sollya` by `make constants`.
#![allow(clippy::excessive_precision, clippy::approx_constant)]

#[allow(unused_imports)]
use crate::kernels::prelude::{ByFormat, Number, Split, hex, number};

/// 1 / ln 2.
pub const LOG2_E: Number = number!(hex("0x1.715476p0"), hex("0x1.71547652b82fep0"));

/// 1 / log10 2.
pub const LOG2_10: Number = number!(hex("0x1.a934fp1"), hex("0x1.a934f0979a371p1"));

/// ln 2.
pub const LN_2: Split = Split {
    hi: number!(hex("0x1.62e43p-1"), hex("0x1.62e42fefa39efp-1")),
    lo: number!(hex("-0x1.05c61p-29"), hex("0x1.abc9e3b39803fp-56")),
};

/// ln 10.
pub const LN_10: Split = Split {
    hi: number!(hex("0x1.26bb1cp1"), hex("0x1.26bb1bbb55516p1")),
    lo: number!(hex("-0x1.12aabap-25"), hex("-0x1.f48ad494ea3e9p-53")),
};

/// log10 2.
pub const LOG10_2: Split = Split {
    hi: number!(hex("0x1.344136p-2"), hex("0x1.34413509f79ffp-2")),
    lo: number!(hex("-0x1.ec10cp-27"), hex("-0x1.9dc1da994fd21p-59")),
};

/// The low word of log10 2, times ln 10.
pub const LOG10_2_REST: Number = number!(hex("-0x1.1b4172p-25"), hex("-0x1.dc5b0a78f8364p-58"));

/// (e^r - 1 - r) / r^2. Relative error in e^r: 2^-26.91 and 2^-57.86.
pub const EXP_TAIL: ByFormat<&[Number]> = ByFormat(
    &[
        number!(hex("0x1.ffffeep-2")),
        number!(hex("0x1.555444p-3")),
        number!(hex("0x1.55607ep-5")),
        number!(hex("0x1.1265ecp-7")),
        number!(hex("0x1.660b3ap-10")),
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

/// The linear term of 2^f.
pub const EXP2_SLOPE: Number = number!(hex("0x1.62e43p-1"), hex("0x1.62e42fefa39efp-1"));

/// (2^f - 1 - f `EXP2_SLOPE`) / f^2. Relative error in 2^f: 2^-28.03 and 2^-57.27.
pub const EXP2_TAIL: ByFormat<&[Number]> = ByFormat(
    &[
        number!(hex("0x1.ebfbd8p-3")),
        number!(hex("0x1.c6af76p-5")),
        number!(hex("0x1.3b30ap-7")),
        number!(hex("0x1.5f0b82p-10")),
        number!(hex("0x1.3fa206p-13")),
    ],
    &[
        number!(hex("0x1.ebfbdff82c5a6p-3")),
        number!(hex("0x1.c6b08d704a12cp-5")),
        number!(hex("0x1.3b2ab6fb9fda6p-7")),
        number!(hex("0x1.5d87fe789e96fp-10")),
        number!(hex("0x1.4309130f6cbdcp-13")),
        number!(hex("0x1.ffcbfc6685f14p-17")),
        number!(hex("0x1.62bfc6596b96dp-20")),
        number!(hex("0x1.b52522bc12186p-24")),
        number!(hex("0x1.e61d4332c1a5fp-28")),
        number!(hex("0x1.e97317a3287c3p-32")),
    ],
);

/// (e^r - 1 - r - r^2/2) / r^3. Relative error in e^r - 1: 2^-30.89 and 2^-61.47.
pub const EXPM1_TAIL: ByFormat<&[Number]> = ByFormat(
    &[
        number!(hex("0x1.555556p-3")),
        number!(hex("0x1.5554f2p-5")),
        number!(hex("0x1.11100cp-7")),
        number!(hex("0x1.6d4118p-10")),
        number!(hex("0x1.a22dcep-13")),
    ],
    &[
        number!(hex("0x1.5555555555559p-3")),
        number!(hex("0x1.555555555554ap-5")),
        number!(hex("0x1.111111110f656p-7")),
        number!(hex("0x1.6c16c16c1c0cap-10")),
        number!(hex("0x1.a01a01b00254ep-13")),
        number!(hex("0x1.a01a01873150ap-16")),
        number!(hex("0x1.71ddf81437f5p-19")),
        number!(hex("0x1.27e521bbffcb1p-22")),
        number!(hex("0x1.af5f20bf91796p-26")),
        number!(hex("0x1.1f043d1ddb051p-29")),
    ],
);

/// (2^f - 1) / f, for float estimates. Relative error: 2^-37.69.
/// These are its even terms.
pub const WIDE_EVEN: &[Number] = &[
    number!(hex("0x1.62e42fef9cdc8p-1")),
    number!(hex("0x1.c6b08da6ae415p-5")),
    number!(hex("0x1.5d877610713c4p-10")),
    number!(hex("0x1.00c098a78ed8ap-16")),
];

/// Its odd terms.
pub const WIDE_ODD: &[Number] = &[
    number!(hex("0x1.ebfbdff85f56p-3")),
    number!(hex("0x1.3b2ab6a0da299p-7")),
    number!(hex("0x1.43099b3610b92p-13")),
    number!(hex("0x1.62c058545044cp-20")),
];
