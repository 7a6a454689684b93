//! Tells whether a subnormal power is exact.

use crate::kernels::prelude::*;

/// m and e, where |x| = m 2^e and m is odd, for a finite `x` that is not zero.
fn odd_part(x: f64) -> (u64, i32) {
    let (field, fraction) = ((x.abs().to_bits() >> 52) as i32, x.to_bits() & f64::FRACTION_MASK);
    let significand = if field == 0 { fraction } else { fraction | 1 << 52 };
    let zeros = significand.trailing_zeros();
    (significand.unbounded_shr(zeros), field.max(1) - 1075 + zeros as i32)
}

/// Whether |x|^y is exactly the subnormal |power|.
#[inline(never)]
pub fn is_exact(x: f64, y: f64, power: f64) -> bool {
    let ((mut base, base_exponent), (odd, exponent)) = (odd_part(x), odd_part(power));
    // y times the base's exponent must be the power's, and both are below 2^11.
    let (numerator, place) = odd_part(y);
    if place.abs() > 11 || numerator >> 11 != 0 {
        return false;
    }
    let (numerator, roots) = ((numerator as u32) << place.max(0), (-place).max(0));
    let product = i64::from(base_exponent) * i64::from(numerator);
    if (if y < 0.0 { -product } else { product }) != i64::from(exponent) << roots {
        return false;
    }
    for _ in 0..roots {
        let root = base.isqrt();
        if root * root != base {
            return false;
        }
        base = root;
    }
    (y > 0.0 || base == 1) && base.checked_pow(numerator) == Some(odd)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_exact_subnormal_powers_from_rounded_ones() {
        let least = f64::from_bits(1);
        assert!(is_exact(least, 1.0, least));
        assert!(is_exact(4.0, -537.0, least));
        assert!(is_exact(-3.0 * pow2(-358), 3.0, -27.0 * least));
        assert!(is_exact(9.0 * pow2(-716), 1.5, 27.0 * least));
        assert!(!is_exact(3.0 * pow2(-716), 1.5, 5.0 * least));
        assert!(!is_exact(3.0 * pow2(-538), 2.0, 2.0 * least));
        assert!(!is_exact(2.0, -1073.5, least));
        assert!(!is_exact(0.75, 2588.0, least));
    }
}
