//! Arguments at which other math libraries, or this one, have gone wrong. Every clause of the
//! contract is checked on them, in every interface.

use crate::element::parse;

/// Functions by their `double` names, and arguments for each of them.
const ROWS: &[(&[&str], &[&str])] = &[
    // Overflow before the true threshold.
    (&["sinh", "cosh"], &["89", "89.4", "89.5"]),
    (&["exp", "expm1"], &["0x1.62e42fefa39efp+9", "0x1.62e42fe82517ep+9"]),
    (&["log1p", "log2p1", "log10p1", "asinh", "acosh"], &["2e38", "1e308"]),
    // Huge arguments near multiples of pi/2, and one whose result depended on its lane.
    (
        &["sin", "cos", "tan", "sincos"],
        &[
            "0x1.69eab0985179bp+246", "0x1.4c96c11134d36p+578", "0x1.8577cec54ab8p+47",
            "0x1.6ac5b262ca1ffp+849", "0x1.580a0fb4b6529p-1",
        ],
    ),
    // A subnormal number whose low word is negative, mistaken for zero.
    (&["atan2", "atan2pi"], &["0x1p-1043 0", "0 0x1p-1043", "0x1p-1043 0x1p-1074"]),
    // Far off, or on the wrong side, in a directed mode.
    (&["exp", "exp2"], &["0.5", "-1000", "-2.7755575615628909e-16"]),
    (&["erfc"], &["7.995"]),
    (&["sin", "sincos"], &["1e-7"]),
    // Results above 1.
    (&["tanh"], &["7.1", "7.5", "7.9", "8"]),
    // Inexact simple powers, spurious flags, and a crash in another rounding direction.
    (
        &["pow", "powr"],
        &["10 -1", "2 3", "0x1p-1074 1", "0x1.fffffep+127 1", "0x1.bb854dfb19946p-2 0.25"],
    ),
    // Scaling that overflows for a small argument beside a far smaller one.
    (&["hypot"], &["0x1.de2644p-39 0x1p-126"]),
    // A first guess outside the polynomial's domain.
    (&["cbrt"], &["3", "0x1.73f756p+82"]),
];

pub fn cases(name: &str) -> impl Iterator<Item = [f64; 2]> {
    let rows = ROWS.iter().filter(move |(names, _)| names.contains(&name));
    rows.flat_map(|(_, calls)| *calls).map(|call| {
        let (x, y) = call.split_once(' ').unwrap_or((call, "0"));
        [x, y].map(|number| parse(number).expect("the table holds numbers"))
    })
}
