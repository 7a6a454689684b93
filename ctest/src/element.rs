//! The three formats. Tests hold every value as an `f64` and convert at the call.

use half::f16;
use std::ops::RangeInclusive;

pub trait Element: Copy + Default + Send + Sync + 'static {
    /// Of the C names.
    const SUFFIX: &str;
    const PRECISION: u32;
    const MAX_EXPONENT: i32;
    /// The type in whose register a scalar travels.
    type Register: Copy;

    fn from_f64(value: f64) -> Self;
    fn to_f64(self) -> f64;
    /// Takes the low bits.
    fn from_raw(bits: u64) -> Self;
    fn to_raw(self) -> u64;
    fn to_register(self) -> Self::Register;
    fn from_register(register: Self::Register) -> Self;

    fn min_normal() -> f64 {
        2f64.powi(1 - Self::MAX_EXPONENT)
    }

    fn max() -> f64 {
        Self::from_raw(Self::from_f64(f64::INFINITY).to_raw() - 1).to_f64()
    }

    /// Those of its powers of two.
    fn exponents() -> RangeInclusive<i32> {
        2 - Self::MAX_EXPONENT - Self::PRECISION as i32..=Self::MAX_EXPONENT
    }

    /// The bits of a NaN. `payload` must not be zero in a signalling one.
    fn nan_bits(quiet: bool, payload: u64) -> u64 {
        let quiet_bit = 1 << (Self::PRECISION - 2);
        let head = Self::from_f64(f64::INFINITY).to_raw() | if quiet { quiet_bit } else { 0 };
        head | payload & (quiet_bit - 1)
    }

    /// The nearest value of this format.
    fn nearest(value: f64) -> f64 {
        Self::from_f64(value).to_f64()
    }

    /// `value`, moved `steps` numbers away from zero.
    fn step(value: f64, steps: i64) -> f64 {
        let magnitude = Self::from_f64(value.abs()).to_raw().saturating_add_signed(steps);
        let infinity = Self::from_f64(f64::INFINITY).to_raw();
        Self::from_raw(magnitude.min(infinity)).to_f64().copysign(value)
    }
}

macro_rules! native {
    ($float:ty, $suffix:literal) => {
        impl Element for $float {
            const SUFFIX: &str = $suffix;
            const PRECISION: u32 = <$float>::MANTISSA_DIGITS;
            const MAX_EXPONENT: i32 = <$float>::MAX_EXP - 1;
            type Register = Self;

            #[inline]
            fn from_f64(value: f64) -> Self {
                value as Self
            }
            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }
            #[inline]
            fn from_raw(bits: u64) -> Self {
                Self::from_bits(bits as _)
            }
            #[inline]
            fn to_raw(self) -> u64 {
                self.to_bits() as u64
            }
            #[inline]
            fn to_register(self) -> Self {
                self
            }
            #[inline]
            fn from_register(register: Self) -> Self {
                register
            }
        }
    };
}
native!(f32, "f");
native!(f64, "");

impl Element for f16 {
    const SUFFIX: &str = "f16";
    const PRECISION: u32 = 11;
    const MAX_EXPONENT: i32 = 15;
    type Register = f32;

    fn from_f64(value: f64) -> Self {
        f16::from_f64(value)
    }
    fn to_f64(self) -> f64 {
        f16::to_f64(self)
    }
    fn from_raw(bits: u64) -> Self {
        f16::from_bits(bits as u16)
    }
    fn to_raw(self) -> u64 {
        self.to_bits().into()
    }
    /// The bits above the low 16 are unspecified, so they are set to catch a callee that reads them.
    fn to_register(self) -> f32 {
        f32::from_bits(0xa5a5_0000 | u32::from(self.to_bits()))
    }
    fn from_register(register: f32) -> Self {
        f16::from_bits(register.to_bits() as u16)
    }
}

/// Subnormal ones too, which `powi` alone misses.
pub fn power_of_two(exponent: i32) -> f64 {
    2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2)
}

/// Equal bits, so that -0 is not +0. All NaNs are the same.
pub fn same(a: f64, b: f64) -> bool {
    a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan())
}

/// As C's `%a` prints it.
pub fn hex(value: f64) -> String {
    let mut text = [0u8; 32];
    // SAFETY: `snprintf` writes at most the buffer's length.
    let length =
        unsafe { libc::snprintf(text.as_mut_ptr().cast(), text.len(), c"%a".as_ptr(), value) };
    String::from_utf8_lossy(&text[..length as usize]).into_owned()
}

/// As C's `strtod` reads it.
pub fn parse(text: &str) -> Option<f64> {
    let text = std::ffi::CString::new(text).ok()?;
    let mut end = std::ptr::null_mut();
    // SAFETY: `text` ends in a NUL, and `end` points into it afterwards.
    unsafe {
        let value = libc::strtod(text.as_ptr(), &mut end);
        (*end == 0 && !text.is_empty()).then_some(value)
    }
}
