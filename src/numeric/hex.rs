//! C's hexadecimal floating-point literals, which Rust lacks.

use crate::lanes::pow2;

/// The value of a literal such as `-0x1.8p-3`, with at most 53 significant bits. For constants.
pub const fn hex(literal: &str) -> f64 {
    let (negative, mut rest) = match literal.as_bytes() {
        [b'-', b'0', b'x', rest @ ..] => (true, rest),
        [b'0', b'x', rest @ ..] => (false, rest),
        _ => panic!("a hexadecimal literal starts with 0x"),
    };
    let (mut significand, mut exponent, mut digit_step) = (0u64, 0, 0);
    while let [character, tail @ ..] = rest {
        rest = tail;
        match (*character, (*character as char).to_digit(16)) {
            (b'.', _) => digit_step = 4,
            (b'p', _) => break,
            (_, Some(digit)) => {
                significand = significand * 16 + digit as u64;
                exponent -= digit_step;
            }
            _ => panic!("not a hexadecimal digit"),
        }
    }
    assert!(significand as f64 as u64 == significand, "more than 53 significant bits");
    if let Ok(power) = core::str::from_utf8(rest)
        && !power.is_empty()
    {
        let Ok(power) = i32::from_str_radix(power, 10) else { panic!("not an exponent") };
        exponent += power;
    }
    let magnitude = significand as f64 * pow2(exponent / 2) * pow2(exponent - exponent / 2);
    if negative { -magnitude } else { magnitude }
}

#[cfg(test)]
mod tests {
    use super::hex;

    #[test]
    fn reads_the_whole_range() {
        assert_eq!(hex("-0x1.8p-3"), -0.1875);
        assert_eq!(hex("0x1.fffffffffffffp+1023"), f64::MAX);
        assert_eq!(hex("0x1p-1074").to_bits(), 1);
        assert_eq!(hex("0x10"), 16.0);
    }
}
